//! What a match is, and how commands change it. Nothing here does I/O or reads a clock.

mod attendance;
mod clock;
mod command;
mod decide;
mod document;
mod event;
mod patch;
mod request;
mod state;
mod timeline;

pub use attendance::Placement;
pub use clock::{Moment, TimeControl};
pub use command::{
    Action, BotRequest, Command, JoinRequest, MoveRequest, Receipt, SeatChoice, SeatRequest,
};
pub use decide::{Draft, Step};
pub use document::{Document, EventView, Names, PlayerView};
pub use event::{AbortReason, Entry, Event, Setup, Visibility};
pub use patch::Patch;
pub use request::{NewMatch, Terms};
pub use state::{Match, Status};
pub use timeline::Timeline;
