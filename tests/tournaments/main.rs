//! Tournaments, through the public API.
