//! Changes that are valid but not yet stored, with everything that follows from them: matches to
//! start or call off, entries for the results feed, and milestones for webhooks.

use std::collections::BTreeSet;
use std::collections::hash_map::{Entry as Slot, HashMap};

use tournament::Format;

use super::change::{Change, Entry, Game, Options, Play, TournamentSetup};
use super::effects::{
    Awaited, Bar, ChangeRow, Member, Milestone, RedactedChange, Summary, TournamentEffects,
};
use super::state::State;
use crate::bots;
use crate::effects::{Effects, rows};
use crate::matches::{Match, Placement, Receipt, Setup, Visibility};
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
    pub now: Time,
    pub by: Option<PlayerId>,
    /// How many of the state's changes are in the database.
    stored: usize,
    /// Its organisers as the database has them.
    stored_organisers: BTreeSet<PlayerId>,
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
            state,
            children: vec![],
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
        let was_complete = state.complete_since.is_some();
        let unredacted = matches!(change, Change::SchoolsErased { .. }).then(|| state.log.clone());
        // A result that a match gives leaves nothing to call off.
        let may_call_off = matches!(
            change,
            Change::Swapped { .. } | Change::Result { r#match: None, .. } | Change::Deleted
        );
        let running = if may_call_off { state.running.clone() } else { Default::default() };
        let revision = state.revision() + 1;
        let entry = Arc::new(Entry { revision, at: self.now, by: self.by, change, receipt: None });
        state.apply(entry.clone())?;

        let is_swap = matches!(entry.change, Change::Swapped { .. });
        let dropped = running.into_iter().filter(|(table, _)| !state.running.contains_key(table));
        self.called_off.extend(dropped.map(|(_, id)| CalledOff { id, only_if_not_begun: is_swap }));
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
            Change::Entered { ref entrants } => effects.members_added.extend(members(
                id,
                entrants.iter().map(|entrant| entrant.id),
                false,
            )),
            Change::Removed { ref entrants } => {
                effects.members_removed.extend(members(id, entrants.clone(), false))
            }
            Change::Paired { round, ref tables, ref byes } => {
                self.wait_for(tables.iter().flatten().chain(byes).copied());
                (1..=tables.len()).try_for_each(|table| self.publish_result(round, table, false))?
            }
            Change::Swapped { entrants, .. } => self.wait_for(entrants),
            Change::Result { round, table, r#match: None, .. } => {
                self.publish_result(round, table, true)?
            }
            Change::Finished => self.milestone(Topic::Tournament, None),
            _ => {}
        }
        let is_new_round = matches!(entry.change, Change::Paired { .. });
        if self.state.complete_since.is_some() && (is_new_round || !was_complete) {
            self.milestone(Topic::Round, Some(self.state.round()));
            self.awaited.clear();
            self.effects.unawaited.push(id);
        }
        Ok(())
    }

    /// Whether a change takes the tournament towards its end, so that it cannot be made again and again.
    fn is_needed(&self, change: &Change) -> bool {
        match *change {
            Change::Result { round, table, .. } => self.state.entered_by(round, table).is_none(),
            Change::Paired { .. } | Change::GroupsPaired { .. } | Change::GamesStarted { .. } => {
                true
            }
            Change::Seeded { rounds: None, .. } | Change::Promoted { .. } => true,
            Change::ByeMissed { .. } | Change::Withdrew { .. } | Change::Finished => true,
            Change::Removed { .. } | Change::SchoolsErased { .. } | Change::Deleted => true,
            Change::Barred { player } => self.state.has_entered(player),
            Change::VisibilityChanged { visibility, .. } => {
                visibility == Visibility::Private && !self.state.is_private()
            }
            _ => false,
        }
    }

    /// Gives a match to each open online table that lacks one, in the groups and the final too.
    pub fn start_games(&mut self) -> Result<()> {
        self.children.iter_mut().try_for_each(Draft::start_games)?;
        if self.state.setup.play != Play::Online || self.state.is_deleted() {
            return Ok(());
        }
        self.settle_without_the_withdrawn()?;
        let (state, round) = (&self.state, self.state.round());
        let (mut games, mut seated) = (Vec::new(), Vec::new());
        let mut setups = HashMap::<usize, Setup>::new();
        for table in state.event.open_tables() {
            let played = state.games(round, table).len();
            let is_replay = state.event.is_undecided(round, table);
            if state.running.contains_key(&table) || (is_replay && played > state.options.replays) {
                continue;
            }
            let players = state.ids(&state.event.table(round, table)?.entrants);
            let setup = match setups.entry(players.len()) {
                Slot::Occupied(known) => known.into_mut(),
                Slot::Vacant(place) => place.insert(state.setup.table(players.len())?),
            };
            let placement = Placement {
                id: state.id,
                parent: state.setup.parent,
                round,
                table,
                no_show_ms: setup.longest_wait(state.options.no_show_ms),
                replaces_result: played > 0 && !is_replay,
            };
            let seats = players.iter().copied().map(Some).collect();
            let mut setup = Setup { seats, tournament: Some(placement), ..setup.clone() };
            setup.limit_moves(placement.no_show_ms);
            seated.extend(players);
            let game = Match::create((self.new_id)().into(), self.now, Arc::new(setup))?;
            games.push(Game { table, r#match: game.id });
            self.started.push(game);
        }
        self.wait_for(seated);
        if games.is_empty() { Ok(()) } else { self.record(Change::GamesStarted { games }) }
    }

    /// An undecided knockout table needs no replay once its rivals have withdrawn.
    fn settle_without_the_withdrawn(&mut self) -> Result<()> {
        if self.state.event.settings().format != Format::Knockout {
            return Ok(());
        }
        let round = self.state.round();
        for table in self.state.event.open_tables() {
            let result = self.state.event.result_by_withdrawal(round, table);
            if let Some(result) = result.filter(|_| !self.state.running.contains_key(&table)) {
                let by = self.by.take();
                self.record(Change::Result { round, table, result, r#match: None })?;
                self.by = by;
            }
        }
        Ok(())
    }

    fn wait_for(&mut self, players: impl IntoIterator<Item = PlayerId>) {
        if self.state.setup.play == Play::Online {
            self.awaited
                .extend(players.into_iter().filter(|&player| bots::level_of(player).is_none()));
        }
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
        effects.tournaments.push(Summary {
            id: state.id,
            parent_id: state.setup.parent,
            listed: state.is_listed(),
            status: state.status(),
            due_at: state.due_at(),
            private: state.is_private(),
            full_names: state.setup.full_names,
        });
        let (before, now) = (&self.stored_organisers, state.organisers().collect());
        effects.members_removed.extend(members(state.id, before - &now, true));
        effects.members_added.extend(members(state.id, &now - before, true));
        let awaited = self.awaited.iter().copied().collect::<BTreeSet<_>>().into_iter();
        effects
            .awaited
            .extend(awaited.map(|player_id| Awaited { tournament_id: state.id, player_id }));
        for game in &self.started {
            effects.matches.append(&mut Effects::creating(game, None, None));
        }
        effects
    }

    /// This draft and its children's, each on its own.
    pub fn flatten(mut self) -> Vec<Draft> {
        let children = std::mem::take(&mut self.children);
        [self].into_iter().chain(children).collect()
    }
}

fn members(
    tournament_id: TournamentId,
    players: impl IntoIterator<Item = PlayerId>,
    organises: bool,
) -> impl Iterator<Item = Member> {
    players.into_iter().map(move |player_id| Member { player_id, tournament_id, organises })
}
