//! How far a pupil has come.

use crate::LEVELS;

/// With so many stars she goes up a level.
pub const STARS_IN_A_LEVEL: u8 = 4;

/// What she has made of one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    /// The puzzle's id.
    pub puzzle: String,
    /// The puzzle's level at the time.
    pub level: u8,
    /// She solved it before any wrong move, and without asking for the answer.
    pub is_right_first_time: bool,
    /// She has solved it, then or since.
    pub is_solved: bool,
}

/// Her level, which follows from how each puzzle went the first time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// From 1 to [`LEVELS`].
    pub level: u8,
    /// Towards the next level. Only the last level can have all [`STARS_IN_A_LEVEL`].
    pub stars: u8,
}

impl Progress {
    /// From her tries, oldest first. A success earns a star unless the puzzle was below her level,
    /// and a miss costs one unless it was above.
    pub fn after(tries: &[Try]) -> Self {
        Self::with_stars(tries.iter().fold(0, |stars, tried| {
            let level = Self::with_stars(stars).level;
            match tried.is_right_first_time {
                true if tried.level >= level => (stars + 1).min(LEVELS * STARS_IN_A_LEVEL),
                false if tried.level <= level => stars.saturating_sub(1),
                _ => stars,
            }
        }))
    }

    fn with_stars(stars: u8) -> Self {
        let levels_passed = (stars / STARS_IN_A_LEVEL).min(LEVELS - 1);
        Self { level: levels_passed + 1, stars: stars - levels_passed * STARS_IN_A_LEVEL }
    }
}
