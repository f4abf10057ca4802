//! Clients that stop sending, reading or answering.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;

use crate::helpers::*;
use crate::support::{Database, Node, PATIENCE, eventually};

#[tokio::test]
async fn a_request_that_trickles_in_is_cut_off() {
    let node = Node::start_with(&Database::create().await, &["--read-timeout", "1"]).await;
    let silent = async { Wire::to(&node).await.rest().await };
    let slow_headers = async {
        let mut wire = Wire::to(&node).await;
        wire.send("GET /healthz HTTP/1.1\r\nCookie: ").await;
        eventually("the node to hang up", async || wire.0.write_all(b"a").await.err()).await;
    };
    let slow_body = async {
        let mut wire = Wire::to(&node).await;
        wire.send("POST /api/v1/players HTTP/1.1\r\nHost: t\r\nContent-Length: 99\r\n\r\n{").await;
        wire.rest().await
    };
    let (nothing, (), refusal) = tokio::join!(silent, slow_headers, slow_body);
    assert_eq!(nothing, "");
    assert!(refusal.starts_with("HTTP/1.1 408") && refusal.contains("request_timeout"));
}

#[tokio::test]
async fn pings_keep_an_idle_socket_and_reap_a_dead_one() {
    let node = Node::start_with(&Database::create().await, &["--ping-interval", "2"]).await;
    // A socket answers pings only while it is read.
    let (mut idle, mut dead) = (node.socket("").await, node.socket("").await);
    for _ in 0..4 {
        let frame = tokio::time::timeout(PATIENCE, idle.frames.next()).await.unwrap();
        assert!(matches!(frame, Some(Ok(Message::Ping(_)))), "{frame:?}");
    }
    assert!(idle.drain().await.is_empty());
    assert_eq!(node.metric("edgewise_sockets").await, 1.0);
    // Read beneath the WebSocket, which would stumble on answering the old pings.
    let mut bytes = Vec::new();
    tokio::io::AsyncReadExt::read_to_end(dead.frames.get_mut(), &mut bytes).await.unwrap();
    let close = [&4408_u16.to_be_bytes()[..], b"pings went unanswered"].concat();
    assert!(bytes.ends_with(&close), "{bytes:?}");
}

const STEPS: usize = 900;

/// Long names make long diffs.
fn vertex(step: usize) -> String {
    format!("{step:04}{}", "🐌".repeat(28))
}

/// A board that is one long corridor, with both goals at its far end.
fn corridor() -> Value {
    let mut edges: Vec<_> = (0..STEPS).map(|step| [vertex(step), vertex(step + 1)]).collect();
    edges.extend(["blue", "red"].map(|goal| [vertex(STEPS), goal.into()]));
    let rules = json!({"variant": "rastros", "board": {"type": "graph", "edges": edges},
                       "start": vertex(0), "goals": [["blue"], ["red"]]});
    json!({"game": "slimetrail", "seat": "all", "rules": rules})
}

#[tokio::test]
async fn a_spectator_that_stops_reading_is_closed_after_a_bounded_backlog_and_delays_nobody() {
    let flags = ["--no-rate-limits", "--ping-interval", "3600"];
    let node = Node::start_with(&Database::create().await, &flags).await;
    let player = node.player("Ana").await;
    let (mut mover, mut stuck) = (player.socket("").await, node.socket("").await);
    let mut ids = Vec::new();
    for _ in 0..10 {
        let id = player.create(corridor()).await;
        for socket in [&mut mover, &mut stuck] {
            socket.send(json!({"type": "subscribe", "match": id, "since": 1})).await;
            socket.drain().await;
        }
        ids.push(id);
    }

    let (started, mut sent_bytes, mut step) = (Instant::now(), 0, 0);
    while step % 20 != 0 || node.metric("edgewise_sockets").await == 2.0 {
        step += 1;
        assert!(sent_bytes < 4 << 20 && step < STEPS, "{sent_bytes} bytes are held for a socket");
        for id in &ids {
            mover.send(json!({"type": "move", "match": id, "move": {"to": vertex(step)}})).await;
        }
        for _ in &ids {
            assert_eq!(mover.next_of("ack").await["version"], step + 1);
            sent_bytes += mover.next_of("diff").await.to_string().len();
        }
    }

    let (diffs, close) = stuck.until_closed().await;
    // On a slow machine, the limit on how long a client may read nothing can come first.
    if started.elapsed() < Duration::from_secs(30) {
        assert_eq!(close.unwrap().0, 4429);
        assert_eq!(node.metric("edgewise_slow_sockets_total").await, 1.0);
    }
    let of_first = diffs.iter().filter(|diff| diff["match"] == ids[0]);
    let versions: Vec<_> = of_first.map(|diff| diff["version"].as_u64().unwrap()).collect();
    let last = *versions.last().unwrap();
    assert_eq!(versions, Vec::from_iter(2..=last));

    let mut resumed = node.socket(&format!("?match={}&since={last}", ids[0])).await;
    for version in last as usize + 1..=step + 1 {
        expect_move(&mut resumed, version, &vertex(version - 1)).await;
    }
}
