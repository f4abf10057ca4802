//! Counts the matches of online tournaments as they end. The absent get nothing from them.

use std::sync::Arc;

use tournament::TableResult;

use crate::effects::rows::TournamentGame;
use crate::matches::Match;
use crate::problem::{Problem, Result};
use crate::tournaments::Absentees;
use crate::tournaments::change::Change;
use crate::tournaments::draft::Draft;
use crate::tournaments::state::State;

/// Gives each match's table its result, unless that has been done, and starts any replays.
pub fn count(family: &mut Draft, games: &[Arc<Match>], absentees: &Absentees) -> Result<()> {
    games.iter().try_for_each(|game| count_one(family, game, absentees))?;
    family.start_games()
}

fn count_one(family: &mut Draft, game: &Match, absentees: &Absentees) -> Result<()> {
    let place = game.setup.tournament.ok_or_else(|| Problem::internal("a game has no table"))?;
    let draft = match family.children.iter().position(|child| child.state.id == place.id) {
        Some(child) => &mut family.children[child],
        None => family,
    };
    if draft.state.tables.running.get(&place.table) != Some(&game.id) {
        return Ok(());
    }
    let (round, table) = (place.round, place.table);
    let result = table_result(&draft.state, game, absentees, place.no_show_ms);
    let is_the_games_own = game
        .result
        .as_ref()
        .is_some_and(|own| result == TableResult::shared_win(own.winners.clone()));
    let result = by_seats_at(&draft.state, (round, table), game, result)?;
    draft.record(Change::Result { round, table, result, r#match: Some(game.id) })?;
    if !is_the_games_own {
        draft.publish_result(round, table, game.result.is_some() || place.replaces_result)?;
    }
    if game.result.is_none() {
        forfeit_return_game(draft, (round, table))?;
    }
    draft.effects.games_counted.push(TournamentGame { tournament_id: place.id, match_id: game.id });
    if draft.state.complete_since.is_some() {
        take_back_free_points(draft, absentees)?;
    }
    Ok(())
}

/// A replay's match has other seats than its table.
fn by_seats_at(
    stage: &State,
    (round, table): (usize, usize),
    game: &Match,
    result: TableResult,
) -> Result<TableResult> {
    let seated = stage.ids(&stage.event.table(round, table)?.entrants);
    let at_table = |seats: Vec<usize>| {
        let players = seats.into_iter().map(|seat| game.seats[seat].player);
        players.filter_map(|player| seated.iter().position(|&it| Some(it) == player)).collect()
    };
    let TableResult { winners, forfeit, out } = result;
    Ok(TableResult { winners: at_table(winners), forfeit, out: at_table(out) }.sorted())
}

/// Whoever missed the first of two games is not waited for again.
fn forfeit_return_game(draft: &mut Draft, (round, first): (usize, usize)) -> Result<()> {
    let (event, table) = (&draft.state.event, first + 1);
    let is_first_of_two = event.settings().games == 2 && event.settings().game_at(first).game == 1;
    let Some(forfeit) = event.table(round, first)?.result.as_ref() else { return Ok(()) };
    if !is_first_of_two || !event.is_open(round, table) {
        return Ok(());
    }
    let result = TableResult::forfeit(forfeit.winners.iter().map(|seat| 1 - seat).collect());
    draft.record(Change::Result { round, table, result, r#match: None })
}

fn table_result(
    stage: &State,
    game: &Match,
    absentees: &Absentees,
    no_show_ms: i64,
) -> TableResult {
    // Otherwise resigning at once would rob an opponent who is still on the way.
    let was_cut_short = game.result.as_ref().is_some_and(|result| result.reason == "resignation")
        && game.updated_at < absentees.due(game.created_at, no_show_ms);
    // Everyone left in an agreed draw was there, though the node that saw them may not have said so yet.
    let was_agreed = game.result.as_ref().is_some_and(|result| result.reason == "agreement");
    let mut stayed = game.seats_present(game.updated_at);
    stayed.retain(|&seat| {
        let seat = game.seats[seat];
        let had_time = !was_cut_short || seat.has_missed_a_turn;
        let has_shown_up = |it| was_agreed || !absentees.is_absent(stage.id, it, had_time);
        seat.has_moved || seat.player.is_some_and(|it| stage.is_active(it) && has_shown_up(it))
    });
    let Some(result) = &game.result else { return TableResult::forfeit(stayed) };
    let (mut winners, mut out) = (result.winners.clone(), Vec::from_iter(0..game.seats.len()));
    winners.retain(|seat| stayed.contains(seat));
    out.retain(|seat| !stayed.contains(seat));
    match stayed.len() {
        _ if !winners.is_empty() => TableResult::shared_win(winners),
        // With no rightful winner, those who stayed have drawn, if there are two.
        2.. => TableResult { out, ..TableResult::draw() },
        _ => TableResult::forfeit(stayed),
    }
}

/// A bye, or a win over an opponent who had withdrawn, is no more for the absent than a game is.
/// Nobody needs to come for one, so whoever came to their last game keeps it.
pub(super) fn take_back_free_points(draft: &mut Draft, absentees: &Absentees) -> Result<()> {
    let state = draft.state.clone();
    let round = state.round();
    let has_time_passed = state.has_wait_passed(absentees, draft.now);
    for point in state.event.free_points() {
        let entrant = state.players[point.entrant];
        let had_time = has_time_passed || point.attended_before == Some(false);
        let is_there =
            state.is_active(entrant) && !absentees.is_absent(state.id, entrant, had_time);
        if point.attended_before == Some(true) || is_there {
            continue;
        }
        match point.table {
            None => draft.record(Change::ByeMissed { entrant, round })?,
            Some(table)
                if state.tables.games(round, table).is_empty()
                    && state.tables.entered_by(round, table).is_none() =>
            {
                let result = TableResult::double_forfeit();
                draft.record(Change::Result { round, table, result, r#match: None })?
            }
            Some(_) => {}
        }
    }
    Ok(())
}
