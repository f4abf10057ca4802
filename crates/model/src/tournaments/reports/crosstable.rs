//! The standings of each stage, with every entrant's rounds.

use sheets::{Cell, Sheet};
use tournament::Outcome;

use super::standings::{Columns, StandingRow};
use super::words::{CROSSTABLE, GAME, Language, ROUND, Word};
use super::{Named, Selection};
use crate::prelude::*;

#[derive(Serialize, ToSchema)]
pub struct CrosstableRow {
    /// The entrant's line in the sheet, from 1, by which the sheet names opponents.
    line: usize,
    #[serde(flatten)]
    standing: StandingRow,
    /// One for each round or, with two `games` outside a knockout, for each game.
    rounds: Vec<CrosstableCell>,
}

#[derive(Serialize, ToSchema)]
pub struct CrosstableCell {
    round: usize,
    /// 1, or 2 for a pairing's second game.
    game: usize,
    outcome: Outcome,
    points: f64,
    table: Option<usize>,
    seat: Option<usize>,
    opponents: Vec<PlayerId>,
    /// Whether it counts for nobody, since one of its players quit a round robin before half of it.
    annulled: bool,
}

pub fn rows(named: &Named, wanted: &Selection) -> Vec<CrosstableRow> {
    let stages = named.family.stages().iter();
    let rows = stages.flat_map(|stage| {
        (1..).zip(stage.event.crosstable()).map(move |(line, row)| {
            let cell = |cell: tournament::Cell| CrosstableCell {
                round: cell.round,
                game: cell.game,
                annulled: cell.annulled,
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
    rows.filter(|row| wanted.has_school(row.standing.school.as_deref())).collect()
}

pub fn sheet(named: &Named, wanted: &Selection) -> Sheet {
    let (stages, columns) = (named.family.stages(), Columns::of(&named.family, wanted.language));
    let rounds = stages.iter().map(|stage| stage.round()).max().unwrap_or(0);
    let games = stages.iter().map(|stage| stage.event.cells_per_round()).max().unwrap_or(1);
    let (language, mut rows) = (wanted.language, Vec::new());
    for stage in stages {
        let crosstable = stage.event.crosstable();
        let mut lines = vec![0; crosstable.len()];
        (1..).zip(&crosstable).for_each(|(line, row)| lines[row.standing.entrant] = line);
        for (line, row) in (1_usize..).zip(crosstable) {
            let standing = StandingRow::new(named, stage, row.standing);
            if !wanted.has_school(standing.school.as_deref()) {
                continue;
            }
            let mut played = vec![Cell::Empty; rounds * games];
            for cell in &row.rounds {
                played[(cell.round - 1) * games + cell.game - 1] =
                    words(language, cell, &lines).into();
            }
            let cells = columns.cells(standing, played);
            rows.push((&**stage, [vec![line.into()], cells].concat()));
        }
    }
    let title = |column: usize| match games {
        1 => language.numbered(ROUND, column + 1),
        _ => [(ROUND, column / games), (GAME, column % games)]
            .map(|(word, at)| language.numbered(word, at + 1))
            .join(" · "),
    };
    let header = columns.titles((0..rounds * games).map(title).collect());
    named.sheet(
        language,
        CROSSTABLE,
        [language.titles([Word("Line", "Linha")]), header].concat(),
        rows,
    )
}

/// Such as `won v 7`. Words first, so that no spreadsheet takes a cell for a date or a sum.
fn words(language: Language, cell: &tournament::Cell, lines: &[usize]) -> String {
    let mut words = vec![language.say(match cell.outcome {
        Outcome::Open => Word("playing", "a jogar"),
        Outcome::Win => Word("won", "ganhou"),
        Outcome::SharedWin => Word("shared the win", "partilhou a vitória"),
        Outcome::Draw => Word("drew", "empatou"),
        Outcome::Loss => Word("lost", "perdeu"),
        Outcome::ForfeitWin => Word("won by forfeit", "ganhou por falta de comparência"),
        Outcome::ForfeitLoss => Word("forfeited", "não compareceu"),
        Outcome::AllocatedBye => Word("bye", "isento"),
        Outcome::HalfBye => Word("half-point bye", "dispensa com meio ponto"),
        Outcome::ZeroBye => Word("zero-point bye", "dispensa sem pontos"),
        Outcome::Rest => Word("rested", "folgou"),
        _ => Word("absent", "ausente"),
    })];
    words.extend((!cell.opponents.is_empty()).then(|| language.say(Word("v", "contra"))));
    words.extend(cell.opponents.iter().map(|&it| lines[it].to_string()));
    words.extend(cell.annulled.then(|| language.say(Word("(annulled)", "(anulada)"))));
    words.join(" ")
}
