//! A match's whole life: invitations, pairing, feeds, clocks, ratings and records.

#[path = "../support/mod.rs"]
mod support;

mod challenges;
mod clocks;
mod codes;
mod endings;
mod export;
mod feeds;
mod helpers;
mod lobbies;
mod move_lists;
mod names;
mod pairing;
mod phases;
mod presence;
mod ratings;
mod records;
mod retries;
