//! Every game that has a result, one to a row.

use sheets::{Cell, Sheet};
use tournament::TableResult;

use super::rounds::Columns;
use super::words::{GAMES, Language, Word};
use super::{Named, Selection, rounds};
use crate::matches::PlayerView;
use crate::prelude::*;
use crate::tournaments::state::State;

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentGame)]
pub struct GameRow {
    tournament: TournamentId,
    round: usize,
    table: usize,
    /// As in `Table`.
    pairing: usize,
    game: usize,
    seats: Vec<PlayerView>,
    /// As it counts now, after any correction.
    result: TableResult,
    matches: Vec<MatchId>,
}

fn each<'a>(named: &'a Named, wanted: &Selection) -> impl Iterator<Item = (&'a State, GameRow)> {
    rounds::each(named, wanted).flat_map(move |(stage, round)| {
        round.tables.into_iter().filter_map(move |table| {
            let game = GameRow {
                tournament: stage.id,
                round: round.number,
                table: table.number,
                pairing: table.pairing,
                game: table.game,
                seats: table.entrants.iter().map(|&player| named.player(player)).collect(),
                result: table.result?,
                matches: table.matches,
            };
            Some((stage, game))
        })
    })
}

pub fn rows(named: &Named, wanted: &Selection) -> Vec<GameRow> {
    each(named, wanted).map(|(_, game)| game).collect()
}

pub fn sheet(named: &Named, wanted: &Selection) -> Sheet {
    let (language, columns) = (wanted.language, Columns::of(named));
    let mut header = columns.titles(language);
    let rows = each(named, wanted).map(|(stage, game)| {
        let players: Vec<_> = game.seats.iter().map(|seat| seat.id).collect();
        let mut cells =
            columns.cells(stage, game.round, game.pairing.into(), game.game.into(), &players);
        cells.resize(header.len(), Cell::Empty);
        let matches: Vec<_> = game.matches.iter().map(MatchId::to_string).collect();
        cells.extend([words(language, &game.result).into(), matches.join(" ").into()]);
        (stage, cells)
    });
    let rows: Vec<_> = rows.collect();
    header
        .extend(language.titles([Word("Result", "Resultado"), Word("Matches", "Partidas online")]));
    named.sheet(language, GAMES, header, rows)
}

/// In words, since a spreadsheet would turn `1-0` into a date.
fn words(language: Language, result: &TableResult) -> String {
    let say = |english, portuguese| language.say(Word(english, portuguese));
    let numbers = |seats: &[usize]| seats.iter().map(|seat| (seat + 1).to_string()).collect();
    let (winners, out): (Vec<_>, Vec<_>) = (numbers(&result.winners), numbers(&result.out));
    let by_forfeit = if result.forfeit {
        say(" by forfeit", " por falta de comparência")
    } else {
        String::new()
    };
    match winners.as_slice() {
        [] if result.forfeit => say("all forfeited", "ninguém compareceu"),
        [] if out.is_empty() => say("draw", "empate"),
        [] => {
            say("draw without player ", "empate sem o jogador ")
                + &out.join(&say(" and player ", " e o jogador "))
        }
        [winner] => say("player ", "o jogador ") + winner + &say(" won", " ganhou") + &by_forfeit,
        several => {
            say("players ", "os jogadores ")
                + &several.join(&say(" and ", " e "))
                + &say(" won", " ganharam")
                + &by_forfeit
        }
    }
}
