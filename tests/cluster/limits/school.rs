//! A whole school behind one address, with the rates as they ship.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::helpers::PATH_TO_GOAL;
use crate::support::{Answer, Client, Database, Node, Socket, eventually};

const PUPILS: usize = 500;

/// A test machine that is swamped may answer 503, which is no throttling. Any other refusal fails.
async fn insist(request: impl AsyncFn() -> Answer) -> Value {
    let answer = eventually("an answer", async || {
        Some(request().await).filter(|answer| answer.status != 503)
    })
    .await;
    assert!(answer.status < 300, "{}", answer.text);
    answer.json()
}

struct Pupil {
    http: Client,
    socket: Socket,
}

impl Pupil {
    async fn arrive(node: &Client) -> Self {
        insist(async || node.get("/games").await).await;
        let player = insist(async || node.post("/players", json!({"name": "Pupil"})).await).await;
        let http = node.with_token(player["token"].as_str().unwrap());
        let mut pupil = Self { http, socket: node.socket("").await };
        pupil.ask(json!({"type": "auth", "token": player["token"]}), "authenticated").await;
        pupil
    }

    async fn ask(&mut self, message: Value, expected: &str) -> Value {
        self.socket.send(message.clone()).await;
        loop {
            let answer = self.socket.next().await;
            if answer["type"] == expected {
                return answer;
            } else if answer["type"] == "error" {
                assert_eq!(answer["code"], "unavailable", "{answer}");
                self.socket.send(message.clone()).await;
            }
        }
    }
}

async fn play_a_match(node: &Client) {
    let (mut host, mut guest) = tokio::join!(Pupil::arrive(node), Pupil::arrive(node));
    let request = json!({"game": "slimetrail", "visibility": "unlisted"});
    let lobby =
        insist(async || host.http.post_with_key("/matches", "1", request.clone()).await).await;
    insist(async || guest.http.post("/join", json!({"code": lobby["join_code"]})).await).await;
    let id = lobby["id"].as_str().unwrap();
    for pupil in [&mut host, &mut guest] {
        pupil.ask(json!({"type": "subscribe", "match": id}), "snapshot").await;
    }
    let path = format!("/matches/{id}/moves");
    for pair in PATH_TO_GOAL.chunks(2) {
        let body = json!({"move": {"to": pair[0]}});
        insist(async || host.http.post_with_key(&path, pair[0], body.clone()).await).await;
        let message = json!({"type": "move", "id": pair[1], "match": id, "move": {"to": pair[1]}});
        guest.ask(message, "ack").await;
    }
    while host.socket.next_of("diff").await["version"] != 6 {}
}

#[tokio::test]
async fn five_hundred_pupils_sign_up_and_play_at_once_and_none_is_throttled() {
    rlimit::increase_nofile_limit(8_192).unwrap();
    // One process plays every pupil, and may be slow to get to a connection.
    let node = Node::start_with(&Database::create().await, &["--read-timeout", "600"]).await;
    join_all((0..PUPILS / 2).map(|_| play_a_match(&node))).await;
    assert_eq!(node.db.count("SELECT count(*) FROM results").await as usize, PUPILS / 2);
    let metrics = node.metrics().await;
    assert!(!metrics.contains("rate_limited") && !metrics.contains("too_many"), "{metrics}");
}
