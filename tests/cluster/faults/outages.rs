//! Without its database a node says so, and afterwards it recovers by itself.

use futures_util::future::join_all;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Database, Node, eventually};

#[tokio::test]
async fn during_a_crash_requests_get_503_and_open_sockets_carry_on_afterwards() {
    let mut postgres = Postgres::start().await;
    let node = Node::start(&postgres.db).await;
    let (id, players) = node.started(slimetrail()).await;
    let mut socket = spectator(&players[1], &id).await;
    let before = players[0].go(&id, "d4").await.ok();
    expect_move(&mut socket, 3, "d4").await;

    postgres.crash().await;
    await_metric(&node, "edgewise_database_up", 0.0).await;
    for path in ["//readyz", &format!("/matches/{id}"), "/matches", "/results"] {
        node.get(path).await.refused(503, "unavailable");
    }
    node.post("/players", json!({"name": "Ana"})).await.refused(503, "unavailable");
    players[1].go(&id, "c3").await.refused(503, "unavailable");
    let message = json!({"type": "move", "id": "1", "match": id, "move": {"to": "c3"}});
    socket.send(message.clone()).await;
    let error = socket.next().await;
    assert_eq!((&error["code"], &error["retry_after"]), (&json!("unavailable"), &json!(1)));
    assert_eq!(node.get("//healthz").await.status, 200);

    postgres.restart().await;
    await_readiness(&node, 200).await;
    assert_eq!(node.look(&id).await, before);
    socket.send(message).await;
    assert_eq!(socket.next_of("ack").await["version"], 4);
    expect_move(&mut socket, 4, "c3").await;
    assert_eq!(node.metric("edgewise_database_up").await, 1.0);
}

#[tokio::test]
async fn a_silent_database_gives_503_and_no_dead_connection_is_used_afterwards() {
    let proxy = Proxy::to(&Database::create().await).await;
    let node = Node::start(&proxy.db).await;
    let (id, players) = node.started(slimetrail()).await;
    // Fills the pool, and opens the connection for reads.
    join_all((0..16).map(|_| node.player("Ana"))).await;
    node.look(&id).await;

    proxy.silence();
    let (moved, ready) = tokio::join!(players[0].go(&id, "d4"), node.get("//readyz"));
    moved.refused(503, "unavailable");
    ready.refused(503, "unavailable");
    // Refusing new connections, where silence would make the heartbeat wait out another timeout.
    proxy.repair();
    proxy.sever();
    await_metric(&node, "edgewise_database_up", 0.0).await;

    proxy.repair();
    await_metric(&node, "edgewise_database_up", 1.0).await;
    assert_eq!(node.look(&id).await["version"], 2);
    node.player("Rui").await;
    assert_eq!(players[0].go(&id, "d4").await.ok()["version"], 3);
}

#[tokio::test]
async fn the_private_database_is_restarted_when_it_dies() {
    let data = open_directory();
    let mut node = private_node(data.path()).await;
    let (id, players) = node.started(slimetrail()).await;
    let before = players[0].go(&id, "d4").await.ok();

    let postmaster = || {
        let pid_file = std::fs::read_to_string(data.path().join("postgres/postmaster.pid")).ok()?;
        pid_file.lines().next()?.parse().ok().map(Pid::from_raw)
    };
    let first = postmaster().unwrap();
    kill(first, Signal::SIGKILL).unwrap();
    eventually("a new PostgreSQL", async || postmaster().filter(|&pid| pid != first)).await;
    await_readiness(&node, 200).await;
    assert_eq!(node.look(&id).await, before);
    players[1].go(&id, "c3").await.ok();

    node.signal(Signal::SIGINT);
    assert!(node.exited().await.success());
    assert_eq!(postmaster(), None, "PostgreSQL was shut down cleanly");
}
