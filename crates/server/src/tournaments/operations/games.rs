//! Counts the matches of online tournaments as they end.

use serde_json::json;
use tournament::TableResult;

use crate::matches::Match;
use crate::problem::{Problem, Result};
use crate::tournaments::change::Change;
use crate::tournaments::draft::Draft;

/// Gives the match's table its result, unless that has been done.
pub fn count(family: &mut Draft, game: &Match) -> Result<()> {
    let place = game.setup.tournament.ok_or_else(|| Problem::internal("a game has no table"))?;
    let draft = match family.children.iter().position(|child| child.state.id == place.id) {
        Some(child) => &mut family.children[child],
        None => family,
    };
    if draft.state.running.get(&place.table) != Some(&game.id) {
        return Ok(());
    }
    let result = match &game.result {
        Some(result) => TableResult { winners: result.winners.clone(), forfeit: false },
        None => TableResult { winners: game.seats_present(game.updated_at), forfeit: true },
    };
    let (round, table) = (place.round, place.table);
    draft.record(Change::Result { round, table, result, r#match: Some(game.id) })?;
    draft.writes.add("games_counted", json!({"tournament_id": place.id, "match_id": game.id}));
    draft.start_games()
}
