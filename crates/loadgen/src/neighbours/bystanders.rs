//! The ordinary users, whose waits are what is measured.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde::Serialize;
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::api::{self, Api, PATIENCE, text};
use crate::pair::{Pair, Phase, Tally};
use crate::stats::{Errors, Latencies, Percentiles};

/// How long a player thinks, and a reader looks at a page, on average.
const THINKING: Duration = Duration::from_millis(100);
const READERS: usize = 3;
const SEATS: usize = 8;
const WARM_UP: Duration = Duration::from_secs(1);

pub struct Bystanders {
    tally: Rc<RefCell<Tally>>,
    pages: Rc<RefCell<Latencies>>,
    running: JoinSet<()>,
}

#[derive(Serialize)]
pub struct Timings {
    moves: u64,
    pub move_ms: Percentiles,
    pages: u64,
    pub page_ms: Percentiles,
}

impl Bystanders {
    pub async fn start(api: &Api, matches: usize, random: &mut StdRng) -> Result<Self> {
        let mut all = Self { tally: Rc::default(), pages: Rc::default(), running: JoinSet::new() };
        let mut seeded = || StdRng::seed_from_u64(random.random());
        for _ in matches / 8..matches {
            let mut pair = Pair::connect(api, 1, all.tally.clone(), seeded()).await?;
            pair.thinking = THINKING;
            all.running.spawn_local(pair.play());
        }
        for number in 0..matches / 8 + READERS {
            let (tally, pages, token) =
                (all.tally.clone(), all.pages.clone(), api.sign_up("Bystander").await?);
            let mut user = User { api: api.clone(), token, tally, random: seeded() };
            all.running.spawn_local(async move {
                let done = if number < READERS {
                    user.read_lists(&pages).await
                } else {
                    user.play_graphomic().await
                };
                done.unwrap_or_else(|error| user.tally.borrow_mut().errors.count(error));
            });
        }
        sleep(WARM_UP).await;
        all.tally.borrow_mut().phase = Phase::Measuring;
        Ok(all)
    }

    pub async fn time(&self, length: Duration) -> Timings {
        let take = || (std::mem::take(&mut self.tally.borrow_mut().latencies), self.pages.take());
        take();
        sleep(length).await;
        let (moves, pages) = take();
        Timings {
            moves: moves.count(),
            move_ms: moves.percentiles(),
            pages: pages.count(),
            page_ms: pages.percentiles(),
        }
    }

    pub async fn stop(self) -> Errors {
        self.tally.borrow_mut().phase = Phase::Stopping;
        if timeout(PATIENCE, self.running.join_all()).await.is_err() {
            self.tally.borrow_mut().errors.count("requests were never answered");
        }
        self.tally.take().errors
    }
}

struct User {
    api: Api,
    token: String,
    tally: Rc<RefCell<Tally>>,
    random: StdRng,
}

impl User {
    /// Says whether to go on.
    async fn think(&mut self) -> bool {
        sleep(THINKING.mul_f64(self.random.random_range(0.5..1.5))).await;
        self.tally.borrow().phase != Phase::Stopping
    }

    async fn read_lists(&mut self, pages: &RefCell<Latencies>) -> Result<()> {
        while self.think().await {
            let (request, asked) = (
                self.api.request(Method::GET, "/matches").bearer_auth(&self.token),
                Instant::now(),
            );
            api::send(request).await?.bytes().await?;
            pages.borrow_mut().record(asked.elapsed());
        }
        Ok(())
    }

    /// At a table of this size the server hands each move to another thread.
    async fn play_graphomic(&mut self) -> Result<()> {
        let rules = json!({"players": SEATS, "max_phases": 10_000});
        let request = json!({"game": "graphomic", "seat": "all", "rules": rules});
        let moves = format!(
            "/matches/{}/moves",
            text(&self.api.post("/matches", &self.token, request).await?, "id")?
        );
        for seat in (0..SEATS).cycle() {
            if !self.think().await {
                break;
            }
            let asked = Instant::now();
            self.api
                .post(&moves, &self.token, json!({"seat": seat, "move": {"type": "pass"}}))
                .await?;
            self.tally.borrow_mut().latencies.record(asked.elapsed());
        }
        Ok(())
    }
}
