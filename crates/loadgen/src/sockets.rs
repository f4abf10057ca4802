//! `loadgen sockets`: many spectators at once, each of whom must get every move once and in order.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::num::NonZero;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use futures_util::{StreamExt, stream};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde::Serialize;
use serde_json::json;
use slimetrail::{Game, Move, Rules};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::api::{self, Api, PATIENCE};
use crate::socket::{Heard, Socket};
use crate::stats::{Errors, Latencies, Percentiles};
use crate::{progress, seconds};

const CONNECTING_AT_ONCE: usize = 64;
/// Creating a match and joining it come before.
const FIRST_MOVE_VERSION: usize = 3;

#[derive(Args)]
pub struct Options {
    /// Spectators, each with a socket of their own.
    #[arg(long, default_value = "15000")]
    count: NonZero<usize>,

    /// Matches to spread the spectators over.
    #[arg(long, default_value = "100")]
    matches: NonZero<usize>,

    /// Moves to play in each match.
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u8).range(2..=25))]
    moves: u8,

    /// The most moves to play in a second, over all matches.
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=100_000))]
    rate: u32,

    /// How long to hold the sockets idle before the first move.
    #[arg(long, default_value = "1", value_parser = seconds, value_name = "SECONDS")]
    idle: Duration,
}

#[derive(Serialize)]
pub struct Report {
    sockets: usize,
    sockets_open: usize,
    seconds_to_open: f64,
    matches: usize,
    deliveries_due: usize,
    deliveries: u64,
    /// From sending a move to each spectator's reading it.
    latency_ms: Percentiles,
    errors: Errors,
}

struct Match {
    id: String,
    script: Vec<Move>,
    sent: RefCell<Vec<Instant>>,
}

#[derive(Default)]
struct Tally {
    latencies: Latencies,
    errors: Errors,
}

/// Each spectator hands back their socket, so that all stay open to the end.
type Audience = JoinSet<Result<Socket>>;

pub async fn run(api: &Api, options: &Options, random: &mut StdRng) -> Result<Report> {
    let tokens = [api.sign_up("Blue").await?, api.sign_up("Red").await?];
    let mut matches = Vec::new();
    for _ in 0..options.matches.get() {
        matches.push(start(api, &tokens, script(options.moves.into(), random)?).await?);
    }

    let (tally, began) = (Rc::default(), Instant::now());
    let audience = gather(api, &matches, options.count.get(), &tally).await;
    let (sockets_open, seconds_to_open) = (audience.len(), began.elapsed().as_secs_f64());
    sleep(options.idle).await;
    play(api, &tokens, &matches, options).await?;
    let _open = until_delivered(audience, &tally).await?;

    let Tally { latencies, errors } = tally.take();
    Ok(Report {
        sockets: options.count.get(),
        sockets_open,
        seconds_to_open,
        matches: matches.len(),
        deliveries_due: options.count.get() * usize::from(options.moves),
        deliveries: latencies.count(),
        latency_ms: latencies.percentiles(),
        errors,
    })
}

/// A random game that ends on its last move, so that a run leaves no match unfinished.
fn script(length: usize, random: &mut StdRng) -> Result<Vec<Move>> {
    let new_game = Game::new(Rules::default())?;
    loop {
        let (mut game, mut moves) = (new_game.clone(), Vec::new());
        while let Some(seat) = game.to_move() {
            moves.push(game.play(seat, game.legal_moves().choose(random).context("no move")?)?);
        }
        if moves.len() == length {
            return Ok(moves);
        }
    }
}

async fn start(api: &Api, tokens: &[String; 2], script: Vec<Move>) -> Result<Rc<Match>> {
    let created = api.post("/matches", &tokens[0], json!({"game": "slimetrail"})).await?;
    let id = api::text(&created, "id")?;
    api.post(&format!("/matches/{id}/join"), &tokens[1], json!({})).await?;
    Ok(Rc::new(Match { id, script, sent: RefCell::default() }))
}

async fn gather(
    api: &Api,
    matches: &[Rc<Match>],
    count: usize,
    tally: &Rc<RefCell<Tally>>,
) -> Audience {
    let (bar, mut audience) = (progress::bar("opening sockets", count), Audience::new());
    let mut opening = stream::iter(matches.iter().cycle().take(count))
        .map(|watched| async move { (Socket::spectator(api, &watched.id).await, watched) })
        .buffer_unordered(CONNECTING_AT_ONCE);
    while let Some((socket, watched)) = opening.next().await {
        match socket {
            Ok(socket) => _ = audience.spawn_local(watch(socket, watched.clone(), tally.clone())),
            Err(error) => {
                // The server is full or gone, and the rest would each wait to learn the same.
                tally.borrow_mut().errors.count(format_args!("a socket did not open: {error}"));
                break;
            }
        }
        bar.inc(1);
    }
    audience
}

async fn watch(
    mut socket: Socket,
    watched: Rc<Match>,
    tally: Rc<RefCell<Tally>>,
) -> Result<Socket> {
    let mut seen = 0;
    while seen < watched.script.len() {
        let text = socket.next().await?;
        let heard = Heard::parse(&text)?;
        if heard.r#type == "diff" {
            ensure!(heard.version == Some(FIRST_MOVE_VERSION + seen), "a diff came out of order");
            let sent = *watched.sent.borrow().get(seen).context("a diff came before its move")?;
            tally.borrow_mut().latencies.record(sent.elapsed());
            seen += 1;
        }
    }
    Ok(socket)
}

async fn play(
    api: &Api,
    tokens: &[String; 2],
    matches: &[Rc<Match>],
    options: &Options,
) -> Result<()> {
    let bar = progress::bar("playing", matches.len() * usize::from(options.moves));
    let mut pace = interval(Duration::from_secs(1) / options.rate);
    pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
    for turn in 0..options.moves.into() {
        for Match { id, script, sent } in matches.iter().map(Rc::as_ref) {
            pace.tick().await;
            sent.borrow_mut().push(Instant::now());
            let body = json!({"move": script[turn]});
            api.post(&format!("/matches/{id}/moves"), &tokens[turn % 2], body).await?;
            bar.inc(1);
        }
    }
    Ok(())
}

async fn until_delivered(mut audience: Audience, tally: &RefCell<Tally>) -> Result<Vec<Socket>> {
    let (deadline, mut open) = (tokio::time::Instant::now() + PATIENCE, Vec::new());
    while let Ok(Some(watched)) = tokio::time::timeout_at(deadline, audience.join_next()).await {
        match watched? {
            Ok(socket) => open.push(socket),
            Err(error) => tally.borrow_mut().errors.count(error),
        }
    }
    (0..audience.len()).for_each(|_| tally.borrow_mut().errors.count("a spectator missed a move"));
    Ok(open)
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sockets, sockets_open, seconds_to_open, matches, .. } = self;
        write!(f, "{sockets_open} of {sockets} sockets open ")?;
        writeln!(f, "on {matches} matches after {seconds_to_open:.1} s")?;
        writeln!(f, "{} of {} diffs delivered in order", self.deliveries, self.deliveries_due)?;
        write!(f, "move to delivery: {}", self.latency_ms)
    }
}

impl crate::Report for Report {
    fn errors(&self) -> &Errors {
        &self.errors
    }
}
