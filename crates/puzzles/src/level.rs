//! What each level asks of a puzzle.

use std::ops::RangeInclusive;

/// The levels run from 1 to this.
pub const LEVELS: u8 = DEMANDS.len() as u8;

pub(crate) struct Demand {
    /// The sides of its boards.
    pub sides: RangeInclusive<u8>,
    /// The cells that the token can still reach.
    pub most_free: u32,
    /// The pupil's own moves in the solution.
    pub moves: RangeInclusive<u8>,
    /// One who guesses makes a winning move at every turn of the solution once in so many tries.
    pub least_odds: f64,
}

const DEMANDS: [Demand; 6] = [
    Demand { sides: 4..=6, most_free: 16, moves: 1..=2, least_odds: 3.0 },
    Demand { sides: 5..=6, most_free: 20, moves: 3..=3, least_odds: 6.0 },
    Demand { sides: 5..=7, most_free: 24, moves: 4..=4, least_odds: 12.0 },
    Demand { sides: 6..=7, most_free: 28, moves: 5..=5, least_odds: 24.0 },
    Demand { sides: 7..=7, most_free: 30, moves: 6..=6, least_odds: 48.0 },
    Demand { sides: 7..=7, most_free: 32, moves: 7..=8, least_odds: 96.0 },
];

impl Demand {
    pub fn of(level: u8) -> &'static Self {
        &DEMANDS[usize::from(level) - 1]
    }

    /// The opponent's moves within which every wrong first move must lose, so that the pupil can
    /// follow why.
    pub fn longest_refutation(&self) -> u8 {
        self.moves.end() + 2
    }
}
