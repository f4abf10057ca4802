//! Tournaments. Each is a log of changes, which replays into the `tournament` crate's value and
//! doubles as the audit trail. An entrant is a player, so the log holds ids and no names.

mod absentees;
mod change;
pub mod decide;
mod draft;
mod effects;
mod family;
pub mod invitations;
mod namesakes;
mod no_shows;
pub mod reports;
mod request;
mod section;
mod state;
mod tables;
mod warnings;

pub use absentees::Absentees;
pub use change::{Change, Entry, Options, Play, TournamentSetup};
pub use draft::{CalledOff, Draft};
pub use effects::TournamentEffects;
pub use family::Family;
pub use namesakes::{NewEntrant, Repeats};
pub use request::{Adjustments, NewTournament, Shape};
pub use section::Section;
pub use state::{State, Status};
pub use warnings::Warning;
