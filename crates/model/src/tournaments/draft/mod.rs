//! Changes that are valid but not yet stored, with everything that follows from them: matches to
//! start or call off, entries for the results feed, and milestones for webhooks.

mod games;

use std::collections::BTreeSet;

use super::change::{Change, Entry, Options, Play, TournamentSetup};
use super::effects::{
    Awaited, Bar, ChangeRow, Invited, Member, Milestone, RedactedChange, Summary, TournamentEffects,
};
use super::section::Section;
use super::state::State;
use crate::bots;
use crate::effects::{Effects, rows};
use crate::matches::{Match, Receipt, Visibility};
use crate::prelude::*;
use crate::webhooks::Topic;

/// Bounds the time that a tournament takes to read. It has this many changes to spare beside its
/// entrants' share, which is ample for each round's result and its corrections.
const SPARE_CHANGES: usize = 10_000;
const CHANGES_PER_ENTRANT_AND_ROUND: usize = 3;

pub struct Draft {
    pub state: Arc<State>,
    /// The drafts of the groups, and then of the final.
    pub children: Vec<Draft>,
    /// Those of the groups, or the final, that it deletes.
    dropped: Vec<Draft>,
    pub now: Time,
    pub by: Option<PlayerId>,
    /// How many of the state's changes are in the database.
    stored: usize,
    /// Its organisers as the database has them.
    stored_organisers: BTreeSet<PlayerId>,
    /// The same for those whose invitation is waiting.
    stored_invited: BTreeSet<PlayerId>,
    pub new_id: NewId,
    pub effects: TournamentEffects,
    pub started: Vec<Match>,
    pub called_off: Vec<CalledOff>,
    /// Those who are paired for online play, and so must show up from now on.
    pub awaited: Vec<PlayerId>,
}

/// A match that is no longer wanted.
#[derive(Clone, Copy)]
pub struct CalledOff {
    pub id: MatchId,
    /// The change is refused if anyone has moved in it.
    pub only_if_not_begun: bool,
}

impl Draft {
    pub fn new(state: Arc<State>, now: Time, by: Option<PlayerId>, new_id: NewId) -> Self {
        let (stored, stored_organisers) = (state.log.len(), state.organisers().collect());
        Self {
            stored_invited: state.invited().collect(),
            state,
            children: vec![],
            dropped: vec![],
            now,
            by,
            stored,
            stored_organisers,
            new_id,
            effects: TournamentEffects::default(),
            started: vec![],
            called_off: vec![],
            awaited: vec![],
        }
    }

    pub fn create(
        setup: TournamentSetup,
        options: Options,
        now: Time,
        by: PlayerId,
        new_id: NewId,
    ) -> Result<Self> {
        let change = Change::Created { setup: Arc::new(setup), options };
        let first = Entry { revision: 1, at: now, by: Some(by), change, receipt: None };
        let state = State::create(new_id().into(), Arc::new(first))?;
        let draft = Self::new(Arc::new(state), now, Some(by), new_id);
        Ok(Self { stored: 0, stored_organisers: BTreeSet::new(), ..draft })
    }

