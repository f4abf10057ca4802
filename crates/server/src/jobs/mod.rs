//! What a node does unasked.

mod chores;
mod dispatch;
mod timers;

pub use chores::Chores;
pub use dispatch::Dispatcher;
pub use timers::Timers;
