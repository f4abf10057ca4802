//! The WebSockets that are open on this node, and what is written to them.

mod client;
mod frame;
mod message;
mod outbox;

pub use client::{Client, ClientId, Clients};
pub use frame::Closing;
pub use message::{Ack, Feed, Message};
pub use outbox::Outbox;