    /// After a refusal the draft must be thrown away.
    pub fn record(&mut self, change: Change) -> Result<()> {
        let most = SPARE_CHANGES + CHANGES_PER_ENTRANT_AND_ROUND * self.state.size();
        let is_worn_out = self.state.log.len() >= most && self.by.is_some();
        refuse_if(is_worn_out && !self.is_needed(&change), Refusal::TournamentWornOut { most })?;
        let state = Arc::make_mut(&mut self.state);
        let was_complete = !state.event.has_open_table();
        let unredacted = matches!(change, Change::SchoolsErased { .. }).then(|| state.log.clone());
        let running =
            if may_call_off(&change) { state.tables.running.clone() } else { Default::default() };
        let revision = state.revision() + 1;
        let entry = Arc::new(Entry { revision, at: self.now, by: self.by, change, receipt: None });
        state.apply(entry.clone())?;

        let only_if_not_begun =
            matches!(entry.change, Change::Swapped { .. } | Change::Unpaired { .. });
        let dropped =
            running.into_iter().filter(|(table, _)| !state.tables.running.contains_key(table));
        self.called_off.extend(dropped.map(|(_, id)| CalledOff { id, only_if_not_begun }));
        let (id, effects) = (state.id, &mut self.effects);
        match entry.change {
            Change::Barred { player } => {
                effects.bars_added.push(Bar { event_id: id, player_id: player })
            }
            Change::Unbarred { player } => {
                effects.bars_removed.push(Bar { event_id: id, player_id: player })
            }
            Change::SchoolsErased { .. } => {
                let entries = unredacted.iter().flatten().zip(&state.log);
                let redacted = entries.filter(|(old, new)| !Arc::ptr_eq(old, new));
                effects.changes_redacted.extend(redacted.map(|(_, entry)| RedactedChange {
                    tournament_id: id,
                    revision: entry.revision,
                    body: to_text(&entry.change),
                }));
            }
            Change::Deleted => effects.tournaments_deleted.push(id),
            Change::Entered { ref entrants, .. } => effects.members_added.extend(members(
                id,
                entrants.iter().map(|entrant| entrant.id),
                false,
            )),
            Change::Removed { ref entrants } => {
                effects.members_removed.extend(members(id, entrants.clone(), false))
            }
            Change::Paired { round, ref tables, ref byes, .. } => {
                self.wait_for(tables.iter().flatten().chain(byes).copied());
                self.publish_forfeits(round, 1)?
            }
            Change::Seated { round, entrant, .. } => {
                let table = state.event.round(round)?.table_of(state.index(entrant)?);
                self.publish_forfeits(round, table.unwrap_or(usize::MAX))?
            }
            Change::Swapped { entrants, .. } => self.wait_for(entrants),
            Change::Result { round, table, r#match: None, .. } => {
                self.publish_result(round, table, true)?
            }
            Change::Finished => self.milestone(Topic::Tournament, None),
            _ => {}
        }
        let ends_round = match entry.change {
            Change::Paired { .. } => true,
            Change::Result { .. } => !was_complete,
            _ => false,
        };
        if ends_round && self.state.complete_since.is_some() {
            self.milestone(Topic::Round, Some(self.state.round()));
        }
        Ok(())
    }

    /// Deletes the children from the one at this index on, and returns their revisions together.
    pub fn drop_children(&mut self, from: usize) -> Result<u32> {
        let mut revisions = 0;
        for mut child in self.children.split_off(from) {
            revisions += child.state.revision();
            child.record(Change::Deleted)?;
            self.dropped.push(child);
        }
        Ok(revisions)
    }

    /// Whether a change takes the tournament towards its end, so that it cannot be made again and again.
    fn is_needed(&self, change: &Change) -> bool {
        match *change {
            Change::Result { round, table, .. } => {
                self.state.tables.entered_by(round, table).is_none()
            }
            Change::Paired { .. } | Change::GroupsPaired { .. } | Change::GamesStarted { .. } => {
                true
            }
            Change::Seeded { rounds: None, .. } | Change::Promoted { .. } => true,
            Change::ByeMissed { .. } | Change::Withdrew { .. } | Change::Finished => true,
            Change::Removed { .. } | Change::SchoolsErased { .. } | Change::Deleted => true,
            Change::Barred { player } => self.state.has_entered(player),
            Change::Declined { .. } | Change::Uninvited { .. } => true,
            Change::VisibilityChanged { visibility, .. } => {
                visibility == Visibility::Private && !self.state.is_private()
            }
            _ => false,
        }
    }

    fn wait_for(&mut self, players: impl IntoIterator<Item = PlayerId>) {
        if self.state.setup.play == Play::Online {
            self.awaited
                .extend(players.into_iter().filter(|&player| bots::level_of(player).is_none()));
        }
    }

    /// Those that new tables, from this number on, are laid with.
    fn publish_forfeits(&mut self, round: usize, from: usize) -> Result<()> {
        let state = self.state.clone();
        let mut tables = state.event.tables(round).map(|(table, _)| table).filter(|&it| it >= from);
        tables.try_for_each(|it| self.publish_result(round, it, state.tables.was_unpaired(round)))
    }

    /// Puts a table's result, if it has one, in the results feed. One that `corrects` supersedes
    /// the table's last entry there.
    pub fn publish_result(&mut self, round: usize, table: usize, corrects: bool) -> Result<()> {
        let state = &self.state;
        let seated = state.event.table(round, table)?;
        let Some(result) = &seated.result else { return Ok(()) };
        self.effects.matches.results.push(rows::GameResult {
            match_id: None,
            game: state.setup.game,
            listed: state.is_listed(),
            seats: state.ids(&seated.entrants),
            winners: result.winners.clone(),
            reason: if result.forfeit { "forfeit" } else { "entered" }.into(),
            ranks: None,
            finished_at: self.now,
            venue: Some(rows::Venue {
                tournament_id: state.id,
                parent_id: state.setup.parent,
                round,
                table_number: table,
                corrects,
                seats_out: (!result.out.is_empty()).then(|| result.out.clone()),
            }),
        });
        Ok(())
    }

