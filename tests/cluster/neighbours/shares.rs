//! A client that takes more than its share is refused, and the others are not.

use futures_util::future::join_all;
use serde_json::json;

use super::*;
use crate::helpers::Wire;
use crate::support::{Database, HeldCommits, eventually};

#[tokio::test]
async fn a_client_that_reads_nothing_is_sent_only_so_much() {
    // The factor keeps the share of time out of it.
    let node = Node::start_with(&Database::create().await, &["--rate-factor", "1000"]).await;
    let ana = node.player("Ana").await;
    let id = ana.create(json!({"game": "slimetrail", "rules": large_rules(600)})).await;
    let mut unread = Vec::new();
    loop {
        let mut wire = Wire::to(&node).await;
        wire.send(&format!("GET /api/v1/matches/{id} HTTP/1.1\r\nHost: test\r\n\r\n")).await;
        if wire.read_until("\r\n").await.contains("429") {
            break;
        }
        unread.push(wire);
        assert!(unread.len() < 200, "32 MiB is about 56 of these");
    }
    assert!(unread.len() >= 56);
    let path = format!("/matches/{id}");
    assert!(node.get(&path).await.refused(429, "rate_limited").contains("still being sent"));
    node.get("/games").await.ok();
    assert!(ana.get(&path).await.headers.contains_key("content-length"));

    drop(unread);
    eventually("the room to come free", async || {
        (node.get(&path).await.status == 200).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_client_whose_reads_are_costly_is_told_to_wait() {
    let node = Node::start_with(&Database::create().await, &[]).await;
    let ana = node.player("Ana").await;
    let row = |from| (0..12).map(|to| if from == to { 0 } else { -10 }).collect::<Vec<_>>();
    let start: Vec<_> = (0..12).map(row).collect();
    let rules = json!({"players": 2, "neutrals": 10, "anti_cycle": "v2", "max_phases": 500, "start": [start]});
    let action = |number| json!({"seat": number % 2, "move": {"type": "adapt", "from": 0, "to": 0, "delta": 1}});
    let record = json!({"game": "graphomic", "rules": rules, "actions": Vec::from_iter((0..1_000).map(action))});
    let path = format!("/matches/{}", text(&ana.post("/records", record).await.created()["id"]));

    let events = format!("{path}/events");
    let refusal = eventually("a refusal", async || {
        join_all((0..5).map(|_| node.get(&events))).await.into_iter().find(|it| it.status != 200)
    });
    assert!(refusal.await.refused(429, "rate_limited").contains("slow down"));
    ana.get(&path).await.ok();
    node.socket("").await.drain().await;
    node.player("Rui").await;
}

#[tokio::test]
async fn more_sockets_buy_no_more_messages() {
    // Each socket may send 20 at once, and all of a client's together 100.
    let node = Node::start_with(&Database::create().await, &["--rate-factor", "0.01"]).await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    let mut answered = 0;
    let refusal = 'refused: loop {
        let mut socket = ana.socket("").await;
        for _ in 0..15 {
            socket.send(json!({"type": "ping"})).await;
            match socket.next().await {
                pong if pong["type"] == "pong" => answered += 1,
                error => break 'refused error,
            }
        }
    };
    assert_eq!(refusal["params"]["quota"], "client_messages");
    assert!(answered >= 100);
    rui.socket("").await.drain().await;
}

#[tokio::test]
async fn sign_ups_that_wait_for_the_database_leave_connections_for_others() {
    let db = Database::create().await;
    let node = Node::start_with(&db, &[]).await;
    let ana = node.player("Ana").await;
    let held = HeldCommits::to(&db, "players").await;
    let sign_ups = join_all((0..30).map(|_| node.post("/players", json!({"name": "Rui"}))));
    let read = async {
        held.until_one_waits().await;
        for _ in 0..5 {
            ana.get("/matches").await.ok();
        }
        drop(held);
    };
    for answer in tokio::join!(sign_ups, read).0 {
        answer.created();
    }
}
