//! What else changes in the commit that stores a match's events. An ordinary move in a
//! friendly match with no clock changes nothing else.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::ids::{MatchId, SeekId};
use crate::json::to_text;
use crate::matches::{Match, Status};
use crate::time::DAY;

/// Every game passes through one of a few positions before this, so those stay open to analysis.
const FIRST_GUARDED_MOVE: u32 = 3;
/// A game with no deadline may be abandoned for good, and must not close its position for good.
const LONGEST_GUARD: i64 = 7 * DAY;

/// Rows for the SQL function `append_events`, each under the name of the step that takes it.
#[derive(Default)]
pub struct Writes(Vec<(&'static str, Value)>);

impl Writes {
    /// For a new match, in the state in which it is first stored.
    pub fn creating(state: &Match, creation_key: Option<Uuid>, join_code: Option<&str>) -> Self {
        let setup = &state.setup;
        let row = json!({
            "id": state.id, "game": setup.game, "status": state.status, "listed": setup.is_listed(),
            "creator": setup.creator, "creation_key": creation_key, "join_code": join_code,
            "rematch_of": setup.rematch_of,
        });
        let mut writes = Self(vec![("created", row)]);
        // Anyone can import a record that names anyone, so it goes into nobody's history.
        if !setup.imported {
            writes.participants("participants_added", state, None);
            writes.timer(None, state);
            writes.contest(state);
        }
        writes
    }

    pub fn changing(before: &Match, after: &Match) -> Self {
        let mut writes = Self::overruling(before, after);
        if let Some(table) = after.setup.tournament.filter(|_| after.status.is_over()) {
            writes.add("games_ended", json!({"tournament_id": table.id, "match_id": after.id}));
        }
        writes
    }

    /// For a change by the match's own tournament, which need not be told of it.
    pub fn overruling(before: &Match, after: &Match) -> Self {
        let mut writes = Self::default();
        let same_status = before.status == after.status;
        // The lists learn of a finish from its result; see `listing::file_results`.
        if after.status != Status::Finished && (!same_status || after.status == Status::Open) {
            if !same_status {
                writes.0.push(("statuses", json!({"id": after.id, "status": after.status})));
            }
            writes.participants("participants_removed", before, same_status.then_some(after));
            writes.participants("participants_added", after, same_status.then_some(before));
        }
        writes.timer(Some(before), after);
        writes.contest(after);
        writes.result(after);
        writes
    }

    pub fn add(&mut self, step: &'static str, row: Value) {
        self.0.push((step, row));
    }

    pub fn extend(&mut self, other: Writes) {
        self.0.extend(other.0);
    }

    /// Makes the commit conflict unless every one of the seeks is still waiting.
    pub fn pair(&mut self, seeks: &[SeekId], id: MatchId) {
        self.0
            .extend(seeks.iter().map(|seek| ("seeks_paired", json!({"id": seek, "match_id": id}))));
    }

    fn participants(&mut self, step: &'static str, state: &Match, except_those_of: Option<&Match>) {
        let unchanged = except_those_of.map(Match::participants).unwrap_or_default();
        for player in state.participants().into_iter().filter(|player| !unchanged.contains(player))
        {
            let row = json!({
                "player_id": player, "status": state.status, "game": state.setup.game,
                "match_id": state.id, "listed": state.setup.is_listed(),
            });
            self.0.push((step, row));
        }
    }

    fn timer(&mut self, before: Option<&Match>, after: &Match) {
        match after.wake_at() {
            due_at if due_at == before.and_then(Match::wake_at) => {}
            Some(due_at) => {
                self.0.push(("timers_set", json!({"match_id": after.id, "due_at": due_at})))
            }
            None => self.0.push(("timers_cleared", json!(after.id))),
        }
    }

    /// Keeps what `analysis::fair_play` needs to know of a rated or tournament game.
    fn contest(&mut self, state: &Match) {
        match state.status {
            _ if !state.setup.is_contested() => {}
            Status::Open => {}
            Status::Playing => {
                let entrants = (state.seats.iter())
                    .filter(|seat| state.setup.tournament.is_some() && !seat.has_resigned);
                let row = json!({
                    "match_id": state.id,
                    "entrants": entrants.map(|seat| seat.player).collect::<Vec<_>>(),
                    "likeness": (state.moves >= FIRST_GUARDED_MOVE).then(|| state.game.likeness()),
                    "lapses_at": state.deadline().is_none().then(|| state.updated_at + LONGEST_GUARD),
                });
                self.add("in_play", row);
            }
            Status::Finished | Status::Aborted => self.add("out_of_play", json!(state.id)),
        }
    }

    fn result(&mut self, state: &Match) {
        let Some(result) = &state.result else { return };
        // Those who played to the end without winning still come before those who gave up.
        let rank =
            |seat: usize| match (result.winners.contains(&seat), state.seats[seat].has_resigned) {
                (true, _) => 1,
                (false, false) => 2,
                (false, true) => 3,
            };
        let ranks = state.setup.rated.then(|| (0..state.seats.len()).map(rank).collect::<Vec<_>>());
        let mut row = json!({
            "match_id": state.id, "game": state.setup.game, "listed": state.setup.is_listed(),
            "seats": state.occupants().collect::<Vec<_>>(), "winners": result.winners,
            "reason": result.reason, "ranks": ranks, "finished_at": state.updated_at,
        });
        if let Some(table) = state.setup.tournament {
            row["venue"] = json!({
                "tournament_id": table.id, "parent_id": table.parent,
                "round": table.round, "table_number": table.table, "corrects": table.replaces_result,
            });
        }
        self.0.push(("results", row));
    }

    /// The argument for `append_events`, unless there is nothing to write.
    pub(super) fn combine<'a>(all: impl Iterator<Item = &'a Writes>) -> Option<String> {
        let mut steps = BTreeMap::<_, Vec<_>>::new();
        for (step, row) in all.flat_map(|writes| &writes.0) {
            steps.entry(step).or_default().push(row);
        }
        (!steps.is_empty()).then(|| to_text(&steps))
    }
}
