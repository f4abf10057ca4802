//! Tournaments. Each is a log of changes, which replays into the `tournament` crate's value and
//! doubles as the audit trail. An entrant is a player, so the log holds ids and no names.

pub mod attendance;
mod change;
mod draft;
mod ledger;
pub mod listing;
pub mod operations;
mod refusal;
pub mod reports;
mod request;
mod state;
pub mod upkeep;
pub mod watchers;

pub use change::Entry;
pub use ledger::{Family, Ledger, read};
pub use request::{Adjustments, NewTournament, Shape};
pub use state::Status;
