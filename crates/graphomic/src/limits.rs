//! The limits on a game's rules. Those on a graph itself are in `graph`.

pub(crate) const MIN_PLAYERS: usize = 2;
pub(crate) const MAX_PLAYERS: usize = 16;
pub(crate) const MAX_PHASES: u32 = 10_000;
pub(crate) const MAX_GRAPHS: usize = 2;
pub(crate) const MAX_ITEMS: usize = 64;

/// The most proposals in one game, where each item that one lists counts as another. With it, the
/// longest game still fits in a record.
pub(crate) const MAX_PROPOSALS: usize = 5_000;
/// The most items that the open proposals list together, since every state repeats them.
pub(crate) const MAX_PROPOSED_ITEMS: usize = 4 * MAX_ITEMS;

/// The highest target, price or value.
///
/// A phase moves a score by less than 10¹¹ (a flood of 10 × 2³¹, and 64 items at this limit), so
/// after 10,000 phases scores are still exact in an `i64`, and in a JSON reader's `f64` too.
pub(crate) const MAX_AMOUNT: i64 = 1_000_000_000;
