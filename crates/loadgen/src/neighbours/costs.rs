//! What two kinds of read cost on a quiet server, each beside one that it should keep up with.

use std::fmt::{self, Display};
use std::time::Instant;

use anyhow::Result;
use serde::Serialize;

use super::rogue::Rogue;
use super::server::Server;
use super::tournaments::Events;
use crate::api::{Api, text};
use crate::stats::Latencies;

const PAGES: usize = 100;
const RESTARTS: usize = 5;

/// Medians, in milliseconds.
#[derive(Serialize)]
pub struct Costs {
    /// A page of 100 results, one of 100 finished matches, and one that nobody has read lately.
    pages: [f64; 3],
    /// The first read after a restart of an event of 1,000 with a round played, and of one of 10,000.
    cold_events: Option<[f64; 2]>,
}

pub async fn measure(server: &mut Server, events: &mut Events, shrink: usize) -> Result<Costs> {
    server.restart()?;
    let (api, mut pages) = (server.api()?, <[Latencies; 3]>::default());
    let first = "/matches?status=finished&limit=100";
    let mut unread = first.to_owned();
    for _ in 0..PAGES {
        time_each(&api, ["/results?limit=100", first], &mut pages).await?;
        let asked = Instant::now();
        let page = api.get(&unread).await?;
        let took = asked.elapsed();
        if let Ok(next) = text(&serde_json::from_str(&page)?, "next") {
            unread = format!("{first}&after={next}");
            pages[2].record(took);
        }
    }
    let rogue = Rogue::sign_up(api, shrink).await?;
    let (small, large) =
        (events.played(&rogue, 1_000).await?, events.played(&rogue, 10_000).await?);
    let mut cold = <[Latencies; 2]>::default();
    for _ in 0..if server.can_restart() { RESTARTS } else { 0 } {
        server.restart()?;
        let api = server.api()?;
        // So that neither pays for the first connections.
        api.get("/results").await?;
        time_each(&api, [&small.path, &large.path], &mut cold).await?;
    }
    let median = |timed: Latencies| timed.percentiles().p50;
    Ok(Costs {
        pages: pages.map(median),
        cold_events: server.can_restart().then(|| cold.map(median)),
    })
}

async fn time_each(api: &Api, paths: [&str; 2], timed: &mut [Latencies]) -> Result<()> {
    for (path, latencies) in paths.into_iter().zip(timed) {
        let asked = Instant::now();
        api.get(path).await?;
        latencies.record(asked.elapsed());
    }
    Ok(())
}

impl Display for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [results, matches, unread] = self.pages;
        writeln!(
            f,
            "a page of 100 results takes {results:.2} ms, and of matches {matches:.2} ms: {:.1}×",
            matches / results
        )?;
        write!(
            f,
            "one that nobody has read lately takes {unread:.2} ms: {:.1}×",
            unread / results
        )?;
        self.cold_events.iter().try_for_each(|[small, large]| {
            write!(f, "\na cold event takes {small:.1} ms, and at ten times the size {large:.1} ms: {:.1}×", large / small)
        })
    }
}
