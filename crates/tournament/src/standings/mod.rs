//! Ranking, by points and then by each tie-break in turn.

mod direct_encounter;
mod opposition;

use std::cmp::Reverse;

use serde::Serialize;

use crate::cells::score;
use crate::points::{POINT, Parts, ratio};
use crate::{Cell, Format, Tiebreak, Tournament, pairing};
use opposition::Opposition;

/// One entrant's place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Entrants whom nothing separates share a rank, and the next ranks are skipped.
    pub rank: usize,
    /// The entrant's index.
    pub entrant: usize,
    /// The score.
    pub points: f64,
    /// The value of each tie-break, in the order of the settings.
    pub tiebreaks: Vec<(Tiebreak, f64)>,
    /// How many games they turned up for. A knockout's pairing counts as one.
    pub played: usize,
    /// Whether they quit a round robin before half of it. They then rank last, with nothing.
    pub annulled: bool,
}

impl Tournament {
    /// Every entrant in rank order, and by seed within a shared rank. An open game counts for nothing.
    ///
    /// ```
    /// use tournament::{Entrant, Pairing, Settings, TableResult, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// for name in ["Ana", "Rui"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// event.add_round(&Pairing { tables: vec![vec![0, 1]], byes: vec![] })?;
    /// event.set_result(1, 1, TableResult::win(1))?;
    ///
    /// let places = event.standings().into_iter().map(|it| (it.rank, it.entrant, it.points));
    /// assert_eq!(Vec::from_iter(places), [(1, 1, 1.0), (2, 0, 0.0)]);
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn standings(&self) -> Vec<Standing> {
        self.standings_from(&self.cells())
    }

    pub(crate) fn standings_from(&self, cells: &[Vec<Cell>]) -> Vec<Standing> {
        let scores: Vec<_> = cells.iter().map(|cells| score(cells)).collect();
        let mut ties = vec![self.by_seed(0..cells.len())];
        let quitters = self.quitters(cells);
        separate(&mut ties, |entrant| (quitters.contains(&entrant), Reverse(scores[entrant])));
        if self.settings.format == Format::Knockout {
            let mut out = vec![true; cells.len()];
            for entrant in pairing::knockout::contenders(self) {
                // Whoever was away for their bye goes on, but leads nobody until they come.
                out[entrant] = self.missed_byes.contains(&(self.rounds.len(), entrant));
            }
            separate(&mut ties, |entrant| out[entrant]);
        }

        let opposition = Opposition::new(&self.settings, cells);
        let mut columns = Vec::new();
        for &tiebreak in &self.settings.tiebreaks {
            let each = |value: &dyn Fn(usize) -> Parts| (0..cells.len()).map(value).collect();
            let (values, unit): (Vec<Parts>, _) = match tiebreak {
                Tiebreak::Buchholz => (each(&|e| opposition.buchholz(e)), POINT.pow(2)),
                Tiebreak::BuchholzCut1 => (each(&|e| opposition.cut_1(e)), POINT.pow(2)),
                Tiebreak::BuchholzMedian => (each(&|e| opposition.median(e)), POINT.pow(2)),
                Tiebreak::SonnebornBerger => {
                    (each(&|e| opposition.sonneborn_berger(e)), POINT.pow(3))
                }
                Tiebreak::Wins => (each(&|e| wins(&cells[e])), 1),
                Tiebreak::ProgressiveScore => (each(&|e| progressive_score(&cells[e])), POINT),
                Tiebreak::DirectEncounter => {
                    (direct_encounter::places(self.settings.format, cells, &ties), 1)
                }
            };
            if tiebreak == Tiebreak::DirectEncounter {
                separate(&mut ties, |entrant| values[entrant]);
            } else {
                separate(&mut ties, |entrant| Reverse(values[entrant]));
            }
            columns.push((tiebreak, values, unit));
        }

        let mut standings = Vec::with_capacity(cells.len());
        for tie in ties {
            let rank = standings.len() + 1;
            standings.extend(tie.into_iter().map(|entrant| {
                let tiebreaks = (columns.iter())
                    .map(|(tiebreak, values, unit)| (*tiebreak, ratio(values[entrant], *unit)))
                    .collect();
                Standing {
                    rank,
                    entrant,
                    points: ratio(scores[entrant], POINT),
                    tiebreaks,
                    played: cells[entrant].iter().filter(|cell| cell.was_attended()).count(),
                    annulled: quitters.contains(&entrant),
                }
            }));
        }
        standings
    }
}

/// Splits each set of tied entrants by a key, lowest first.
fn separate<K: Ord>(ties: &mut Vec<Vec<usize>>, key: impl Fn(usize) -> K) {
    for mut tie in std::mem::take(ties) {
        tie.sort_by_key(|&entrant| key(entrant));
        ties.extend(tie.chunk_by(|&a, &b| key(a) == key(b)).map(<[usize]>::to_vec));
    }
}

fn wins(cells: &[Cell]) -> Parts {
    cells.iter().filter(|cell| cell.parts == POINT).count() as Parts
}

fn progressive_score(cells: &[Cell]) -> Parts {
    (1..=cells.len()).map(|rounds| score(&cells[..rounds])).sum()
}
