//! Backups of any database, private or not, made with PostgreSQL's own client programs.

mod client;
mod dump;
mod libpq_url;
mod restore;

pub use client::Client;
