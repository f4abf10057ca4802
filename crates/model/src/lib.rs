//! What matches, tournaments and players are, and how requests change them.
//!
//! Nothing here does I/O or reads a clock. A command is judged against a value and the time that
//! it is given, and yields events with their [`effects::Effects`] for the store to commit.

#![expect(
    missing_docs,
    reason = "an inner crate, whose doc comments also become the API's descriptions"
)]

pub mod access;
pub mod analysis;
pub mod any_game;
pub mod bots;
pub mod championships;
pub mod codes;
pub mod cost;
pub mod effects;
pub mod games;
pub mod ids;
pub mod json;
pub mod lobbies;
pub mod matches;
pub mod outages;
pub mod pictures;
pub mod players;
pub mod prelude;
pub mod presence;
pub mod problem;
pub mod puzzles;
pub mod ratings;
pub mod records;
pub mod results;
pub mod time;
pub mod tournaments;

pub mod webhooks;
pub mod weighted_cache;
