//! Whole events, driven through the public API.

mod attendance;
mod changes;
mod finals;
mod groups;
mod knockout;
mod quitters;
mod random;
mod refusals;
mod replay;
mod round_robin;
mod support;
mod swiss;
mod tables;
mod tiebreaks;
mod trf;
mod two_games;
mod undo;
