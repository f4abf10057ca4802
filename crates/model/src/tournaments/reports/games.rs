//! Every game that has a result, one to a row.

use serde::Serialize;
use sheets::{Cell, Sheet};
use tournament::TableResult;
use utoipa::ToSchema;

use super::rounds::{seat_cells, seat_titles};
use super::{Named, rounds};
use crate::ids::{MatchId, TournamentId};
use crate::matches::PlayerView;
use crate::tournaments::state::State;

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentGame)]
pub struct GameRow {
    tournament: TournamentId,
    round: usize,
    table: usize,
    seats: Vec<PlayerView>,
    /// As it counts now, after any correction.
    result: TableResult,
    matches: Vec<MatchId>,
}

fn each(named: &Named) -> impl Iterator<Item = (&State, GameRow)> {
    rounds::each(named, None).flat_map(move |(stage, round)| {
        round.tables.into_iter().filter_map(move |table| {
            let game = GameRow {
                tournament: stage.id,
                round: round.number,
                table: table.number,
                seats: table.entrants.iter().map(|&player| named.player(player)).collect(),
                result: table.result?,
                matches: table.matches,
            };
            Some((stage, game))
        })
    })
}

pub fn rows(named: &Named) -> Vec<GameRow> {
    each(named).map(|(_, game)| game).collect()
}

pub fn sheet(named: &Named) -> Sheet {
    let seats = seat_titles(named);
    let rows = each(named).map(|(stage, game)| {
        let players: Vec<_> = game.seats.iter().map(|seat| seat.id).collect();
        let mut seated = seat_cells(named, stage, &players);
        seated.resize(seats.len(), Cell::Empty);
        let matches: Vec<_> = game.matches.iter().map(MatchId::to_string).collect();
        let ending = vec![words(&game.result).into(), matches.join(" ").into()];
        (stage, [vec![game.round.into(), game.table.into()], seated, ending].concat())
    });
    let titles = |titles: [&str; 2]| titles.map(String::from).to_vec();
    let header = [titles(["Round", "Table"]), seats.clone(), titles(["Result", "Matches"])];
    named.sheet("Games", header.concat(), rows)
}

/// In words, since a spreadsheet would turn `1-0` into a date.
fn words(result: &TableResult) -> String {
    let numbers = |seats: &[usize]| seats.iter().map(|seat| (seat + 1).to_string()).collect();
    let (winners, out): (Vec<_>, Vec<_>) = (numbers(&result.winners), numbers(&result.out));
    let by_forfeit = if result.forfeit { " by forfeit" } else { "" };
    match winners.as_slice() {
        [] if result.forfeit => "all forfeited".into(),
        [] if out.is_empty() => "draw".into(),
        [] => format!("draw without player {}", out.join(" and player ")),
        [winner] => format!("player {winner} won{by_forfeit}"),
        several => format!("players {} won{by_forfeit}", several.join(" and ")),
    }
}
