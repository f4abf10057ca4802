//! The WebSockets that are open on this node, and what is written to them.

mod client;
mod frame;
mod message;
mod outbox;
mod unsent;

pub use client::{Client, ClientId, Clients, Watching};
pub use frame::{Closing, Frame};
pub use message::{Ack, Feed, Message};
pub use outbox::Outbox;
