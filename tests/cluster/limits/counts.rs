//! Subscriptions, sockets, connections and lobbies.

use futures_util::future::join_all;
use serde_json::json;
use tokio::process::Command;
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Error;

use crate::helpers::*;
use crate::support::{Database, Node, eventually, server};

#[tokio::test]
async fn a_socket_takes_1000_subscriptions() {
    let node = server().await;
    let player = node.player("Ana").await;
    // Several sockets, so that their commits are shared.
    let made = join_all((0..11).map(async |_| {
        let (mut socket, mut ids) = (player.socket("").await, Vec::new());
        for _ in 0..91 {
            socket.send(json!({"type": "create", "game": "slimetrail"})).await;
            ids.push(socket.next_of("ack").await["match"].take());
        }
        ids
    }));
    let (ids, mut socket) = (made.await.concat(), node.socket("").await);
    let subscribe = |index: usize| json!({"type": "subscribe", "match": ids[index]});
    for (index, id) in ids[..1_000].iter().enumerate() {
        socket.send(subscribe(index)).await;
        assert_eq!(socket.next().await["match"]["id"], *id);
    }
    socket.send(subscribe(1_000)).await;
    let error = socket.next().await;
    assert_eq!((&error["code"], &error["match"]), (&json!("too_many_subscriptions"), &ids[1_000]));

    socket.send(subscribe(0)).await;
    assert_eq!(socket.next().await["type"], "snapshot", "subscribing again takes no new place");
    socket.send(json!({"type": "unsubscribe", "match": ids[0]})).await;
    socket.send(subscribe(1_000)).await;
    assert_eq!(socket.next().await["match"]["id"], ids[1_000]);
}

#[tokio::test]
async fn a_full_node_refuses_sockets_but_still_answers_http() {
    let node = Node::start_with(&Database::create().await, &["--max-sockets", "3"]).await;
    let mut sockets = join_all((0..3).map(|_| node.socket(""))).await;
    let url = format!("{}/api/v1/ws", node.url.replacen("http", "ws", 1));
    let Err(Error::Http(refusal)) = connect_async(&url).await else { panic!("a fourth socket") };
    assert_eq!(refusal.status(), 503);
    assert!(refusal.headers().contains_key("retry-after"));
    assert_eq!(node.metric(r#"edgewise_refusals_total{code="too_many_sockets"}"#).await, 1.0);
    node.player("Ana").await;

    sockets.pop();
    eventually("the place to come free", async || connect_async(&url).await.ok()).await;
}

#[tokio::test]
async fn idle_connections_cannot_take_the_descriptors_that_the_database_needs() {
    let proxy = Proxy::to(&Database::create().await).await;
    let mut command = Command::new("sh");
    let script = r#"ulimit -n 100 && exec "$0" serve --listen 127.0.0.1:0 --read-timeout 600"#;
    command.args(["-c", script, env!("CARGO_BIN_EXE_edgewise")]).kill_on_drop(true);
    command.env_clear().env("DATABASE_URL", &proxy.db.url);
    let node = Node::spawn(command, proxy.db.clone()).await;
    let mut first = Wire::to(&node).await;
    let crowd = join_all((0..150).map(|_| Wire::to(&node))).await;
    let mut await_status = async |status: &str| {
        eventually(status, async || {
            first.send("HEAD /readyz HTTP/1.1\r\nHost: test\r\n\r\n").await;
            first.read_until("\r\n\r\n").await.starts_with(status).then_some(())
        })
        .await;
    };

    proxy.sever();
    let noticed = async || node.log().contains("the database is unreachable").then_some(());
    eventually("the outage to be noticed", noticed).await;
    await_status("HTTP/1.1 503").await;
    proxy.repair();
    await_status("HTTP/1.1 200").await;
    assert!(!node.log().contains("Too many open files"));
    drop(crowd);
    node.player("Ana").await;
}

#[tokio::test]
async fn a_player_has_100_open_lobbies_however_many_are_asked_for_at_once() {
    let node = Node::start_with(&Database::create().await, &[]).await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    // Only the last ones race, since a longer queue could outlast its wait for a turn.
    for _ in 0..92 {
        ana.create(slimetrail()).await;
    }
    let answers = join_all((0..16).map(|_| ana.post("/matches", slimetrail()))).await;
    let (made, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 201);
    assert_eq!(made.len(), 8);
    refused.iter().for_each(|answer| drop(answer.refused(429, "too_many_lobbies")));

    rui.create(slimetrail()).await;
    ana.create(json!({"game": "slimetrail", "seat": "all"})).await;
    rui.act(made[0].json()["id"].as_str().unwrap(), "join").await.ok();
    ana.create(slimetrail()).await;
    ana.post("/matches", slimetrail()).await.refused(429, "too_many_lobbies");
}
