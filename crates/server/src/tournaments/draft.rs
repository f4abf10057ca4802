//! Changes that are valid but not yet stored, with everything that follows from them: matches to
//! start or call off, entries for the results feed, and milestones for webhooks.

use std::collections::hash_map::{Entry as Slot, HashMap};
use std::sync::Arc;

use serde_json::json;
use tournament::Format;

use super::change::{Change, Charter, Entry, Game, Options, Play};
use super::state::State;
use crate::games::Level;
use crate::ids::{MatchId, PlayerId, TournamentId};
use crate::matches::{Placement, Receipt, Setup, Timeline};
use crate::problem::Result;
use crate::store::Writes;
use crate::time::Time;

pub struct Draft {
    pub state: Arc<State>,
    /// The drafts of the groups, and then of the final.
    pub children: Vec<Draft>,
    pub now: Time,
    pub by: Option<PlayerId>,
    /// How many of the state's changes are in the database.
    stored: usize,
    pub writes: Writes,
    pub started: Vec<Timeline>,
    /// Matches that are no longer wanted, each with whether it must not have been begun.
    pub called_off: Vec<(MatchId, bool)>,
    /// Those who are paired for online play, and so must show up from now on.
    pub awaited: Vec<PlayerId>,
}

impl Draft {
    pub fn new(state: Arc<State>, now: Time, by: Option<PlayerId>) -> Self {
        let (stored, writes) = (state.log.len(), Writes::default());
        Self {
            state,
            children: vec![],
            now,
            by,
            stored,
            writes,
            started: vec![],
            called_off: vec![],
            awaited: vec![],
        }
    }

    pub fn create(charter: Charter, options: Options, now: Time, by: PlayerId) -> Result<Self> {
        let change = Change::Created { charter: Arc::new(charter), options };
        let first = Entry { revision: 1, at: now, by: Some(by), change, receipt: None };
        let state = State::create(TournamentId::generate(), Arc::new(first))?;
        let mut draft = Self { stored: 0, ..Self::new(Arc::new(state), now, Some(by)) };
        let organisers: Vec<_> = draft.state.organisers().collect();
        draft.members("members_added", organisers, true);
        Ok(draft)
    }

    /// After a refusal the draft must be thrown away.
    pub fn record(&mut self, change: Change) -> Result<()> {
        let state = Arc::make_mut(&mut self.state);
        let was_complete = state.complete_since.is_some();
        let co_organisers = state.options.co_organisers.clone();
        // A result that a match gives leaves nothing to call off.
        let may_call_off =
            matches!(change, Change::Swapped { .. } | Change::Result { r#match: None, .. });
        let running = if may_call_off { state.running.clone() } else { Default::default() };
        let revision = state.revision() + 1;
        let entry = Arc::new(Entry { revision, at: self.now, by: self.by, change, receipt: None });
        state.apply(entry.clone())?;

        let is_swap = matches!(entry.change, Change::Swapped { .. });
        let dropped = running.into_iter().filter(|(table, _)| !state.running.contains_key(table));
        self.called_off.extend(dropped.map(|(_, id)| (id, is_swap)));
        match entry.change {
            Change::Adjusted { ref options } => {
                self.members("members_removed", co_organisers, true);
                self.members("members_added", options.co_organisers.clone(), true);
            }
            Change::Entered { ref entrants } => {
                self.members("members_added", entrants.iter().map(|entrant| entrant.id), false)
            }
            Change::Removed { ref entrants } => {
                self.members("members_removed", entrants.clone(), false)
            }
            Change::Paired { round, ref tables, ref byes } => {
                self.expect(tables.iter().flatten().chain(byes).copied());
                (1..=tables.len()).try_for_each(|table| self.publish_result(round, table, false))?
            }
            Change::Swapped { entrants, .. } => self.expect(entrants),
            Change::Result { round, table, r#match: None, .. } => {
                self.publish_result(round, table, true)?
            }
            Change::Finished => self.milestone("tournament.finished", None),
            _ => {}
        }
        let is_new_round = matches!(entry.change, Change::Paired { .. });
        if self.state.complete_since.is_some() && (is_new_round || !was_complete) {
            self.milestone("round.finished", Some(self.state.round()));
            self.awaited.clear();
            self.writes.add("unawaited", json!(self.state.id));
        }
        Ok(())
    }

    /// Gives a match to each open online table that lacks one.
    pub fn start_games(&mut self) -> Result<()> {
        if self.state.charter.play != Play::Online {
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
                Slot::Vacant(place) => place.insert(state.charter.table(players.len())?),
            };
            let placement = Placement {
                id: state.id,
                parent: state.charter.parent,
                round,
                table,
                no_show_ms: state.options.no_show_ms,
                replaces_result: played > 0 && !is_replay,
            };
            let seats = players.iter().copied().map(Some).collect();
            let mut setup = Setup { seats, tournament: Some(placement), ..setup.clone() };
            setup.limit_moves(placement.no_show_ms);
            seated.extend(players);
            let timeline = Timeline::begin(setup, self.now, None)?;
            games.push(Game { table, r#match: timeline.current().id });
            self.started.push(timeline);
        }
        self.expect(seated);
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

    fn expect(&mut self, players: impl IntoIterator<Item = PlayerId>) {
        if self.state.charter.play == Play::Online {
            self.awaited.extend(players.into_iter().filter(|&player| Level::of(player).is_none()));
        }
    }

    /// Puts a table's result, if it has one, in the results feed. One that `corrects` supersedes
    /// the table's last entry there.
    pub fn publish_result(&mut self, round: usize, table: usize, corrects: bool) -> Result<()> {
        let state = &self.state;
        let seated = state.event.table(round, table)?;
        let Some(result) = &seated.result else { return Ok(()) };
        let row = json!({
            "game": state.charter.game, "listed": state.is_listed(),
            "seats": state.ids(&seated.entrants), "winners": result.winners,
            "reason": if result.forfeit { "forfeit" } else { "entered" }, "finished_at": self.now,
            "venue": {
                "tournament_id": state.id, "parent_id": state.charter.parent,
                "round": round, "table_number": table, "corrects": corrects,
                "seats_out": (!result.out.is_empty()).then_some(&result.out),
            },
        });
        self.writes.add("results", row);
        Ok(())
    }

    fn milestone(&mut self, kind: &str, round: Option<usize>) {
        let (id, parent) = (self.state.id, self.state.charter.parent);
        let row = json!({
            "type": kind, "at": self.now, "tournament_id": id, "parent_id": parent, "round": round,
        });
        self.writes.add("milestones", row);
    }

    fn members(
        &mut self,
        step: &'static str,
        players: impl IntoIterator<Item = PlayerId>,
        organises: bool,
    ) {
        for player in players {
            let row = json!({"player_id": player, "tournament_id": self.state.id, "organises": organises});
            self.writes.add(step, row);
        }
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
        if let Some(last) = Arc::make_mut(&mut self.state).log[self.stored..].last_mut() {
            Arc::make_mut(last).receipt = receipt;
        }
    }

    pub fn unstored(&self) -> &[Arc<Entry>] {
        &self.state.log[self.stored..]
    }

    /// This draft and its children's, each on its own.
    pub fn flatten(mut self) -> Vec<Draft> {
        let children = std::mem::take(&mut self.children);
        [self].into_iter().chain(children).collect()
    }
}
