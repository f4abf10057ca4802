//! Those who leave a round robin before half of it. Under FIDE's rules their games stay in the
//! crosstable, but count for nobody: otherwise it would matter who happened to meet them first.

use std::collections::BTreeSet;

use crate::{Cell, Format, Outcome, Tournament};

impl Tournament {
    pub(crate) fn quitters(&self, cells: &[Vec<Cell>]) -> BTreeSet<usize> {
        if !self.settings.annuls_quitters || self.settings.format != Format::RoundRobin {
            return BTreeSet::new();
        }
        let cycles = 1 + usize::from(self.settings.double);
        let scheduled = self.draw.len().saturating_sub(1) * cycles * self.settings.games;
        let has_quit = |&entrant: &usize| {
            let count =
                |is_so: fn(&Cell) -> bool| cells[entrant].iter().filter(|it| is_so(it)).count();
            let is_missed = |cell: &Cell| cell.outcome == Outcome::ForfeitLoss;
            let attended = count(Cell::was_attended);
            // Whoever just goes home is seldom withdrawn: their games are entered as forfeits.
            let latest = cells[entrant].iter().rfind(|it| it.was_attended() || is_missed(it));
            let has_gone =
                attended > 0 && latest.is_some_and(is_missed) && 2 * count(is_missed) > scheduled;
            has_gone || self.is_withdrawn(entrant) && 2 * attended < scheduled
        };
        self.draw.iter().copied().filter(has_quit).collect()
    }

    pub(crate) fn annul_quitters(&self, cells: &mut [Vec<Cell>]) {
        let quitters = self.quitters(cells);
        if quitters.is_empty() {
            return;
        }
        for (entrant, cells) in cells.iter_mut().enumerate() {
            let is_theirs = |cell: &&mut Cell| {
                cell.opponents.iter().any(|it| quitters.contains(it) || quitters.contains(&entrant))
            };
            for cell in cells.iter_mut().filter(is_theirs) {
                (cell.annulled, cell.parts, cell.points) = (true, 0, 0.0);
            }
        }
    }
}
