//! Players who play one match after another, on any node, and retry until they are answered.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::command::{Command, Line};
use super::venue::{Venue, pause};
use super::watchers::{Seen, spectate};
use crate::support::{Player, eventually};

/// After this many moves the players resign.
const LONGEST_MATCH: usize = 12;

pub struct Played {
    pub id: String,
    /// Every command with its first answer, the creation first.
    pub confirmed: Vec<(Command, Value)>,
    pub seen: [Seen; 2],
}

impl Played {
    /// Each move, with the version that it was confirmed at.
    pub fn moves(&self) -> impl Iterator<Item = (&Value, &Value)> {
        let confirmed = self.confirmed.iter();
        confirmed.filter_map(|(sent, answer)| Some((&answer["version"], sent.body.get("move")?)))
    }

    pub fn end(&self) -> &Value {
        &self.confirmed.last().unwrap().1
    }
}

pub struct Table<'a> {
    venue: &'a Venue,
    rng: StdRng,
    request: Value,
    players: Vec<Player>,
    lines: [Option<Line>; 3],
    confirmed: Vec<(Command, Value)>,
}

impl<'a> Table<'a> {
    pub async fn seat(venue: &'a Venue, number: u64, rng: StdRng) -> Self {
        let request = match number % 3 {
            0 => json!({"game": "graphomic"}),
            1 => json!({"game": "slimetrail", "rules": {"variant": "rastros"}}),
            // Outages add events of their own to a match with a clock.
            _ => json!({"game": "slimetrail", "rated": true,
                        "clock": {"initial_ms": 3_600_000, "increment_ms": 0}}),
        };
        let mut players = Vec::new();
        for name in ["Ana", "Rui", "Eva"] {
            players.push(venue.node(0).player(name).await);
        }
        Self { venue, rng, request, players, lines: Default::default(), confirmed: Vec::new() }
    }

    pub async fn play(mut self) -> Vec<Played> {
        let (venue, mut played) = (self.venue, Vec::new());
        while !venue.is_closing.get() {
            let created = self.post(0, "/matches".into(), self.request.clone()).await;
            let id = created["id"].as_str().unwrap().to_owned();
            let (first, second, ()) = tokio::join!(
                spectate(venue, 0, &created),
                spectate(venue, 1, &created),
                self.play_match(&id, created.clone())
            );
            let confirmed = std::mem::take(&mut self.confirmed);
            played.push(Played { id, confirmed, seen: [first, second] });
        }
        played
    }

    async fn play_match(&mut self, id: &str, mut state: Value) {
        let path = |command: &str| format!("/matches/{id}/{command}");
        for seat in 1..state["seats"].as_array().unwrap().len() {
            state = self.post(seat, path("join"), json!({})).await;
        }
        for turn in 0.. {
            let Some(seat) = state["to_move"][0].as_u64() else { return };
            if turn >= LONGEST_MATCH {
                state = self.post(seat as usize, path("resign"), json!({})).await;
                continue;
            }
            let node = self.any_node();
            let legal = self.venue.read(node, &path(&format!("legal-moves?seat={seat}"))).await;
            assert!(legal["version"].as_u64() >= state["version"].as_u64(), "{id} went back");
            let choice = legal["items"].as_array().unwrap().choose(&mut self.rng).unwrap();
            let command = self.command(seat as usize, path("moves"), json!({"move": choice}));
            state = match self.rng.random() {
                true => self.over_socket(seat as usize, id, command).await,
                false => self.over_http(command).await,
            };
        }
    }

    async fn post(&mut self, seat: usize, path: String, body: Value) -> Value {
        let command = self.command(seat, path, body);
        self.over_http(command).await
    }

    async fn over_http(&mut self, command: Command) -> Value {
        let venue = self.venue;
        if venue.wants_dropped_client.take() {
            let unsent = *[0, 0, 1, 40].choose(&mut self.rng).unwrap();
            command.abandon(&venue.node(self.any_node()), unsent).await.unwrap();
        }
        let answer = eventually(&command.path, async || {
            venue.attempt(command.request(&venue.node(self.any_node()))).await
        })
        .await;
        self.confirm(command, answer).await
    }

    async fn over_socket(&mut self, seat: usize, id: &str, command: Command) -> Value {
        let venue = self.venue;
        let ack = eventually("an ack", async || {
            let mut line = match self.lines[seat].take() {
                Some(line) if self.rng.random_bool(0.9) => line,
                _ => Line::signed_in(&venue.node(self.any_node()), &command.token).await?,
            };
            line.send(command.as_move_message(id)).await?;
            if venue.wants_dropped_client.take() {
                return None;
            }
            let Some(ack) = line.next().await else {
                venue.failures.update(|failures| failures + 1);
                return None;
            };
            self.lines[seat] = Some(line);
            Some(ack)
        })
        .await;
        assert_eq!(ack["id"], command.key);
        let path = format!("/matches/{id}?version={}", ack["version"]);
        let answer = venue.read(self.any_node(), &path).await;
        self.confirm(command, answer).await
    }

    async fn confirm(&mut self, command: Command, answer: Value) -> Value {
        self.confirmed.push((command, answer.clone()));
        self.venue.confirmed.update(|confirmed| confirmed + 1);
        pause().await;
        answer
    }

    fn command(&mut self, seat: usize, path: String, body: Value) -> Command {
        let (token, key) = (self.players[seat].token.clone(), self.rng.random::<u64>().to_string());
        Command { token, path, key, body }
    }

    fn any_node(&mut self) -> usize {
        self.rng.random_range(0..2)
    }
}
