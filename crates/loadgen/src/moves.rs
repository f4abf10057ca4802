//! `loadgen moves`: a closed loop in which every live match always has one request in flight.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use futures_util::{StreamExt, TryStreamExt, stream};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::api::{Api, PATIENCE};
use crate::pair::{Pair, Phase, Tally};
use crate::stats::{Errors, Percentiles};
use crate::{progress, seconds};

const CONNECTING_AT_ONCE: usize = 16;
const TICK: Duration = Duration::from_millis(100);
/// The server's limit on subscriptions.
const MOST_MATCHES_PER_SOCKET: usize = 1_000;

#[derive(Args)]
pub struct Options {
    /// Live 7×7 Slimetrail matches. Each one that finishes is replaced.
    #[arg(long, default_value_t = 64, value_parser = value_parser!(u32).range(1..))]
    matches: u32,

    /// The most sockets to open. Each player has one, and plays several matches on it if need be.
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(2..))]
    max_sockets: u32,

    /// How long to measure.
    #[arg(long, default_value = "10", value_parser = seconds)]
    seconds: Duration,

    /// How long to play before measuring, once every match has started.
    #[arg(long, default_value = "3", value_parser = seconds, value_name = "SECONDS")]
    warm_up: Duration,
}

#[derive(Serialize)]
pub struct Report {
    matches: usize,
    sockets: usize,
    seconds: f64,
    moves: u64,
    moves_per_second: f64,
    /// On average. The other matches were being created or joined.
    moves_in_flight: f64,
    matches_finished: u64,
    /// From sending a move to its ack.
    latency_ms: Percentiles,
    /// With those before and after the measured time.
    moves_in_all: u64,
    errors: Errors,
}

pub async fn run(api: &Api, options: &Options, random: &mut StdRng) -> Result<Report> {
    let matches = options.matches as usize;
    let shares = share_out(matches, options.max_sockets as usize / 2);
    ensure!(shares[0] <= MOST_MATCHES_PER_SOCKET, "so many matches need a higher --max-sockets");
    let tally = Rc::new(RefCell::new(Tally::default()));
    let pairs = connect(api, &shares, &tally, random).await?;
    let mut playing = JoinSet::new();
    pairs.into_iter().for_each(|pair| _ = playing.spawn_local(pair.play()));

    until_all_started(matches, &tally).await?;
    wait("warming up", options.warm_up, &tally).await;
    tally.borrow_mut().phase = Phase::Measuring;
    let seconds = wait("measuring", options.seconds, &tally).await.as_secs_f64();
    tally.borrow_mut().phase = Phase::Stopping;
    if timeout(PATIENCE, playing.join_all()).await.is_err() {
        tally.borrow_mut().errors.count("requests were never answered");
    }

    let Tally { latencies, matches_finished, moves_in_all, errors, .. } = tally.take();
    Ok(Report {
        matches,
        sockets: shares.len() * 2,
        seconds,
        moves: latencies.count(),
        moves_per_second: latencies.count() as f64 / seconds,
        moves_in_flight: latencies.total_seconds() / seconds,
        matches_finished,
        latency_ms: latencies.percentiles(),
        moves_in_all,
        errors,
    })
}

/// How many matches each pair of players gets, largest share first.
fn share_out(matches: usize, most_pairs: usize) -> Vec<usize> {
    let pairs = matches.min(most_pairs);
    (0..pairs).map(|pair| matches / pairs + usize::from(pair < matches % pairs)).collect()
}

async fn connect(
    api: &Api,
    shares: &[usize],
    tally: &Rc<RefCell<Tally>>,
    random: &mut StdRng,
) -> Result<Vec<Pair>> {
    let bar = progress::bar("connecting", shares.len());
    let connect =
        |&share| Pair::connect(api, share, tally.clone(), StdRng::seed_from_u64(random.random()));
    let pairs = stream::iter(shares).map(connect).buffer_unordered(CONNECTING_AT_ONCE);
    pairs.inspect(|_| bar.inc(1)).try_collect().await
}

async fn until_all_started(matches: usize, tally: &RefCell<Tally>) -> Result<()> {
    let (bar, began) = (progress::bar("starting matches", matches), Instant::now());
    while tally.borrow().tables_started < matches {
        sleep(TICK).await;
        let Tally { tables_started, errors, .. } = &*tally.borrow();
        let is_going_well = errors.is_empty() && began.elapsed() < 2 * PATIENCE;
        ensure!(is_going_well, "{tables_started} of {matches} matches started; errors: {errors}");
        bar.set_position(*tables_started as u64);
    }
    Ok(())
}

/// Returns the time that really passed.
async fn wait(label: &'static str, length: Duration, tally: &RefCell<Tally>) -> Duration {
    let bar = progress::bar(label, length.as_millis() as usize);
    let (began, before) = (Instant::now(), tally.borrow().moves_in_all);
    while let Some(left) = length.checked_sub(began.elapsed()) {
        sleep(left.min(TICK)).await;
        let rate = (tally.borrow().moves_in_all - before) as f64 / began.elapsed().as_secs_f64();
        bar.set_message(format!("{rate:.0} moves/s"));
        bar.set_position(began.elapsed().as_millis() as u64);
    }
    began.elapsed()
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { matches, sockets, seconds, moves, matches_finished, .. } = self;
        writeln!(f, "{matches} live matches on {sockets} sockets for {seconds:.1} s")?;
        let rate = self.moves_per_second;
        writeln!(
            f,
            "{rate:.0} moves a second ({moves} moves, {matches_finished} matches finished)"
        )?;
        writeln!(f, "{:.0} moves in flight on average", self.moves_in_flight)?;
        write!(f, "move to ack: {}", self.latency_ms)
    }
}

impl crate::Report for Report {
    fn errors(&self) -> &Errors {
        &self.errors
    }
}

#[cfg(test)]
mod tests {
    use super::share_out;

    #[test]
    fn matches_share_sockets_only_when_they_must() {
        assert_eq!(share_out(3, 5), [1, 1, 1]);
        assert_eq!(share_out(11, 4), [3, 3, 3, 2]);
    }
}
