//! What a player would want to know before choosing a move, so that no client needs the rules.

mod firings;
mod unavailable;

pub use firings::{CrossedEdge, Forecast};
pub use unavailable::{Action, Unavailable};
