//! What a search may spend.

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// How many lookups are allowed after a stop: enough for every move on a grid, several times over.
const LATE_LOOKUPS: u64 = 64;

type Watcher<'a> = &'a (dyn Fn(u64) -> bool + Sync);

/// The limits of one call. The engine reads no clock, so a time limit is a [`watch`](Self::watch).
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(1);
/// let in_time = |_nodes| Instant::now() < deadline;
/// let budget = slimetrail::Budget::nodes(2_000_000).memory(32 << 20).watch(&in_time);
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Budget<'a> {
    pub(super) nodes: u64,
    pub(super) memory: usize,
    pub(super) threads: usize,
    pub(super) book: bool,
    pub(super) guesses: bool,
    watcher: Option<Watcher<'a>>,
}

impl<'a> Budget<'a> {
    /// At most this many nodes, on the calling thread, in 16 MiB, with the opening book.
    /// A node is one listing of a position's moves.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, memory: 16 << 20, threads: 1, book: true, guesses: true, watcher: None }
    }

    /// The most bytes for remembering positions. Too few make a search slower, never wrong.
    /// On a large board, `best` takes up to 12 MiB more for its tree.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The number of threads, the caller's included. Only one thread gives repeatable node counts
    /// and choices between equal moves.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Searches without the opening book.
    pub fn without_book(self) -> Self {
        Self { book: false, ..self }
    }

    /// Spends every node on solving. Where that fails, `best` then only heads for its goal, which
    /// shows what its tree search is worth.
    pub fn without_guesses(self) -> Self {
        Self { guesses: false, ..self }
    }

    /// Has every thread report the nodes spent so far, at short intervals. The search stops once
    /// `go_on` returns `false`. Nodes on large boards are slow, so only this bounds the time.
    pub fn watch(self, go_on: &'a (dyn Fn(u64) -> bool + Sync)) -> Self {
        Self { watcher: Some(go_on), ..self }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { nodes, memory, threads, book, .. } = self;
        let mut fields = formatter.debug_struct("Budget");
        fields.field("nodes", nodes).field("memory", memory).field("threads", threads);
        fields.field("book", book).finish_non_exhaustive()
    }
}

/// Hands out a budget's nodes in batches, so that threads seldom contend for the counter.
pub(super) struct Meter<'a> {
    watcher: Option<Watcher<'a>>,
    limit: u64,
    spent: AtomicU64,
    stopped: AtomicBool,
    late_lookups: AtomicU64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &Budget<'a>) -> Self {
        let (watcher, limit) = (budget.watcher, budget.nodes);
        Self { watcher, limit, spent: 0.into(), stopped: false.into(), late_lookups: 0.into() }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn is_exhausted(&self) -> bool {
        self.stopped.load(Relaxed) || self.spent() >= self.limit
    }

    /// Asks the watcher whether to stop. Once it has said so, it is not asked again.
    pub fn must_stop(&self) -> bool {
        if !self.stopped.load(Relaxed) && self.watcher.is_some_and(|go_on| !go_on(self.spent())) {
            self.stopped.store(true, Relaxed);
        }
        self.stopped.load(Relaxed)
    }

    /// Whether one more position may be looked up outside a search. A few are allowed after a stop,
    /// to pick a sound move from what was found. The cap keeps a vertex with a thousand neighbours
    /// from overrunning the time limit.
    pub fn allows_a_lookup(&self) -> bool {
        !self.must_stop() || self.late_lookups.fetch_add(1, Relaxed) < LATE_LOOKUPS
    }

    /// Grants up to `batch` nodes, as long as the total stays within `until`.
    pub fn take(&self, batch: u64, until: u64) -> u64 {
        if self.must_stop() {
            return 0;
        }
        let grant = |spent| batch.min(until.min(self.limit).saturating_sub(spent));
        let before = self.spent.fetch_update(Relaxed, Relaxed, |spent| Some(spent + grant(spent)));
        before.map_or(0, grant)
    }

    pub fn give_back(&self, unused: u64) {
        self.spent.fetch_sub(unused, Relaxed);
    }
}
