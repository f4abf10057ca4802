//! Latency percentiles and error counts.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::time::Duration;

use hdrhistogram::Histogram;
use serde::Serialize;

/// In microseconds, to three significant figures.
pub struct Latencies(Histogram<u64>);

impl Default for Latencies {
    fn default() -> Self {
        Self(Histogram::new(3).expect("three figures is a valid precision"))
    }
}

impl Latencies {
    pub fn record(&mut self, latency: Duration) {
        self.0.record(latency.as_micros() as u64).expect("the histogram grows as needed");
    }

    pub fn count(&self) -> u64 {
        self.0.len()
    }

    pub fn total_seconds(&self) -> f64 {
        self.0.mean() * self.0.len() as f64 / 1e6
    }

    pub fn percentiles(&self) -> Percentiles {
        let at = |quantile| self.0.value_at_quantile(quantile) as f64 / 1_000.0;
        Percentiles { p50: at(0.5), p90: at(0.9), p99: at(0.99), max: at(1.0) }
    }
}

/// In milliseconds.
#[derive(Serialize)]
pub struct Percentiles {
    pub p50: f64,
    p90: f64,
    pub p99: f64,
    max: f64,
}

impl Display for Percentiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { p50, p90, p99, max } = self;
        write!(f, "p50 {p50:7.2}  p90 {p90:7.2}  p99 {p99:7.2}  max {max:7.2} ms")
    }
}

/// How often each thing went wrong.
#[derive(Default, Serialize)]
pub struct Errors(BTreeMap<String, u64>);

impl Errors {
    pub fn count(&mut self, error: impl Display) {
        *self.0.entry(error.to_string()).or_default() += 1;
    }

    pub fn add(&mut self, context: &str, others: Self) {
        self.0.extend(
            others.0.into_iter().map(|(error, count)| (format!("{context}: {error}"), count)),
        );
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each: Vec<_> =
            self.0.iter().map(|(error, count)| format!("{count} × {error}")).collect();
        if each.is_empty() { f.write_str("none") } else { f.write_str(&each.join("; ")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_in_milliseconds_and_keep_an_outlier() {
        let mut latencies = Latencies::default();
        (1..1_000).for_each(|micros| latencies.record(Duration::from_micros(micros)));
        latencies.record(Duration::from_secs(20));

        let Percentiles { p50, p90, p99, max } = latencies.percentiles();
        assert_eq!((latencies.count(), p50, p90, p99), (1_000, 0.5, 0.9, 0.99));
        assert!((20.48..20.52).contains(&latencies.total_seconds()));
        assert!((20_000.0..20_020.0).contains(&max), "{max}");
    }

    #[test]
    fn errors_are_counted_by_kind() {
        let mut errors = Errors::default();
        assert_eq!(errors.to_string(), "none");
        ["busy", "closed", "busy"].into_iter().for_each(|error| errors.count(error));
        assert_eq!(errors.to_string(), "2 × busy; 1 × closed");
    }
}
