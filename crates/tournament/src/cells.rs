//! What each round was for each entrant. Standings and pairings are worked out from these.

use serde::Serialize;

use crate::points::{POINT, Parts, ratio, share};
use crate::series::Series;
use crate::{ByeKind, Format, Tournament};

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

/// One entrant's game, or their round without one. In a knockout it is their whole pairing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    /// The round's number.
    pub round: usize,
    /// 1, or 2 for a pairing's second game.
    pub game: usize,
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
    /// Whether it counts for nobody, since one of its players quit a round robin early.
    pub annulled: bool,
    #[serde(skip)]
    pub(crate) parts: Parts,
}

impl Cell {
    fn absent(round: usize, game: usize) -> Self {
        let (outcome, opponents) = (Outcome::Absent, Vec::new());
        Self {
            round,
            game,
            outcome,
            points: 0.0,
            table: None,
            seat: None,
            opponents,
            annulled: false,
            parts: 0,
        }
    }

    fn set(&mut self, (outcome, parts): (Outcome, Parts)) {
        (self.outcome, self.parts, self.points) = (outcome, parts, ratio(parts, POINT));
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
    /// Every cell as it counts, by entrant and then in order of play.
    pub(crate) fn cells(&self) -> Vec<Vec<Cell>> {
        let mut cells = self.cells_as_played();
        self.annul_quitters(&mut cells);
        cells
    }

    /// How many [`Cell`]s an entrant has for a round. A knockout ranks by how far one got, so a
    /// pairing there is one cell, worth one point however it was won.
    pub fn cells_per_round(&self) -> usize {
        if self.settings.format == Format::Knockout { 1 } else { self.settings.games }
    }

    pub(crate) fn cells_as_played(&self) -> Vec<Vec<Cell>> {
        let each = self.cells_per_round();
        let absent =
            (0..self.rounds.len() * each).map(|at| Cell::absent(at / each + 1, at % each + 1));
        let mut cells = vec![Vec::from_iter(absent); self.entrants.len()];
        for (start, round) in (0..).step_by(each).zip(&self.rounds) {
            for bye in &round.byes {
                let worth = match bye.kind {
                    ByeKind::Allocated => (Outcome::AllocatedBye, POINT),
                    ByeKind::Rest => (Outcome::Rest, 0),
                    ByeKind::Half => (Outcome::HalfBye, share(self.settings.table_size)),
                    ByeKind::Zero => (Outcome::ZeroBye, 0),
                };
                cells[bye.entrant][start..start + each].iter_mut().for_each(|cell| cell.set(worth));
            }
            for (first, series) in self.pairings(round) {
                for (game, table) in series.games().take(each) {
                    for (seat, &entrant) in table.entrants.iter().enumerate() {
                        let cell = &mut cells[entrant][start + game];
                        cell.set(match series.tables.len() == each {
                            true => outcome_of_game(series, game, seat),
                            false => outcome_of_pairing(series, entrant),
                        });
                        (cell.table, cell.seat) = (Some(first + game), Some(seat));
                        cell.opponents.extend(table.entrants.iter().filter(|&&it| it != entrant));
                    }
                }
            }
        }
        for &(round, entrant) in &self.missed_byes {
            let (bye, later) = cells[entrant][(round - 1) * each..].split_at_mut(each);
            if bye[0].outcome == Outcome::AllocatedBye && !later.iter().any(Cell::was_attended) {
                bye.iter_mut().for_each(|cell| cell.set((Outcome::Absent, 0)));
            }
        }
        cells
    }
}

fn outcome_of_game(series: Series, game: usize, seat: usize) -> (Outcome, Parts) {
    let table = &series.tables[game];
    let Some(result) = table.result.as_ref().filter(|_| !series.is_open(game)) else {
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

fn outcome_of_pairing(series: Series, entrant: usize) -> (Outcome, Parts) {
    let was_played = series.games().flat_map(|(_, table)| &table.result).any(|it| !it.forfeit);
    match (series.winner() == Some(entrant), was_played) {
        _ if series.open_games() > 0 => (Outcome::Open, 0),
        (true, true) => (Outcome::Win, POINT),
        (true, false) => (Outcome::ForfeitWin, POINT),
        (false, true) => (Outcome::Loss, 0),
        (false, false) => (Outcome::ForfeitLoss, 0),
    }
}
