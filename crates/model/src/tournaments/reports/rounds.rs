//! Pairings: who sits where in each round.

use serde::Serialize;
use sheets::{Cell, Sheet};
use tournament::{ByeKind, TableResult};
use utoipa::ToSchema;

use super::Named;
use crate::ids::{MatchId, PlayerId, TournamentId};
use crate::problem::Result;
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
}

#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
pub struct TableView {
    pub(super) number: usize,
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
    Ok(TableView {
        number,
        entrants: stage.ids(&table.entrants),
        matches: stage.games(round, number).to_vec(),
        result: table.result.clone(),
        entered_by: stage.entered_by(round, number),
        undecided: stage.event.is_undecided(round, number),
    })
}

pub fn round(stage: &State, number: usize) -> Result<RoundView> {
    let round = stage.event.round(number)?;
    let tables = (1..=round.tables.len()).map(|at| table(stage, number, at));
    Ok(RoundView {
        tournament: stage.id,
        number,
        tables: tables.collect::<Result<_>>()?,
        byes: round.byes.iter().map(|bye| stage.players[bye.entrant]).collect(),
        bye_kinds: round.byes.iter().map(|bye| bye.kind).collect(),
    })
}

/// Each stage's rounds, or its round with one number.
pub(super) fn each(
    named: &Named,
    only: Option<usize>,
) -> impl Iterator<Item = (&State, RoundView)> {
    named.family.stages().iter().flat_map(move |stage| {
        let numbers = (1..=stage.round()).filter(move |&it| only.is_none_or(|only| only == it));
        numbers.filter_map(|number| Some((&**stage, round(stage, number).ok()?)))
    })
}

pub fn rows(named: &Named, only: Option<usize>) -> Vec<RoundView> {
    each(named, only).map(|(_, round)| round).collect()
}

pub fn sheet(named: &Named, only: Option<usize>) -> Sheet {
    let mut rows = Vec::new();
    for (stage, round) in each(named, only) {
        let row = |table: Cell, players: &[PlayerId]| {
            (stage, [vec![round.number.into(), table], seat_cells(named, stage, players)].concat())
        };
        rows.extend(round.tables.iter().map(|table| row(table.number.into(), &table.entrants)));
        rows.extend(round.byes.iter().map(|&player| row("bye".into(), &[player])));
    }
    named.sheet(
        "Pairings",
        [vec!["Round".into(), "Table".into()], seat_titles(named)].concat(),
        rows,
    )
}

/// A table may have a seat more than was asked for, where the field does not divide.
fn most_seats(named: &Named) -> usize {
    let rounds = named.family.stages().iter().flat_map(|stage| stage.event.rounds());
    rounds.flat_map(|round| &round.tables).map(|table| table.entrants.len()).max().unwrap_or(2)
}

pub(super) fn seat_titles(named: &Named) -> Vec<String> {
    (1..=most_seats(named))
        .flat_map(|it| [format!("Player {it}"), format!("School {it}")])
        .collect()
}

pub(super) fn seat_cells(named: &Named, stage: &State, players: &[PlayerId]) -> Vec<Cell> {
    let school = |player| stage.index(player).ok().and_then(|index| stage.entrant(index).school);
    players.iter().flat_map(|&player| [named.name(player).into(), school(player).into()]).collect()
}
