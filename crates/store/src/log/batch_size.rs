//! Decides how many appends a commit waits for. A commit costs PostgreSQL as much as dozens of rows
//! do, so a busy node gains by gathering them. On a quiet one, nothing waits.
//!
//! Without it, 16 matches make a tenth fewer moves a second. See `docs/performance.md`.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use model::ids::MatchId;

pub const LONGEST_WAIT: Duration = Duration::from_millis(4);
/// A match counts as active for one to two of these.
const WINDOW: Duration = Duration::from_millis(20);
const FEWEST_TO_WAIT_FOR: usize = 8;

/// The matches that have written lately.
pub struct ActiveMatches {
    window_start: Instant,
    in_this_window: HashSet<MatchId>,
    in_last_window: usize,
}

impl ActiveMatches {
    pub fn new(now: Instant) -> Self {
        Self { window_start: now, in_this_window: HashSet::new(), in_last_window: 0 }
    }

    pub fn note(&mut self, matches: impl IntoIterator<Item = MatchId>) {
        self.in_this_window.extend(matches);
    }

    /// The batch worth waiting for: one from half of the active matches, so that one half plays while the other commits.
    pub fn batch_size(&mut self, now: Instant) -> usize {
        let age = now - self.window_start;
        if age >= WINDOW {
            self.in_last_window = if age < 2 * WINDOW { self.in_this_window.len() } else { 0 };
            self.in_this_window.clear();
            self.window_start = now;
        }
        match self.in_last_window.max(self.in_this_window.len()) {
            ..FEWEST_TO_WAIT_FOR => 1,
            active => active / 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;

    #[test]
    fn one_match_never_waits_however_fast_it_moves() {
        let (start, id) = (Instant::now(), Uuid::nil().into());
        let mut active = ActiveMatches::new(start);
        for step in 0..1_000 {
            assert_eq!(active.batch_size(start + WINDOW / 100 * step), 1);
            active.note([id]);
        }
    }

    #[test]
    fn many_active_matches_are_waited_for_until_they_go_quiet() {
        let start = Instant::now();
        let mut active = ActiveMatches::new(start);
        active.note((0..64).map(|number| Uuid::from_u128(number).into()));
        assert_eq!(
            [0, 1, 2].map(|windows| active.batch_size(start + WINDOW * windows)),
            [32, 32, 1]
        );

        active.note((0..64).map(|number| Uuid::from_u128(number).into()));
        assert_eq!(active.batch_size(start + WINDOW * 4), 1);
    }
}
