//! Reads the values of flags.

use std::net::IpAddr;
use std::time::Duration;

use ipnet::IpNet;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

pub fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address, or a network such as 10.0.0.0/8")
}

pub fn log_filter(text: &str) -> Result<String, String> {
    // `tracing` would read a misspelt level as the name of a module, and log nothing at all.
    let mut levels = text.split(',').filter(|directive| !directive.contains('='));
    if levels.any(|level| level.parse::<LevelFilter>().is_err()) {
        return Err("expected off, error, warn, info, debug or trace, or MODULE=LEVEL".into());
    }
    EnvFilter::try_new(text).map(|_| text.into()).map_err(|error| error.to_string())
}

pub fn factor(text: &str) -> Result<f64, &'static str> {
    let factor = text.parse().ok().filter(|factor| (0.001..=1_000.0).contains(factor));
    factor.ok_or("expected a number from 0.001 to 1000")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, from 0.01 to 86400")
}
