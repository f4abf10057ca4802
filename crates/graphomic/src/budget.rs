//! What a search may spend.

use std::fmt;

/// The limits of one call. The engine reads no clock, so a time limit is a [`watch`](Self::watch).
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_millis(500);
/// let in_time = |_nodes| Instant::now() < deadline;
/// let budget = graphomic::Budget::nodes(u64::MAX).watch(&in_time);
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Budget<'a> {
    nodes: u64,
    go_on: &'a (dyn Fn(u64) -> bool + Sync),
}

impl<'a> Budget<'a> {
    /// At most this many nodes. A node is one move tried out. Every search has a bound of its own
    /// as well, so `u64::MAX` is safe.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, go_on: &|_| true }
    }

    /// Reports the nodes spent so far before each node. The search stops once `go_on` returns
    /// `false`. A node can take from a microsecond to milliseconds, so only this bounds the time.
    pub fn watch(self, go_on: &'a (dyn Fn(u64) -> bool + Sync)) -> Self {
        Self { go_on, ..self }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Budget").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}

/// Counts a budget's nodes.
pub(crate) struct Meter<'a> {
    budget: Budget<'a>,
    spent: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &Budget<'a>, at_most: u64) -> Self {
        let budget = Budget { nodes: budget.nodes.min(at_most), ..*budget };
        Self { budget, spent: 0, stopped: false }
    }

    /// Asks for one node. The first refusal is final.
    pub fn take(&mut self) -> bool {
        self.stopped =
            self.stopped || self.spent >= self.budget.nodes || !(self.budget.go_on)(self.spent);
        self.spent += u64::from(!self.stopped);
        !self.stopped
    }

    pub fn has_refused(&self) -> bool {
        self.stopped
    }
}
