//! Edgewise: a multiplayer server for Slimetrail and Graphomic. `docs/architecture.md` is the map.

mod access;
mod admission;
mod analysis;
mod app;
mod attendance;
mod backlog;
mod blocks;
mod bots;
mod championships;
mod cluster;
mod commands;
mod compute;
mod connections;
mod erasure;
mod errands;
mod fair_play;
mod history;
mod http;
mod identities;
mod ids;
mod jobs;
mod keyed_locks;
mod keys;
mod limits;
mod lobbies;
mod matches;
mod news;
mod operator;
mod pace;
mod pairing;
mod payer;
mod players;
mod prelude;
mod puzzles;
mod ratings;
mod records;
mod results;
mod rooms;
mod search;
mod shared_reads;
mod shares;
mod socket;
mod subscriptions;
mod tasks;
mod telemetry;
mod tournaments;
mod webhooks;

use std::process::ExitCode;

use commands::Cli;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match Cli::read().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Some libraries' errors quote their own source.
            let mut causes: Vec<_> = error.chain().map(ToString::to_string).collect();
            causes.dedup_by(|source, outer| outer.contains(source.as_str()));
            eprintln!("edgewise: {}", causes.join(": "));
            ExitCode::FAILURE
        }
    }
}
