//! Whole games from a separate implementation of the rules, played through the API.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::common::{apply, assert_includes, list, text, version};
use crate::support::{Client, Node, Player, Socket, server};

/// How many games are played at once.
const TABLES: usize = 8;

#[tokio::test]
async fn slimetrail() {
    replay(include_str!("../vectors/slimetrail.jsonl"), 80).await;
}

#[tokio::test]
async fn graphomic_with_the_initial_rules() {
    replay(include_str!("../vectors/graphomic-initial.jsonl"), 40).await;
}

#[tokio::test]
async fn graphomic_with_optional_rules() {
    replay(include_str!("../vectors/graphomic-optional.jsonl"), 121).await;
}

async fn replay(file: &str, count: usize) {
    let vectors: Vec<Value> =
        file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut server = server().await;
    let tables = vectors.chunks(count.div_ceil(TABLES)).map(async |vectors| {
        let mut table = Table::new(&server).await;
        let mut played = Vec::new();
        for vector in vectors {
            played.push(table.play(vector).await);
        }
        played
    });
    let played: Vec<_> = join_all(tables).await.into_iter().flatten().collect();
    assert_eq!(played.len(), count);

    server.kill().await;
    let server = Node::start(&server.db).await;
    let checks = played.chunks(count.div_ceil(TABLES)).map(async |games| {
        for game in games {
            game.assert_restored(&server).await;
        }
    });
    join_all(checks).await;
    assert_eq!(server.all("/results").await.len(), count);
}

/// A match as a spectator saw it.
struct Seen {
    id: String,
    versions: Vec<Value>,
    events: Vec<Value>,
}

impl Seen {
    fn now(&self) -> &Value {
        self.versions.last().unwrap()
    }

    async fn hear(&mut self, spectator: &mut Socket) {
        let mut document = self.versions.last().cloned().unwrap_or_default();
        let mut diff = spectator.next().await;
        apply(&mut document, &diff);
        self.versions.push(document);
        self.events.push(diff["event"].take());
    }

    async fn assert_restored(&self, server: &Client) {
        assert_eq!(&server.look(&self.id).await, self.now());
        let halfway = self.versions.len() / 2;
        assert_eq!(version(server, &self.id, halfway).await, self.versions[halfway - 1]);
        assert_eq!(server.all(&format!("/matches/{}/events", self.id)).await, self.events);
    }
}

struct Table<'a> {
    server: &'a Client,
    players: Vec<(Player, Socket)>,
    spectator: Socket,
}

impl<'a> Table<'a> {
    async fn new(server: &'a Client) -> Self {
        Self { server, players: Vec::new(), spectator: server.socket("").await }
    }

    async fn player(&mut self, seat: usize) -> &Player {
        if seat == self.players.len() {
            let player = self.server.player(&format!("Player {seat}")).await;
            let socket = player.socket("").await;
            self.players.push((player, socket));
        }
        &self.players[seat].0
    }

    async fn play(&mut self, vector: &Value) -> Seen {
        let request = json!({"game": vector["game"], "rules": vector["rules"]});
        let id = self.player(0).await.create(request).await;
        self.spectator.send(json!({"type": "subscribe", "match": id, "since": 0})).await;
        let mut seen = Seen { id, versions: Vec::new(), events: Vec::new() };
        seen.hear(&mut self.spectator).await;
        for seat in 1..list(&seen.now()["seats"]).len() {
            let joined = self.player(seat).await.act(&seen.id, "join").await.ok();
            seen.hear(&mut self.spectator).await;
            assert_eq!(&joined, seen.now());
        }
        for step in list(&vector["steps"]) {
            self.step(&mut seen, step).await;
        }
        assert_eq!(seen.now()["status"], "finished");
        assert_eq!(seen.now()["result"], vector["result"]);
        seen
    }

    async fn step(&mut self, seen: &mut Seen, step: &Value) {
        let (id, seat) = (&seen.id.clone(), step["seat"].as_u64().unwrap() as usize);
        let (player, socket) = &mut self.players[seat];
        if let Some(legal) = step["legal"].as_array() {
            let listed = player.get(&format!("/matches/{id}/legal-moves")).await.ok();
            let listed = list(&listed["items"]).iter().map(|action| text(&action["to"]));
            assert_eq!(BTreeSet::from_iter(listed), legal.iter().map(text).collect());
        }
        let illegal = step["illegal"].as_array().map_or(&[][..], Vec::as_slice);
        for action in illegal {
            socket.send(json!({"type": "move", "match": id, "move": action})).await;
        }
        for action in illegal {
            let answer = socket.next().await;
            let is_refusal = answer["code"] == "illegal_move" || answer["code"] == "not_your_turn";
            assert!(is_refusal, "{action} got {answer}");
        }

        let answer = match step.get("move") {
            Some(action) => player.play(id, action.clone()).await.ok(),
            None => player.act(id, "resign").await.ok(),
        };
        assert_includes(&answer["state"], &step["state"]);
        assert_eq!(answer["to_move"], step["to_move"]);
        seen.hear(&mut self.spectator).await;
        assert_eq!(seen.now(), &answer);
        assert_eq!(version(self.server, id, &answer["version"]).await, answer);
        let event = match step.get("move") {
            Some(action) => json!({"type": "move", "seat": seat, "move": action}),
            None => json!({"type": "resigned", "seat": seat}),
        };
        assert_includes(seen.events.last().unwrap(), &event);
    }
}
