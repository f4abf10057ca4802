//! Everything that the server asks of PostgreSQL, as typed functions.
//!
//! Each query is checked against the schema when it compiles. After changing one, or adding a
//! migration, run `scripts/describe-sql`. A failure is logged here, once, and returned as a problem.

#![expect(missing_docs, reason = "an inner crate, whose functions are named for their queries")]

pub mod access;
pub mod championships;
pub mod cluster;
mod columns;
mod database;
pub mod fair_play;
pub mod hints;
pub mod invitations;
pub mod listing;
mod log;
pub mod matches;
pub mod players;
mod prelude;
pub mod presence;
pub mod puzzles;
pub mod ratings;
pub mod results;
pub mod seeks;
pub mod tournaments;
pub mod webhooks;

pub use database::{Database, QUERY_TIMEOUT, RACED_CONSTRAINTS};
pub use log::{
    Appended, BulkAppend, CommitMetrics, Excerpt, LATEST, Log, Stall, StoredEvent, Tip, Wanted,
    save_checkpoints,
};
pub use sqlx::Error as DatabaseError;
