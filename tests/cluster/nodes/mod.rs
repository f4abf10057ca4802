//! Several nodes on one database.

mod listening;
mod sharing;
mod starting;
mod tokens;
