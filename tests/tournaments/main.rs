//! Tournaments, from a roster to the final standings, and webhooks.

#[path = "../support/mod.rs"]
mod support;

#[path = "../api/common.rs"]
#[expect(dead_code, reason = "only its checks are used here")]
mod common;
#[path = "../api/fixture.rs"]
mod fixture;

mod absences;
mod board;
mod clashes;
mod example;
mod feeds;
mod finals;
mod formats;
mod groups;
mod helpers;
mod links;
mod online;
mod permissions;
mod receiver;
mod reports;
mod rosters;
mod schools;
mod stored_absences;
mod stored_format;
mod stored_stalls;
mod stored_work;
mod timing;
mod webhooks;
