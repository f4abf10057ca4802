//! Who took part in a rated match, and in which place.

use std::cmp::Ordering;

/// The rank of a seat that won. In a draw nobody has it.
const WINNER: i16 = 1;
/// The rank of a seat that played to the end without winning. Those who gave up come after.
const SURVIVOR: i16 = 2;

/// Each seat's rank.
pub struct Places(Vec<i16>);

/// What the seats did with their turns.

pub struct Turns {
    /// The seats that made a move of their own.
    pub moved: Vec<i32>,
    /// The seats for which the server had to move.
    pub forced: Vec<i32>,
}

impl Places {
    pub fn new(ranks: Vec<i16>) -> Self {
        Self(ranks)
    }

    pub fn has_won(&self, seat: usize) -> bool {
        self.0[seat] == WINNER
    }

    pub fn has_lost(&self, seat: usize) -> bool {
        self.0[seat] > if self.0.contains(&WINNER) { WINNER } else { SURVIVOR }
    }

    /// `Less` if the seat came ahead of the other.
    pub fn compare(&self, seat: usize, other: usize) -> Ordering {
        self.0[seat].cmp(&self.0[other])
    }

    /// The seats that took part, and their places among themselves. None if they had no contest.
    pub fn among_players(&self, turns: &Turns) -> Option<(Vec<usize>, Self)> {
        let took_part = |&seat: &usize| {
            // A match can be won before the winner's first turn.
            turns.moved.contains(&(seat as i32))
                || (self.has_won(seat) && !turns.forced.contains(&(seat as i32)))
        };
        let seats: Vec<_> = (0..self.0.len()).filter(took_part).collect();
        let among = Self(seats.iter().map(|&seat| self.0[seat]).collect());
        let is_contest =
            seats.len() > 1 && among.sides() == self.sides() && !turns.moved.is_empty();
        is_contest.then_some((seats, among))
    }

    /// Whether any seat won, and whether any seat did not.
    fn sides(&self) -> (bool, bool) {
        (self.0.contains(&WINNER), self.0.iter().any(|&rank| rank != WINNER))
    }
}
