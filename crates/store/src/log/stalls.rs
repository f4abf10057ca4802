//! Commits of moves that are late or have failed. The heartbeat reports them, since its own commit
//! can succeed where theirs cannot, as on a full disk.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// A commit that takes longer is late.
pub const LONGEST_COMMIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub struct Stall {
    pub since: Instant,
    pub has_failed: bool,
}

#[derive(Clone, Default)]
pub struct Stalls(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    under_way_since: Option<Instant>,
    unreported: Option<Stall>,
}

impl Stalls {
    pub(super) fn begin_commit(&self, oldest_queued: Instant) {
        self.0.lock().under_way_since = Some(oldest_queued);
    }

    pub(super) fn end_commit(&self, has_failed: bool) {
        let mut state = self.0.lock();
        let Some(since) = state.under_way_since.take() else { return };
        if has_failed || since.elapsed() > LONGEST_COMMIT {
            let stall = state.unreported.get_or_insert(Stall { since, has_failed });
            stall.has_failed |= has_failed;
        }
    }

    pub fn current(&self) -> Option<Stall> {
        let state = self.0.lock();
        let late = state.under_way_since.filter(|since| since.elapsed() > LONGEST_COMMIT);
        state.unreported.or(late.map(|since| Stall { since, has_failed: false }))
    }

    /// Forgets what [`Self::current`] gave, unless more has happened since.
    pub fn mark_reported(&self, stall: Option<Stall>) {
        self.0.lock().unreported.take_if(|unreported| Some(*unreported) == stall);
    }
}
