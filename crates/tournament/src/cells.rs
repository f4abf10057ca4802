//! What each round was for each entrant. Standings and pairings are worked out from these.

use serde::Serialize;

use crate::points::{POINT, Parts, ratio, share};
use crate::{ByeKind, Table, Tournament};

/// How a round went for one entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = RoundOutcome))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The table has no result, or is undecided.
    Open,
    /// Won alone.
    Win,
    /// Won together with others.
    SharedWin,
    /// Nobody won.
    Draw,
    /// Others won, or drew without them.
    Loss,
    /// Turned up for a game that went unplayed.
    ForfeitWin,
    /// Did not turn up.
    ForfeitLoss,
    /// Was given a bye worth a win.
    AllocatedBye,
    /// Asked for a bye worth a draw.
    HalfBye,
    /// Asked for a bye worth nothing.
    ZeroBye,
    /// Sat out a round of an odd round robin.
    Rest,
    /// Had not entered, had withdrawn, was knocked out, or was away for their bye.
    Absent,
}

/// One entrant's round.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    /// How it went.
    pub outcome: Outcome,
    /// The points that it gave.
    pub points: f64,
    /// The number of the table, if there was one.
    pub table: Option<usize>,
    /// The seat at that table.
    pub seat: Option<usize>,
    /// The others at that table, in seat order.
    pub opponents: Vec<usize>,
    #[serde(skip)]
    pub(crate) parts: Parts,
}

impl Cell {
    fn unseated(outcome: Outcome, parts: Parts) -> Self {
        let points = ratio(parts, POINT);
        Self { outcome, points, table: None, seat: None, opponents: Vec::new(), parts }
    }

    /// Whether a game was played to its end.
    pub(crate) fn was_played(&self) -> bool {
        matches!(self.outcome, Outcome::Win | Outcome::SharedWin | Outcome::Draw | Outcome::Loss)
    }

    pub(crate) fn was_attended(&self) -> bool {
        self.was_played() || self.outcome == Outcome::ForfeitWin
    }
}

pub(crate) fn score(cells: &[Cell]) -> Parts {
    cells.iter().map(|cell| cell.parts).sum()
}

impl Tournament {
    /// Every cell, by entrant and then round.
    pub(crate) fn cells(&self) -> Vec<Vec<Cell>> {
        let absent = vec![Cell::unseated(Outcome::Absent, 0); self.rounds.len()];
        let mut cells = vec![absent; self.entrants.len()];
        for (at, round) in self.rounds.iter().enumerate() {
            for bye in &round.byes {
                let (outcome, parts) = match bye.kind {
                    ByeKind::Allocated => (Outcome::AllocatedBye, POINT),
                    ByeKind::Rest => (Outcome::Rest, 0),
                    ByeKind::Half => (Outcome::HalfBye, share(self.settings.table_size)),
                    ByeKind::Zero => (Outcome::ZeroBye, 0),
                };
                cells[bye.entrant][at] = Cell::unseated(outcome, parts);
            }
            for (number, table) in (1..).zip(&round.tables) {
                for (seat, &entrant) in table.entrants.iter().enumerate() {
                    let (outcome, parts) = self.outcome_at(table, seat);
                    let others = table.entrants.iter().copied().filter(|&other| other != entrant);
                    cells[entrant][at] = Cell {
                        table: Some(number),
                        seat: Some(seat),
                        opponents: others.collect(),
                        ..Cell::unseated(outcome, parts)
                    };
                }
            }
        }
        for &(round, entrant) in &self.missed_byes {
            let (cell, later) = cells[entrant][round - 1..].split_at_mut(1);
            if cell[0].outcome == Outcome::AllocatedBye && !later.iter().any(Cell::was_attended) {
                cell[0] = Cell::unseated(Outcome::Absent, 0);
            }
        }
        cells
    }

    fn outcome_at(&self, table: &Table, seat: usize) -> (Outcome, Parts) {
        let Some(result) = table.result.as_ref().filter(|_| !self.is_open(table)) else {
            return (Outcome::Open, 0);
        };
        match (result.forfeit, result.winners.contains(&seat), result.winners.len()) {
            (true, true, winners) => (Outcome::ForfeitWin, share(winners)),
            (true, false, _) => (Outcome::ForfeitLoss, 0),
            (false, true, 1) => (Outcome::Win, POINT),
            (false, true, winners) => (Outcome::SharedWin, share(winners)),
            (false, false, 0) if !result.out.contains(&seat) => {
                (Outcome::Draw, share(table.entrants.len() - result.out.len()))
            }
            (false, false, _) => (Outcome::Loss, 0),
        }
    }
}
