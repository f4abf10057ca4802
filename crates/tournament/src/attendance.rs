//! Points that come without a game, which only those who are there may keep.

use crate::{Cell, Error, Outcome, TableResult, Tournament};

/// A point that an entrant got in the latest round without playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FreePoint {
    /// Who got it.
    pub entrant: usize,
    /// The table that their opponent forfeited, or `None` for a bye.
    pub table: Option<usize>,
    /// Whether they turned up for their last game before it; `None` if they have had none.
    pub attended_before: Option<bool>,
}

impl Tournament {
    /// The allocated byes and the forfeit wins of the latest round.
    pub fn free_points(&self) -> Vec<FreePoint> {
        let free_point = |(entrant, cells): (usize, Vec<Cell>)| {
            let (latest, earlier) = cells.split_last()?;
            let last_game = earlier.iter().rfind(|cell| cell.table.is_some());
            let attended_before = last_game.map(Cell::was_attended);
            matches!(latest.outcome, Outcome::AllocatedBye | Outcome::ForfeitWin)
                .then_some(FreePoint { entrant, table: latest.table, attended_before })
        };
        self.cells().into_iter().enumerate().filter_map(free_point).collect()
    }

    /// The forfeit that settles an undecided table, if withdrawals have left it one contender or none.
    pub fn result_by_withdrawal(&self, round: usize, table: usize) -> Option<TableResult> {
        let table = self.table(round, table).ok().filter(|table| self.is_open(table))?;
        let TableResult { winners, out, .. } = table.result.as_ref()?;
        let contends = |seat: &usize| match winners.is_empty() {
            true => !out.contains(seat),
            false => winners.contains(seat),
        };
        let mut left: Vec<_> = (0..table.entrants.len()).filter(contends).collect();
        left.retain(|&seat| !self.is_withdrawn(table.entrants[seat]));
        (left.len() < 2).then(|| TableResult::forfeit(left))
    }

    /// Notes that the holder of an allocated bye was away. The bye then scores nothing, unless they
    /// turn up for a later game. In a knockout they go on all the same.
    pub fn miss_bye(&mut self, entrant: usize, round: usize) -> Result<(), Error> {
        self.entrant(entrant)?;
        if self.round(round)?.allocated_byes().all(|holder| holder != entrant) {
            return Err(Error::ByeNotRequested { name: self.name(entrant), round });
        }
        self.missed_byes.insert((round, entrant));
        Ok(())
    }
}
