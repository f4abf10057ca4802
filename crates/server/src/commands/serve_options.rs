//! The flags of `edgewise serve`.

use std::num::NonZero;
use std::time::Duration;

use clap::builder::{BoolishValueParser, NonEmptyStringValueParser};
use clap::{Args, ValueEnum};
use ipnet::IpNet;

use super::server_database::ServerDatabase;
use super::values::{factor, log_filter, network, seconds};
use crate::telemetry::LogFormat;
use crate::webhooks::AllowedHost;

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

    #[command(flatten)]
    pub database: ServerDatabase,

    /// Start even if the database has fsync off, where a power cut can lose moves or corrupt it.
    #[arg(long, env = "EDGEWISE_ALLOW_FSYNC_OFF", value_parser = BoolishValueParser::new())]
    pub allow_fsync_off: bool,

    /// Whether anyone may sign up. If closed, only those with a sign-in code get in.
    #[arg(long, env = "EDGEWISE_SIGN_UP", default_value = "open", value_name = "open|closed")]
    pub sign_up: SignUp,
    /// Serve /metrics, to requests that carry this as their bearer token.
    #[arg(long, env = "EDGEWISE_METRICS_TOKEN", hide_env_values = true, value_parser = NonEmptyStringValueParser::new(), value_name = "TOKEN")]
    pub metrics_token: Option<String>,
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum SignUp {
    Open,
    Closed,
}
