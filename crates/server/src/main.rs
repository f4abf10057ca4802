//! Edgewise: a multiplayer server for Slimetrail and Graphomic. `docs/architecture.md` is the map.

mod analysis;
mod app;
mod backlog;
mod bots;
mod cli;
mod cluster;
mod compute;
mod db;
mod games;
mod http;
mod ids;
mod jobs;
mod json;
mod keyed_locks;
mod limits;
mod live;
mod lobbies;
mod matches;
mod players;
mod problem;
mod ratings;
mod records;
mod results;
mod search;
mod serve;
mod socket;
mod solve;
mod store;
mod telemetry;
mod time;
mod tournaments;
mod watch;
mod webhooks;

use std::io::Write;
use std::process::ExitCode;

use cli::Cli;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let finished = match Cli::read() {
        Cli::Serve(options) => serve::run(*options),
        Cli::Restore(options) => db::restore(&options),
        Cli::Analysis(switch) => analysis::switch::run(switch),
        Cli::Watch(options) => watch::run(&options),
        Cli::Solve(options) => solve::run(&options),
        Cli::Simulate(options) => simulate(*options),
        Cli::Openapi => {
            std::io::stdout().write_all(http::openapi_yaml().as_bytes()).map_err(Into::into)
        }
    };
    match finished {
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

fn simulate(mut options: lab::Options) -> anyhow::Result<()> {
    if let Some(rules) = &mut options.experiment.rules {
        *rules = json::with_plain_integers(rules).into_owned();
    }
    Ok(lab::run(&options)?)
}