    fn milestone(&mut self, topic: Topic, round: Option<usize>) {
        let (tournament_id, parent_id) = (self.state.id, self.state.setup.parent);
        self.effects.milestones.push(Milestone {
            r#type: topic,
            at: self.now,
            tournament_id,
            parent_id,
            round,
        });
    }

    /// The furthest that an entrant has got: the final, a group, or this tournament itself.
    pub fn stage_of(&mut self, player: PlayerId) -> &mut Draft {
        match self.children.iter().rposition(|child| child.state.has_entered(player)) {
            Some(stage) => &mut self.children[stage],
            None => self,
        }
    }

    /// Gives the last change its receipt.
    pub fn sign(&mut self, receipt: Option<Receipt>) {
        if !self.unstored().is_empty()
            && let Some(last) = Arc::make_mut(&mut self.state).log.last_mut()
        {
            Arc::make_mut(last).receipt = receipt;
        }
    }

    pub fn unstored(&self) -> &[Arc<Entry>] {
        &self.state.log[self.stored..]
    }

    /// Those who gain or lose an invitation that they could accept.
    pub fn invitations_changed(&self) -> Vec<PlayerId> {
        let now = self.state.invited().collect();
        let opens_or_ends = |entry: &Arc<Entry>| {
            matches!(entry.change, Change::Finished | Change::Reopened | Change::Deleted)
        };
        match self.unstored().iter().any(opens_or_ends) {
            true => self.stored_invited.union(&now).copied().collect(),
            false => self.stored_invited.symmetric_difference(&now).copied().collect(),
        }
    }

    /// Takes everything that must be stored for this draft, its changes too, but not its children's.
    pub fn take_effects(&mut self) -> TournamentEffects {
        let (mut effects, state) = (std::mem::take(&mut self.effects), &self.state);
        effects.tournament_changes.extend(self.unstored().iter().map(|entry| ChangeRow {
            tournament_id: state.id,
            revision: entry.revision,
            at: entry.at,
            author: entry.by,
            body: to_text(&entry.change),
            builds_on: state.log[..entry.revision as usize - 1].last().map(|last| last.at),
            request_key: entry.receipt.map(|receipt| receipt.key),
            request_fingerprint: entry.receipt.map(|receipt| receipt.fingerprint),
        }));
        let section = Section::of(&state.setup).filter(|_| state.setup.parent.is_none());
        effects.tournaments.push(Summary {
            id: state.id,
            parent_id: state.setup.parent,
            listed: state.is_listed(),
            status: state.status(),
            due_at: state.due_at(),
            private: state.is_private(),
            full_names: state.setup.full_names,
            championship_id: section.as_ref().and(state.setup.championship),
            section: section.map(|section| section.key()),
        });
        let (before, now) = (&self.stored_organisers, state.organisers().collect());
        effects.members_removed.extend(members(state.id, before - &now, true));
        effects.members_added.extend(members(state.id, &now - before, true));
        let (before, now) = (&self.stored_invited, state.invited().collect());
        let row = |&player_id| Invited { event_id: state.id, player_id, invited_by: self.by };
        effects.invitations_closed.extend(before.difference(&now).map(row));
        effects.invitations_made.extend(now.difference(before).map(row));
        if state.awaits_anyone() {
            let awaited = self.awaited.iter().copied().collect::<BTreeSet<_>>().into_iter();
            effects
                .awaited
                .extend(awaited.map(|player_id| Awaited { tournament_id: state.id, player_id }));
        } else if state.setup.play == Play::Online {
            effects.unawaited.push(state.id);
        }
        for game in &self.started {
            effects.matches.append(&mut Effects::creating(game, None, None));
        }
        effects
    }

    /// This draft and its children's, each on its own.
    pub fn flatten(mut self) -> Vec<Draft> {
        let others = [&mut self.children, &mut self.dropped].map(std::mem::take);
        [self].into_iter().chain(others.into_iter().flatten()).collect()
    }
}

/// A result that a match gives leaves nothing to call off.
fn may_call_off(change: &Change) -> bool {
    use Change::{Deleted, ResultCleared, Swapped, TableReplayed, Unpaired};
    matches!(
        change,
        Change::Result { r#match: None, .. }
            | ResultCleared { .. }
            | TableReplayed { .. }
            | Swapped { .. }
            | Unpaired { .. }
            | Deleted
    )
}

fn members(
    tournament_id: TournamentId,
    players: impl IntoIterator<Item = PlayerId>,
    organises: bool,
) -> impl Iterator<Item = Member> {
    players.into_iter().map(move |player_id| Member { player_id, tournament_id, organises })
}
