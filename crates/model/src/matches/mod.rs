//! What a match is, and how commands change it.

mod attendance;
mod checkpoint;
mod clock;
mod command;
mod decide;
mod document;
mod event;
mod given_moves;
mod patch;
mod request;
mod setup;
mod starting_rules;
mod state;
mod stretch;
mod take_backs;
mod timeline;

pub use checkpoint::CHECKPOINT_EVERY;
pub use clock::{Moment, TimeControl};
pub use command::{
    Action, BotRequest, Command, JoinRequest, MoveRequest, Receipt, SeatChoice, SeatRequest,
    TakeBackRequest,
};
pub use decide::{Draft, Step};
pub use document::{Document, EventView, Names, PlayerView};
pub use event::{AbortReason, Entry, Event};
pub use patch::Patch;
pub use request::{NewMatch, Terms};
pub use setup::{Placement, Setup, Visibility};
pub use starting_rules::StartingRules;
pub use state::{Match, Status};
pub use stretch::Stretch;
pub use take_backs::standing_moves;
pub use timeline::Timeline;
