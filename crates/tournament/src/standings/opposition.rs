//! The tie-breaks made of opponents' scores, with FIDE's rules for unplayed rounds (C.07, article 16).

use crate::cells::score;
use crate::points::{POINT, Parts, share};
use crate::{Cell, Format, Outcome, Settings};

pub(super) struct Opposition<'a> {
    cells: &'a [Vec<Cell>],
    swiss: bool,
    /// What a draw is worth at a full table.
    draw: Parts,
    /// Each entrant's score as it counts for their opponents.
    adjusted: Vec<Parts>,
}

/// What one round adds to an entrant's tie-breaks.
struct Contribution {
    /// The opponents' mean score, in parts of a part so that it is exact.
    strength: Parts,
    scored: Parts,
    stayed_away: bool,
}

impl<'a> Opposition<'a> {
    pub fn new(settings: &Settings, cells: &'a [Vec<Cell>]) -> Self {
        let (swiss, draw) = (settings.format == Format::Swiss, share(settings.table_size));
        let adjust =
            |cells: &[Cell]| if swiss { adjusted_score(cells, draw) } else { score(cells) };
        Self { cells, swiss, draw, adjusted: cells.iter().map(|cells| adjust(cells)).collect() }
    }

    pub fn buchholz(&self, entrant: usize) -> Parts {
        self.contributions(entrant).map(|round| round.strength).sum()
    }

    pub fn cut_1(&self, entrant: usize) -> Parts {
        self.without_least(entrant).iter().sum()
    }

    pub fn median(&self, entrant: usize) -> Parts {
        let kept = self.without_least(entrant);
        kept.iter().sum::<Parts>() - kept.iter().max().unwrap_or(&0)
    }

    pub fn sonneborn_berger(&self, entrant: usize) -> Parts {
        self.contributions(entrant).map(|round| round.strength * round.scored).sum()
    }

    /// A round that the entrant chose to miss is cut before any other.
    fn without_least(&self, entrant: usize) -> Vec<Parts> {
        let mut rounds: Vec<_> = self.contributions(entrant).collect();
        rounds.sort_by_key(|round| (!round.stayed_away, round.strength));
        rounds.iter().skip(1).map(|round| round.strength).collect()
    }

    fn contributions(&self, entrant: usize) -> impl Iterator<Item = Contribution> {
        let cells = &self.cells[entrant];
        let dummy = score(cells) * POINT;
        cells.iter().filter(|cell| cell.outcome != Outcome::Open).filter_map(move |cell| {
            let strength = match self.mean_score(&cell.opponents) {
                // Where pairings do not depend on results, a forfeit counts as a game.
                Some(mean) if cell.was_played() || !self.swiss => mean,
                Some(mean) => dummy.min(mean),
                None if self.swiss => dummy.min(self.draw * cells.len() as Parts * POINT),
                None => return None,
            };
            let stayed_away = self.swiss && stayed_away(cell);
            Some(Contribution { strength, scored: cell.parts, stayed_away })
        })
    }

    fn mean_score(&self, opponents: &[usize]) -> Option<Parts> {
        let total: Parts = opponents.iter().map(|&opponent| self.adjusted[opponent]).sum();
        (!opponents.is_empty()).then(|| total * share(opponents.len()))
    }
}

/// FIDE's "voluntary unplayed round".
fn stayed_away(cell: &Cell) -> bool {
    use Outcome::{Absent, ForfeitLoss, HalfBye, ZeroBye};
    matches!(cell.outcome, Absent | ForfeitLoss | HalfBye | ZeroBye)
}

/// The score, with a draw for each unpaired round since the entrant last turned up.
fn adjusted_score(cells: &[Cell], draw: Parts) -> Parts {
    let gone = cells.iter().rposition(|cell| !stayed_away(cell)).map_or(0, |last| last + 1);
    let since =
        cells[gone..].iter().map(|cell| if cell.table.is_none() { draw } else { cell.parts });
    score(&cells[..gone]) + since.sum::<Parts>()
}
