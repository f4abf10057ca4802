//! Two players who play random moves against each other at one or more tables. Both subscribe to
//! each match, as real players do.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::FutureExt;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use slimetrail::{Game, Rules};

use crate::api::Api;
use crate::socket::{Heard, Socket};
use crate::stats::{Errors, Latencies};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    #[default]
    WarmingUp,
    Measuring,
    /// Unfinished matches are resigned, so that a run leaves none behind.
    Stopping,
}

/// What all pairs share.
#[derive(Default)]
pub struct Tally {
    pub phase: Phase,
    pub tables_started: usize,
    pub moves_in_all: u64,
    pub matches_finished: u64,
    pub latencies: Latencies,
    pub errors: Errors,
}

#[derive(Clone, Copy)]
enum Request {
    Create,
    Join,
    Move { sent: Instant },
    Resign,
}

struct Table {
    /// The match's id, in JSON's quotes.
    id: String,
    game: Game,
    awaited: Request,
    has_started: bool,
}

pub struct Pair {
    sockets: [Socket; 2],
    tables: Vec<Table>,
    tables_in_use: usize,
    new_game: Game,
    requests_sent: u64,
    /// How long a player thinks, on average. It holds up all the pair's tables.
    pub thinking: Duration,
    tally: Rc<RefCell<Tally>>,
    random: StdRng,
}

impl Pair {
    pub async fn connect(
        api: &Api,
        tables: usize,
        tally: Rc<RefCell<Tally>>,
        random: StdRng,
    ) -> Result<Self> {
        let new_game = Game::new(Rules::default())?;
        let table = |_| Table {
            id: String::new(),
            game: new_game.clone(),
            awaited: Request::Create,
            has_started: false,
        };
        Ok(Self {
            sockets: [Socket::player(api, "Blue").await?, Socket::player(api, "Red").await?],
            tables: (0..tables).map(table).collect(),
            tables_in_use: tables,
            new_game,
            requests_sent: 0,
            thinking: Duration::ZERO,
            tally,
            random,
        })
    }

    pub async fn play(mut self) {
        if let Err(error) = self.play_until_stopped().await {
            self.tally.borrow_mut().errors.count(error);
        }
    }

    async fn play_until_stopped(&mut self) -> Result<()> {
        for table in 0..self.tables.len() {
            self.create(table).await?;
        }
        while self.tables_in_use > 0 {
            let [blue, red] = &mut self.sockets;
            blue.flush().await?;
            red.flush().await?;
            let text = tokio::select! { text = blue.next() => text, text = red.next() => text };
            self.hear(&text?).await?;
            // Answers that came together are followed up in one write.
            for seat in 0..2 {
                while let Some(text) = self.sockets[seat].next().now_or_never() {
                    self.hear(&text?).await?;
                }
            }
        }
        Ok(())
    }

    async fn hear(&mut self, text: &str) -> Result<()> {
        let heard = Heard::parse(text)?;
        let table = heard.id.and_then(|id| id.split_once('.')?.0.parse().ok());
        match (heard.r#type, table) {
            ("ack", Some(table)) => self.acknowledged(table, &heard).await,
            ("error", _) => {
                self.tally.borrow_mut().errors.count(heard.code.unwrap_or("an error with no code"));
                if let Some(table) = table {
                    self.replace(table).await?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    async fn acknowledged(&mut self, index: usize, ack: &Heard<'_>) -> Result<()> {
        let table = self.tables.get_mut(index).context("an ack of nothing that was asked")?;
        match table.awaited {
            Request::Create => {
                table.id = ack.r#match.context("an ack lacks `match`")?.get().into();
                let keys = format!(r#""type":"join","match":{}"#, table.id);
                self.ask(index, 1, Request::Join, &keys).await
            }
            Request::Join => {
                if !std::mem::replace(&mut table.has_started, true) {
                    self.tally.borrow_mut().tables_started += 1;
                }
                let since = ack.version.context("an ack lacks `version`")?;
                let message =
                    format!(r#"{{"type":"subscribe","match":{},"since":{since}}}"#, table.id);
                self.send_from_both(message).await?;
                self.go_on(index).await
            }
            Request::Move { sent } => {
                self.tally.borrow_mut().moved(sent, &table.game);
                self.go_on(index).await
            }
            Request::Resign => self.replace(index).await,
        }
    }

    async fn go_on(&mut self, index: usize) -> Result<()> {
        if !self.thinking.is_zero() {
            tokio::time::sleep(self.thinking.mul_f64(self.random.random_range(0.5..1.5))).await;
        }
        let Table { id, game, .. } = &mut self.tables[index];
        let Some(seat) = game.to_move() else { return self.replace(index).await };
        let (request, keys) = if self.tally.borrow().phase == Phase::Stopping {
            (Request::Resign, format!(r#""type":"resign","match":{id}"#))
        } else {
            let legal = game.legal_moves();
            let to =
                game.play(seat, legal.choose(&mut self.random).context("no move")?)?.to_string();
            let keys = format!(r#""type":"move","match":{id},"move":{{"to":"{to}"}}"#);
            (Request::Move { sent: Instant::now() }, keys)
        };
        self.ask(index, seat, request, &keys).await
    }

    async fn replace(&mut self, index: usize) -> Result<()> {
        let id = std::mem::take(&mut self.tables[index].id);
        if !id.is_empty() {
            self.send_from_both(format!(r#"{{"type":"unsubscribe","match":{id}}}"#)).await?;
        }
        if self.tally.borrow().phase == Phase::Stopping {
            self.tables_in_use -= 1;
            return Ok(());
        }
        self.create(index).await
    }

    async fn create(&mut self, index: usize) -> Result<()> {
        self.tables[index].game = self.new_game.clone();
        self.ask(index, 0, Request::Create, r#""type":"create","game":"slimetrail""#).await
    }

    /// The request's id is a fresh idempotency key that also names the table.
    async fn ask(&mut self, index: usize, seat: usize, request: Request, keys: &str) -> Result<()> {
        self.tables[index].awaited = request;
        self.requests_sent += 1;
        self.sockets[seat]
            .queue(format!(r#"{{"id":"{index}.{}",{keys}}}"#, self.requests_sent))
            .await
    }

    async fn send_from_both(&mut self, message: String) -> Result<()> {
        self.sockets[0].queue(message.clone()).await?;
        self.sockets[1].queue(message).await
    }
}

impl Tally {
    fn moved(&mut self, sent: Instant, game: &Game) {
        self.moves_in_all += 1;
        if self.phase == Phase::Measuring {
            self.latencies.record(sent.elapsed());
            self.matches_finished += u64::from(game.outcome().is_some());
        }
    }
}
