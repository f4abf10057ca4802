//! What a match is, and how commands change it.

mod attendance;
mod clock;
mod command;
mod decide;
mod document;
mod event;
mod patch;
mod request;
mod setup;
mod state;
mod timeline;

pub use clock::{Moment, TimeControl};
pub use command::{
    Action, BotRequest, Command, JoinRequest, MoveRequest, Receipt, SeatChoice, SeatRequest,
};
pub use decide::{Draft, Step};
pub use document::{Document, EventView, Names, PlayerView};
pub use event::{AbortReason, Entry, Event};
pub use patch::Patch;
pub use request::{NewMatch, Terms};
pub use setup::{Placement, Setup, Visibility};
pub use state::{Match, Status};
pub use timeline::Timeline;
