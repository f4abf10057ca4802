//! A load generator for Edgewise. It knows the public API and nothing else, and runs on one thread
//! so as to leave the other cores to the server.

mod api;
mod moves;
mod neighbours;
mod pair;
mod progress;
mod reads;
mod socket;
mod sockets;
mod stats;

use std::fmt::Display;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;

use api::Api;
use stats::Errors;

/// Measures an Edgewise server. Start it with --no-rate-limits, on a database that you can throw away.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    test: Test,

    /// The server's address.
    #[arg(long, global = true, default_value = "http://127.0.0.1:8080")]
    url: String,

    /// Print the report as one line of JSON.
    #[arg(long, global = true)]
    json: bool,

    /// Decides which moves are played and which matches are read.
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(Subcommand)]
enum Test {
    /// Play many matches at once, as fast as the server confirms moves.
    Moves(moves::Options),
    /// Hold many spectators' sockets open, and time the delivery of moves to them.
    Sockets(sockets::Options),
    /// Time lists, stored matches and the results feed.
    Reads(reads::Options),
    /// Time ordinary matches and lists while one user does their worst. Leave the rate limits on for this.
    Neighbours(neighbours::Options),
}

trait Report: Display + Serialize {
    fn errors(&self) -> &Errors;
}

impl Cli {
    async fn run(&self) -> Result<()> {
        let (api, random) = (Api::new(&self.url)?, &mut StdRng::seed_from_u64(self.seed));
        match &self.test {
            Test::Moves(options) => self.print(&moves::run(&api, options, random).await?),
            Test::Sockets(options) => self.print(&sockets::run(&api, options, random).await?),
            Test::Reads(options) => self.print(&reads::run(&api, options, random).await?),
            Test::Neighbours(options) => {
                self.print(&neighbours::run(&self.url, options, random).await?)
            }
        }
    }

    /// A run with errors prints its figures too, and then fails.
    fn print(&self, report: &impl Report) -> Result<()> {
        if self.json {
            println!("{}", serde_json::to_string(report)?);
        } else {
            println!("{report}\nerrors: {}", report.errors());
        }
        ensure!(report.errors().is_empty(), "the run had errors: {}", report.errors());
        Ok(())
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, from 0 to 86400")
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    tokio::task::LocalSet::new().block_on(&runtime, cli.run())
}
