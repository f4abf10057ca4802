//! Both games through HTTP and the socket, on one node.

#[path = "../support/mod.rs"]
mod support;

mod bad_input;
mod boards;
mod common;
mod constraints;
mod durability;
mod fixture;
mod fixture_coverage;
mod foresight;
mod games;
mod graphomic;
mod idempotency;
mod list_cost;
mod lobbies;
mod lobby_queue;
mod nomic;
mod puzzles;
mod readme;
mod reference;
mod refusals;
mod results;
mod slimetrail;
mod socket_requests;
mod solve;
mod stored_format;
mod subscriptions;
mod tokens;
mod vectors;
mod watch;
