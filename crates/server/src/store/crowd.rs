//! Decides when a commit waits for company. A commit costs PostgreSQL as much as dozens of rows
//! do, so a busy node gains by gathering them. On a quiet one, nothing waits.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::ids::MatchId;

pub const LONGEST_WAIT: Duration = Duration::from_millis(4);
/// A match counts as part of the crowd for one to two of these.
const WINDOW: Duration = Duration::from_millis(20);
const SMALLEST_CROWD: usize = 8;

/// The matches that have written lately.
pub struct Crowd {
    window_start: Instant,
    in_this_window: HashSet<MatchId>,
    in_last_window: usize,
}

impl Crowd {
    pub fn new(now: Instant) -> Self {
        Self { window_start: now, in_this_window: HashSet::new(), in_last_window: 0 }
    }

    pub fn note(&mut self, matches: impl IntoIterator<Item = MatchId>) {
        self.in_this_window.extend(matches);
    }

    /// The batch worth waiting for: half the crowd, so that one half plays while the other commits.
    pub fn quorum(&mut self, now: Instant) -> usize {
        let age = now - self.window_start;
        if age >= WINDOW {
            self.in_last_window = if age < 2 * WINDOW { self.in_this_window.len() } else { 0 };
            self.in_this_window.clear();
            self.window_start = now;
        }
        match self.in_last_window.max(self.in_this_window.len()) {
            ..SMALLEST_CROWD => 1,
            crowd => crowd / 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_match_never_waits_however_fast_it_moves() {
        let (start, id) = (Instant::now(), MatchId::generate());
        let mut crowd = Crowd::new(start);
        for step in 0..1_000 {
            assert_eq!(crowd.quorum(start + WINDOW / 100 * step), 1);
            crowd.note([id]);
        }
    }

    #[test]
    fn a_crowd_is_waited_for_until_it_goes_quiet() {
        let start = Instant::now();
        let mut crowd = Crowd::new(start);
        crowd.note((0..64).map(|_| MatchId::generate()));
        assert_eq!([0, 1, 2].map(|windows| crowd.quorum(start + WINDOW * windows)), [32, 32, 1]);

        crowd.note((0..64).map(|_| MatchId::generate()));
        assert_eq!(crowd.quorum(start + WINDOW * 4), 1);
    }
}
