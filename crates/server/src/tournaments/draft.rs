//! Changes that are valid but not yet stored, with everything that follows from them: matches to
//! start or call off, entries for the results feed, and milestones for webhooks.

use std::collections::hash_map::{Entry as Slot, HashMap};
use std::sync::Arc;

use serde_json::json;

use super::change::{Change, Charter, Entry, Game, Options, Play};
use super::state::State;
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
            Change::Paired { round, ref tables, .. } => {
                (1..=tables.len()).try_for_each(|table| self.publish_result(round, table))?
            }
            Change::Result { round, table, ref result, r#match }
                if r#match.is_none() || result.forfeit =>
            {
                self.publish_result(round, table)?
            }
            Change::Finished => self.milestone("tournament.finished", None),
            _ => {}
        }
        let is_new_round = matches!(entry.change, Change::Paired { .. });
        if self.state.complete_since.is_some() && (is_new_round || !was_complete) {
            self.milestone("round.finished", Some(self.state.round()));
        }
        Ok(())
    }

    /// Gives a match to each open online table that lacks one.
    pub fn start_games(&mut self) -> Result<()> {
        let (state, round) = (&self.state, self.state.round());
        if state.charter.play != Play::Online {
            return Ok(());
        }
        let (mut games, mut setups) = (Vec::new(), HashMap::<usize, Setup>::new());
        for table in state.event.open_tables() {
            let played = state.games(round, table).len();
            if state.running.contains_key(&table) || played > state.options.replays {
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
            };
            let seats = players.into_iter().map(Some).collect();
            let setup = Setup { seats, tournament: Some(placement), ..setup.clone() };
            let timeline = Timeline::begin(setup, self.now, None)?;
            games.push(Game { table, r#match: timeline.current().id });
            self.started.push(timeline);
        }
        if games.is_empty() { Ok(()) } else { self.record(Change::GamesStarted { games }) }
    }

    /// Puts a table's result, if it has one, in the results feed.
    fn publish_result(&mut self, round: usize, table: usize) -> Result<()> {
        let state = &self.state;
        let seated = state.event.table(round, table)?;
        let Some(result) = &seated.result else { return Ok(()) };
        let row = json!({
            "game": state.charter.game, "listed": state.is_listed(),
            "seats": state.ids(&seated.entrants), "winners": result.winners,
            "reason": if result.forfeit { "forfeit" } else { "entered" }, "finished_at": self.now,
            "venue": {
                "tournament_id": state.id, "parent_id": state.charter.parent,
                "round": round, "table_number": table, "corrects": self.by.is_some(),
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
