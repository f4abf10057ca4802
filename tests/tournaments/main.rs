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
mod championships;
mod clashes;
mod example;
mod fair_formats;
mod feeds;
mod finals;
mod formats;
mod game_lists;
mod groups;
mod helpers;
mod links;
mod no_shows;
mod online;
mod permissions;
mod receiver;
mod regrouping;
mod reports;
mod rosters;
mod schools;
mod stored_absences;
mod stored_format;
mod stored_stalls;
mod stored_work;
mod timing;
mod undo;
mod webhooks;
