//! `loadgen reads`: the latency of each kind of read, one request at a time. To jump far back it
//! makes its own cursors: a result's entry for the feed, and a match's id for a list.

use std::fmt::{self, Display};
use std::num::NonZero;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use rand::rngs::StdRng;
use rand::seq::index;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::api::{self, Api};
use crate::progress;
use crate::stats::{Errors, Latencies, Percentiles};

/// In these paths, each word in capitals stands for a value from a [`Sample`] or the options.
const READS: [(&str, &str); 14] = [
    ("cold match", "/matches/MATCH"),
    ("list", "/matches?limit=LIMIT"),
    ("list, deep", "/matches?limit=LIMIT&after=MATCH"),
    ("status=open", "/matches?limit=LIMIT&status=open"),
    ("status=finished", "/matches?limit=LIMIT&status=finished"),
    ("status=finished, deep", "/matches?limit=LIMIT&status=finished&after=MATCH"),
    ("game=graphomic", "/matches?limit=LIMIT&game=graphomic"),
    ("game=slimetrail", "/matches?limit=LIMIT&game=slimetrail"),
    ("game=slimetrail, deep", "/matches?limit=LIMIT&game=slimetrail&after=MATCH"),
    ("player", "/matches?limit=LIMIT&player=PLAYER"),
    ("player, deep", "/matches?limit=LIMIT&player=PLAYER&after=MATCH"),
    ("player, status, game", "/matches?limit=LIMIT&player=PLAYER&status=finished&game=slimetrail"),
    ("results, head", "/results?limit=LIMIT&after=HEAD"),
    ("results, far back", "/results?limit=LIMIT&after=ENTRY"),
];

#[derive(Args)]
pub struct Options {
    /// Requests of each kind. The server must hold at least twice as many results.
    #[arg(long, default_value = "200")]
    requests: NonZero<usize>,

    /// Items to a page.
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u16).range(1..=1_000))]
    limit: u16,
}

#[derive(Serialize)]
pub struct Report {
    results_stored: usize,
    reads: Vec<Read>,
    errors: Errors,
}

#[derive(Serialize)]
struct Read {
    name: &'static str,
    requests: u64,
    /// The mean, which shows a read that is quick because it finds nothing.
    items: f64,
    latency_ms: Percentiles,
}

/// A finished match from the older half of the history.
struct Sample {
    entry: usize,
    id: String,
    player: String,
}

#[derive(Deserialize)]
struct Page {
    items: Option<Vec<IgnoredAny>>,
}

pub async fn run(api: &Api, options: &Options, random: &mut StdRng) -> Result<Report> {
    let (stored, requests) = (count_results(api).await?, options.requests.get());
    ensure!(
        stored / 2 >= requests,
        "the server has only {stored} results: run `loadgen moves` first, or lower --requests"
    );
    let mut samples = Vec::new();
    // No entry twice, since the second read of a match is not cold.
    for entry in index::sample(random, stored / 2, requests) {
        samples.push(sample(api, entry).await?);
    }

    let (mut reads, mut errors) = (Vec::new(), Errors::default());
    for (name, path) in READS {
        let path = path
            .replace("LIMIT", &options.limit.to_string())
            .replace("HEAD", &stored.saturating_sub(options.limit.into()).to_string());
        reads.push(time(api, name, &path, &samples, &mut errors).await?);
    }
    Ok(Report { results_stored: stored, reads, errors })
}

async fn result_after(api: &Api, entry: usize) -> Result<Option<Value>> {
    let page: Value =
        serde_json::from_str(&api.get(&format!("/results?limit=1&after={entry}")).await?)?;
    Ok(page["items"].get(0).cloned())
}

/// The feed cannot be read from its end, so this bisects it.
async fn count_results(api: &Api) -> Result<usize> {
    let (mut at_least, mut at_most) = (0, u32::MAX as usize);
    while at_least < at_most {
        let middle = at_least.midpoint(at_most);
        match result_after(api, middle).await {
            Ok(Some(_)) => at_least = middle + 1,
            Err(error) if !error.to_string().starts_with("cursor_ahead") => return Err(error),
            _ => at_most = middle,
        }
    }
    Ok(at_least)
}

async fn sample(api: &Api, entry: usize) -> Result<Sample> {
    let result = result_after(api, entry).await?.context("a result has vanished")?;
    let player = api::text(&result["seats"][0], "id")?;
    Ok(Sample { entry, id: api::text(&result, "match")?, player })
}

async fn time(
    api: &Api,
    name: &'static str,
    path: &str,
    samples: &[Sample],
    errors: &mut Errors,
) -> Result<Read> {
    let (mut latencies, mut items) = (Latencies::default(), 0);
    for Sample { entry, id, player } in progress::bar(name, samples.len()).wrap_iter(samples.iter())
    {
        let path = path.replace("MATCH", id).replace("PLAYER", player);
        let path = path.replace("ENTRY", &entry.to_string());
        let sent = Instant::now();
        match api.get(&path).await {
            Ok(body) => {
                latencies.record(sent.elapsed());
                items += serde_json::from_str::<Page>(&body)?.items.map_or(1, |items| items.len());
            }
            Err(error) => errors.count(format_args!("{name}: {}", error.root_cause())),
        }
    }
    let requests = latencies.count();
    let items = items as f64 / requests.max(1) as f64;
    Ok(Read { name, requests, items, latency_ms: latencies.percentiles() })
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} results stored", self.results_stored)?;
        self.reads.iter().try_for_each(|Read { name, items, latency_ms, .. }| {
            write!(f, "\n{name:<22} {items:4.0} items  {latency_ms}")
        })
    }
}

impl crate::Report for Report {
    fn errors(&self) -> &Errors {
        &self.errors
    }
}
