//! Matches in memory, and the clients who are told about them.

mod audience;
mod client;
mod commit;
pub mod feeds;
pub mod history;
pub mod lobby_list;
mod message;
mod outbox;
pub mod presence;
mod room;
mod rooms;

pub use client::{Client, ClientId, Clients};
pub use commit::{commit, spread_news};
pub use feeds::Feeds;
pub use lobby_list::LobbyList;
pub use message::{Ack, Feed, Message};
pub use outbox::{Closing, Outbox};
pub use room::{Confirmed, Watched};
pub use rooms::Rooms;
