//! Pairings: who sits where in each round.

use sheets::{Cell, Sheet};
use tournament::{ByeKind, TableResult};

use super::words::{GAME, Language, PAIRINGS, ROUND, SCHOOL, TABLE, Word};
use super::{Named, Selection};
use crate::prelude::*;
use crate::tournaments::state::State;

#[derive(Serialize, ToSchema)]
#[schema(as = Round)]
pub struct RoundView {
    tournament: TournamentId,
    pub(super) number: usize,
    pub(super) tables: Vec<TableView>,
    /// Everyone who sits this round out, by request too.
    byes: Vec<PlayerId>,
    /// The kind of each of the `byes`.
    bye_kinds: Vec<ByeKind>,
    /// Online: those who missed a game and have not shown up since, and so were not waited for.
    left_out: Vec<PlayerId>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
pub struct TableView {
    pub(super) number: usize,
    /// The table in the room. With two `games`, several numbers share it.
    pub(super) pairing: usize,
    /// Which game of its pairing it is: 1, 2, or 3 to decide a knockout's level pairing.
    pub(super) game: usize,
    /// In seat order.
    pub(super) entrants: Vec<PlayerId>,
    /// Online: the table's match, and then any replays.
    pub(super) matches: Vec<MatchId>,
    pub(super) result: Option<TableResult>,
    /// The organiser whose result stands. Null if there is none, or if the server gave it.
    entered_by: Option<PlayerId>,
    /// A knockout table with a draw or a shared win, which a replay or an organiser must settle.
    undecided: bool,
}

pub fn table(stage: &State, round: usize, number: usize) -> Result<TableView> {
    let table = stage.event.table(round, number)?;
    let place = stage.event.settings().game_at(number);
    Ok(TableView {
        number,
        pairing: place.pairing,
        game: place.game,
        entrants: stage.ids(&table.entrants),
        matches: stage.tables.games(round, number).to_vec(),
        result: table.result.clone(),
        entered_by: stage.tables.entered_by(round, number),
        undecided: stage.event.is_undecided(round, number),
    })
}

pub fn round(stage: &State, number: usize) -> Result<RoundView> {
    let round = stage.event.round(number)?;
    let tables = stage.event.tables(number).map(|(at, _)| table(stage, number, at));
    Ok(RoundView {
        tournament: stage.id,
        number,
        tables: tables.collect::<Result<_>>()?,
        byes: round.byes.iter().map(|bye| stage.players[bye.entrant]).collect(),
        bye_kinds: round.byes.iter().map(|bye| bye.kind).collect(),
        left_out: stage.left_out(number).collect(),
    })
}

/// Each stage's rounds, or its round with one number.
pub(super) fn each<'a>(
    named: &'a Named,
    wanted: &Selection,
) -> impl Iterator<Item = (&'a State, RoundView)> {
    named.family.stages().iter().flat_map(move |stage| {
        let numbers = (1..=stage.round()).filter(|&it| wanted.round.is_none_or(|only| only == it));
        numbers.filter_map(|number| {
            let mut round = round(stage, number).ok()?;
            round.tables.retain(|table| wanted.has_any(stage, &table.entrants));
            round.left_out.retain(|&player| wanted.has_any(stage, &[player]));
            let byes = round.byes.into_iter().zip(round.bye_kinds);
            (round.byes, round.bye_kinds) =
                byes.filter(|bye| wanted.has_any(stage, &[bye.0])).unzip();
            Some((&**stage, round))
        })
    })
}

pub fn rows(named: &Named, wanted: &Selection) -> Vec<RoundView> {
    each(named, wanted).map(|(_, round)| round).collect()
}

pub fn sheet(named: &Named, wanted: &Selection) -> Sheet {
    let (language, columns, mut rows) = (wanted.language, Columns::of(named), Vec::new());
    for (stage, RoundView { number, tables, byes, .. }) in each(named, wanted) {
        let row = |table, game, players: &[_]| {
            (stage, columns.cells(stage, number, table, game, players))
        };
        rows.extend(tables.iter().map(|it| row(it.pairing.into(), it.game.into(), &it.entrants)));
        let bye = || language.say(Word("bye", "não joga")).into();
        rows.extend(byes.iter().map(|&player| row(bye(), Cell::Empty, &[player])));
    }
    named.sheet(language, PAIRINGS, columns.titles(language), rows)
}

/// The columns that say where a game is, and who sits there.
pub(super) struct Columns<'a> {
    named: &'a Named,
    has_two_games: bool,
}

impl<'a> Columns<'a> {
    pub fn of(named: &'a Named) -> Self {
        let has_two_games = named.family.stages().iter().any(|it| it.event.settings().games > 1);
        Self { named, has_two_games }
    }

    pub fn titles(&self, language: Language) -> Vec<String> {
        // A table may have a seat more than was asked for, where the field does not divide.
        let rounds = self.named.family.stages().iter().flat_map(|stage| stage.event.rounds());
        let seats = rounds.flat_map(|round| &round.tables).map(|table| table.entrants.len()).max();
        let mut titles = language.titles([ROUND, TABLE]);
        titles.extend(self.has_two_games.then(|| language.say(GAME)));
        for seat in 1..=seats.unwrap_or(2) {
            titles
                .extend([Word("Player", "Jogador"), SCHOOL].map(|it| language.numbered(it, seat)));
        }
        titles
    }

    pub fn cells(
        &self,
        stage: &State,
        round: usize,
        table: Cell,
        game: Cell,
        players: &[PlayerId],
    ) -> Vec<Cell> {
        let mut cells = vec![round.into(), table];
        cells.extend(self.has_two_games.then_some(game));
        for &player in players {
            let school = stage.index(player).ok().and_then(|index| stage.entrant(index).school);
            cells.extend([self.named.name(player).into(), school.into()]);
        }
        cells
    }
}
