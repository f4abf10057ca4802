//! A match's whole life: invitations, pairing, feeds, clocks, ratings and records.

#[path = "../support/mod.rs"]
mod support;

#[path = "../api/common.rs"]
#[expect(dead_code, reason = "only its checks are used here")]
mod common;
#[path = "../api/fixture.rs"]
mod fixture;

mod challenges;
mod clocks;
mod codes;
mod endings;
mod export;
mod feeds;
mod fixed_phases;
mod helpers;
mod lobbies;
mod move_clocks;
mod move_lists;
mod names;
mod pairing;
mod phases;
mod pictures;
mod presence;
mod ratings;
mod records;
mod retries;
mod take_backs;
mod watchers;
