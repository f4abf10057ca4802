//! Time limits that keep a player who is not there from holding up the others: for the first move
//! of a tournament game, and for every move where no clock would end the wait.

use super::Match;
use crate::time::Time;

/// A match in which nobody moves in this many phases in a row is given up.
const MOST_IDLE_PHASES: u32 = 10;

impl Match {
    /// Whether the server, at this phase's deadline, stops playing on for players who have all gone.
    /// Where there is a time limit for a move, that ends the wait instead.
    pub(super) fn is_deserted(&self) -> bool {
        let has_limit = self.setup.tournament.is_some() || self.setup.move_limit_ms.is_some();
        let phase = self.game.phase().filter(|_| !has_limit);
        phase.is_some_and(|phase| phase >= self.last_active_phase + MOST_IDLE_PHASES)
    }

    /// Starts the wait for each seat on turn that has a time limit and is not waited for yet.
    pub(super) fn expect_seats(&mut self) {
        let later_limit = self.setup.move_limit_ms;
        let first_limit = self.setup.tournament.map(|table| table.no_show_ms).or(later_limit);
        if first_limit.is_none() || self.status.is_over() {
            return;
        }
        // A flag that falls before a first move is a no-show too.
        let flag = self.clock.as_ref().and_then(|clock| clock.running.and(clock.deadline));
        for (number, seat) in self.seats.iter_mut().enumerate() {
            let limit = if seat.has_moved { later_limit } else { first_limit };
            let due = limit.map(|ms| self.updated_at + ms);
            if self.to_move.contains(&number) {
                seat.expected_by = seat.expected_by.or(due.map(|due| flag.unwrap_or(due).min(due)));
            } else if seat.has_moved && self.clock.is_none() {
                // Another's move took its turn away, as when a bonus is lost.
                seat.expected_by = None;
            }
        }
    }

    fn awaited(&self, seat: usize) -> Option<Time> {
        self.seats[seat].expected_by.filter(|_| !self.seats[seat].has_resigned)
    }

    /// When a seat on turn is out for not moving.
    pub fn no_show_at(&self) -> Option<Time> {
        self.to_move.iter().filter_map(|&seat| self.awaited(seat)).min()
    }

    /// The seats that had let their time to move pass by then.
    pub fn seats_absent(&self, at: Time) -> Vec<usize> {
        (0..self.seats.len())
            .filter(|&seat| self.awaited(seat).is_some_and(|by| by <= at))
            .collect()
    }

    /// The others that are still in the game.
    pub fn seats_present(&self, at: Time) -> Vec<usize> {
        let absent = self.seats_absent(at);
        let is_present = |seat: &usize| !self.seats[*seat].has_resigned && !absent.contains(seat);
        (0..self.seats.len()).filter(is_present).collect()
    }
}
