//! The command line. Every flag also has an environment variable.

mod admin;
mod analysis_switch;
mod backup;
mod daily_backups;
mod private_database;
mod puzzles;
mod restore;
mod serve;
mod serve_options;
mod server_database;
mod solve;
mod upgrade_postgres;
mod values;
mod watch;

use std::io::Write;

use clap::{Arg, CommandFactory, FromArgMatches, Parser};

use crate::http;

/// A multiplayer server for Slimetrail and Graphomic.
#[derive(Parser)]
#[command(name = "edgewise", version)]
pub enum Cli {
    /// Run the server.
    Serve(Box<serve_options::Serve>),
    /// Find, rename, ban and erase players, and transfer and delete events.
    Admin(admin::Admin),
    /// Write the whole database to a file, whether or not the server is running.
    Backup(backup::Backup),
    /// Load a backup into an empty database.
    Restore(restore::Restore),
    /// Move the private database to a later major version of PostgreSQL.
    UpgradePostgres(upgrade_postgres::UpgradePostgres),
    /// Switch analysis on or off, on every node.
    Analysis(analysis_switch::Switch),
    /// Print a match's messages as they happen, until it is over.
    Watch(watch::Watch),
    /// Find who wins a Slimetrail position with perfect play.
    Solve(solve::Solve),
    /// Make and grade a collection of Slimetrail puzzles, or prove one.
    Puzzles(puzzles::Puzzles),
    /// Play bots against each other, and report who wins and how long games last.
    Simulate(Box<lab::Options>),
    /// Print the OpenAPI document.
    Openapi,
}

impl Cli {
    /// An empty variable counts as unset, since that is how templates leave a setting out.
    pub fn read() -> Self {
        let skip_empty_variable = |flag: Arg| match flag.get_env().and_then(std::env::var_os) {
            Some(value) if value.is_empty() => flag.env(None),
            _ => flag,
        };
        let command = Self::command().mut_subcommands(|verb| verb.mut_args(skip_empty_variable));
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }

    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Serve(options) => serve::run(*options),
            Self::Admin(options) => admin::run(options),
            Self::Backup(options) => backup::run(&options),
            Self::Restore(options) => restore::run(&options),
            Self::UpgradePostgres(options) => upgrade_postgres::run(&options),
            Self::Analysis(switch) => analysis_switch::run(switch),
            Self::Watch(options) => watch::run(&options),
            Self::Solve(options) => solve::run(&options),
            Self::Puzzles(options) => puzzles::run(&options),
            Self::Simulate(options) => simulate(*options),
            Self::Openapi => Ok(std::io::stdout().write_all(http::openapi_yaml().as_bytes())?),
        }
    }
}

fn simulate(mut options: lab::Options) -> anyhow::Result<()> {
    if let Some(rules) = &mut options.experiment.rules {
        *rules = model::json::with_plain_integers(rules).into_owned();
    }
    Ok(lab::run(&options)?)
}
