//! Logs, and the metrics that `/metrics` shows.

use std::io::{IsTerminal, stderr};
use std::sync::LazyLock;

use metrics::{Counter, Gauge, Histogram, describe_counter, describe_gauge, describe_histogram};
use metrics_exporter_prometheus::{Matcher, PrometheusBuilder, PrometheusHandle};
use model::problem::Code;
use store::CommitMetrics;
use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    /// Text on a terminal, JSON elsewhere.
    Auto,
    Text,
    Json,
}

pub fn start_logging(format: LogFormat, filter: &str) -> anyhow::Result<()> {
    // The driver logs every notice from PostgreSQL, such as "already exists, skipping".
    // tungstenite traces whole frames, which may hold a token, so it stays off at every level.
    let filter =
        EnvFilter::try_new(format!("sqlx=warn,{filter},tungstenite=off,tokio_tungstenite=off"))?;
    let logs =
        tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr).with_target(false);
    match (format, stderr().is_terminal()) {
        (LogFormat::Text, _) | (LogFormat::Auto, true) => {
            logs.with_ansi(stderr().is_terminal()).init()
        }
        (LogFormat::Json, _) | (LogFormat::Auto, false) => {
            logs.json().flatten_event(true).with_span_list(false).init()
        }
    }
    Ok(())
}

const REFUSALS: &str = "edgewise_refusals_total";

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::install);

/// Handles are looked up once, since a look-up by name would cost a move more than the count.
pub struct Metrics {
    pub exporter: PrometheusHandle,
    pub moves: Counter,
    pub conflicts: Counter,
    pub commits: CommitMetrics,
    pub sockets: Gauge,
    pub slow_sockets: Counter,
    pub matches_in_memory: Gauge,
    pub matches_running: Gauge,
    pub tournaments_running: Gauge,
    pub database_up: Gauge,
    pub peers: Gauge,
    pub hints: Counter,
    pub reports_made: Counter,
}

impl Metrics {
    fn install() -> Self {
        let seconds = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0];
        let sizes = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 512.0, 1024.0];
        let exporter = PrometheusBuilder::new()
            .set_buckets(&sizes)
            .and_then(|builder| {
                builder.set_buckets_for_metric(Matcher::Suffix("_seconds".into()), &seconds)
            })
            .and_then(PrometheusBuilder::install_recorder)
            .expect("the buckets are not empty, and this is the only recorder");
        describe_counter!(REFUSALS, "Requests and messages refused, by code");
        Self {
            exporter,
            moves: counter("edgewise_moves_total", "Moves committed"),
            conflicts: counter("edgewise_conflicts_total", "Appends that another writer beat"),
            commits: CommitMetrics {
                seconds: histogram("edgewise_commit_seconds", "Time per commit"),
                events: histogram("edgewise_commit_batch_size", "Events per commit"),
            },
            sockets: gauge("edgewise_sockets", "Open WebSockets"),
            slow_sockets: counter("edgewise_slow_sockets_total", "Sockets closed for not reading"),
            matches_in_memory: gauge("edgewise_matches_in_memory", "Matches held in memory"),
            matches_running: gauge("edgewise_matches_running", "Matches in play, on all nodes"),
            tournaments_running: gauge(
                "edgewise_tournaments_running",
                "Events in play, on all nodes",
            ),
            database_up: gauge("edgewise_database_up", "1 while the database takes moves"),
            peers: gauge("edgewise_peers", "Other live nodes"),
            hints: counter("edgewise_hints_received_total", "Hints that other nodes have sent"),
            reports_made: counter(
                "edgewise_reports_made_total",
                "Reports made, rather than sent again",
            ),
        }
    }

    pub fn refused(&self, code: Code) {
        metrics::counter!(REFUSALS, "code" => code.as_str()).increment(1);
    }
}

fn counter(name: &'static str, help: &'static str) -> Counter {
    describe_counter!(name, help);
    metrics::counter!(name)
}

fn gauge(name: &'static str, help: &'static str) -> Gauge {
    describe_gauge!(name, help);
    metrics::gauge!(name)
}

fn histogram(name: &'static str, help: &'static str) -> Histogram {
    describe_histogram!(name, help);
    metrics::histogram!(name)
}
