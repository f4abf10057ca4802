//! The standings of each stage, with every entrant's rounds.

use serde::Serialize;
use sheets::{Cell, Sheet};
use tournament::Outcome;
use utoipa::ToSchema;

use super::standings::StandingRow;
use super::{Named, standings};
use crate::ids::PlayerId;

#[derive(Serialize, ToSchema)]
pub struct CrosstableRow {
    /// The entrant's line in the sheet, from 1, by which the sheet names opponents.
    line: usize,
    #[serde(flatten)]
    standing: StandingRow,
    rounds: Vec<CrosstableCell>,
}

#[derive(Serialize, ToSchema)]
pub struct CrosstableCell {
    outcome: Outcome,
    points: f64,
    table: Option<usize>,
    seat: Option<usize>,
    opponents: Vec<PlayerId>,
}

pub fn rows(named: &Named) -> Vec<CrosstableRow> {
    let stages = named.family.stages().iter();
    let rows = stages.flat_map(|stage| {
        (1..).zip(stage.event.crosstable()).map(move |(line, row)| {
            let cell = |cell: tournament::Cell| CrosstableCell {
                outcome: cell.outcome,
                points: cell.points,
                table: cell.table,
                seat: cell.seat,
                opponents: stage.ids(&cell.opponents),
            };
            let standing = StandingRow::new(named, stage, row.standing);
            CrosstableRow { line, standing, rounds: row.rounds.into_iter().map(cell).collect() }
        })
    });
    rows.collect()
}

pub fn sheet(named: &Named) -> Sheet {
    let (stages, tiebreaks) = (named.family.stages(), standings::tiebreaks(&named.family));
    let rounds = stages.iter().map(|stage| stage.round()).max().unwrap_or(0);
    let mut rows = Vec::new();
    for stage in stages {
        let crosstable = stage.event.crosstable();
        let mut lines = vec![0; crosstable.len()];
        (1..).zip(&crosstable).for_each(|(line, row)| lines[row.standing.entrant] = line);
        for (line, row) in (1_usize..).zip(crosstable) {
            let mut played: Vec<Cell> =
                row.rounds.iter().map(|it| words(it, &lines).into()).collect();
            played.resize(rounds, Cell::Empty);
            let cells = StandingRow::new(named, stage, row.standing).cells(played, &tiebreaks);
            rows.push((&**stage, [vec![line.into()], cells].concat()));
        }
    }
    let titles = (1..=rounds).map(|round| format!("Round {round}")).collect();
    named.sheet(
        "Crosstable",
        [vec!["Line".into()], standings::header(titles, &tiebreaks)].concat(),
        rows,
    )
}

/// Such as `won v 7`. Words first, so that no spreadsheet takes a cell for a date or a sum.
fn words(cell: &tournament::Cell, lines: &[usize]) -> String {
    let outcome = match cell.outcome {
        Outcome::Open => "playing",
        Outcome::Win => "won",
        Outcome::SharedWin => "shared the win",
        Outcome::Draw => "drew",
        Outcome::Loss => "lost",
        Outcome::ForfeitWin => "won by forfeit",
        Outcome::ForfeitLoss => "forfeited",
        Outcome::AllocatedBye => "bye",
        Outcome::HalfBye => "half-point bye",
        Outcome::ZeroBye => "zero-point bye",
        Outcome::Rest => "rested",
        _ => "absent",
    };
    let opponents: Vec<_> = cell.opponents.iter().map(|&it| lines[it].to_string()).collect();
    if opponents.is_empty() {
        outcome.into()
    } else {
        format!("{outcome} v {}", opponents.join(" "))
    }
}
