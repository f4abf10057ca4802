//! The command line. Every flag also has an environment variable.

use std::net::IpAddr;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser};
use ipnet::IpNet;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;
use uuid::Uuid;

use crate::analysis::switch::Switch;
use crate::telemetry::LogFormat;
use crate::webhooks::AllowedHost;

/// A multiplayer server for Slimetrail and Graphomic.
#[derive(Parser)]
#[command(name = "edgewise", version)]
pub enum Cli {
    /// Run the server.
    Serve(Box<Serve>),
    /// Load a backup into a new private database.
    Restore(Restore),
    /// Switch analysis on or off, on every node.
    Analysis(Switch),
    /// Print a match's messages as they happen, until it is over.
    Watch(Watch),
    /// Find who wins a Slimetrail position with perfect play.
    Solve(crate::solve::Solve),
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
}

#[derive(Args)]
pub struct Serve {
    /// The address to listen on; port 0 picks a free one.
    #[arg(
        long,
        env = "EDGEWISE_LISTEN",
        default_value = "127.0.0.1:8080",
        value_name = "HOST:PORT"
    )]
    pub listen: String,

    /// The PostgreSQL database to use. Without it, the server runs a private one.
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    pub database_url: Option<String>,

    /// The same database without a pooler in between, for LISTEN and migrations.
    #[arg(
        long,
        env = "EDGEWISE_DATABASE_LISTEN_URL",
        hide_env_values = true,
        value_name = "URL",
        requires = "database_url"
    )]
    pub database_listen_url: Option<String>,

    /// Start even if the database has fsync off, where a power cut can lose moves or corrupt it.
    #[arg(long, env = "EDGEWISE_ALLOW_FSYNC_OFF", value_parser = BoolishValueParser::new())]
    pub allow_fsync_off: bool,

    #[command(flatten)]
    pub private: PrivateOptions,

    /// Lift the per-client quotas: request and message rates, and open lobbies.
    #[arg(long, env = "EDGEWISE_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// Multiplies every rate limit and its burst.
    #[arg(long, env = "EDGEWISE_RATE_FACTOR", default_value = "1", value_parser = factor, value_name = "FACTOR")]
    pub rate_factor: f64,

    /// Addresses or networks whose X-Forwarded-For is believed, separated by commas.
    #[arg(long, env = "EDGEWISE_TRUSTED_PROXIES", value_delimiter = ',', value_parser = network, value_name = "CIDR")]
    pub trusted_proxies: Vec<IpNet>,

    /// Hosts that webhooks may go to, each with a port unless it is 80 or 443, separated by commas.
    /// A network such as 10.0.0.0/8 lets the listed names lead into it.
    #[arg(long, env = "EDGEWISE_WEBHOOK_HOSTS", value_delimiter = ',', value_name = "HOST[:PORT]")]
    pub webhook_hosts: Vec<AllowedHost>,

    /// The most WebSockets that this node holds at once.
    #[arg(long, env = "EDGEWISE_MAX_SOCKETS", default_value_t = 50_000, value_name = "N")]
    pub max_sockets: usize,

    /// How long a client has to send a request's headers, and then its body.
    #[arg(long, env = "EDGEWISE_READ_TIMEOUT", default_value = "15", value_parser = seconds, value_name = "SECONDS")]
    pub read_timeout: Duration,

    /// How often sockets are pinged. One that misses two pings is closed.
    #[arg(long, env = "EDGEWISE_PING_INTERVAL", default_value = "20", value_parser = seconds, value_name = "SECONDS")]
    pub ping_interval: Duration,

    /// Threads that serve clients [default: half the cores, leaving the rest to PostgreSQL].
    #[arg(long, env = "EDGEWISE_THREADS", value_name = "N")]
    pub threads: Option<NonZero<usize>>,

    /// The least important level to log, or a `tracing` filter.
    #[arg(long, env = "EDGEWISE_LOG", default_value = "info", value_parser = log_filter, value_name = "FILTER")]
    pub log: String,

    /// How log lines are written to standard error.
    #[arg(long, env = "EDGEWISE_LOG_FORMAT", default_value = "auto")]
    pub log_format: LogFormat,
}

#[derive(Args)]
pub struct PrivateOptions {
    /// Where the private PostgreSQL keeps its data [default: the user's data directory, or
    /// /var/lib/edgewise as root].
    #[arg(long, env = "EDGEWISE_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// Where `initdb` and `postgres` are, if not on PATH or in a usual place.
    #[arg(long, env = "EDGEWISE_POSTGRES_BIN", value_name = "DIR")]
    pub postgres_bin: Option<PathBuf>,
}

#[derive(Args)]
pub struct Restore {
    /// What `pg_dump --format=custom` wrote.
    #[arg(value_name = "FILE")]
    pub backup: PathBuf,

    #[command(flatten)]
    pub private: PrivateOptions,
}

#[derive(Args)]
pub struct Watch {
    /// The match's id.
    #[arg(value_name = "MATCH")]
    pub id: Uuid,

    /// The server's address.
    #[arg(long, env = "EDGEWISE_URL", default_value = "http://127.0.0.1:8080")]
    pub url: String,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address, or a network such as 10.0.0.0/8")
}

fn log_filter(text: &str) -> Result<String, String> {
    // `tracing` would read a misspelt level as the name of a module, and log nothing at all.
    let mut levels = text.split(',').filter(|directive| !directive.contains('='));
    if levels.any(|level| level.parse::<LevelFilter>().is_err()) {
        return Err("expected off, error, warn, info, debug or trace, or MODULE=LEVEL".into());
    }
    EnvFilter::try_new(text).map(|_| text.into()).map_err(|error| error.to_string())
}

fn factor(text: &str) -> Result<f64, &'static str> {
    let factor = text.parse().ok().filter(|factor| (0.001..=1_000.0).contains(factor));
    factor.ok_or("expected a number from 0.001 to 1000")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, from 0.01 to 86400")
}
