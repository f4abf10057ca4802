//! How long a computation can take, so that its caller can choose where to run it.

/// Each cost has a queue of its own, so that a move never waits behind a long replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// Cheaper than a trip to another thread.
    Trivial,
    /// Milliseconds: a move on a large table.
    Short,
    /// Up to seconds: a replay or an import.
    Long,
}
