//! `/metrics` counts what happened, under the names in the guide.

use futures_util::future::join_all;
use serde_json::json;

use super::GUIDE;
use crate::helpers::*;
use crate::support::{Database, HeldCommits, Node, server};

#[tokio::test]
async fn metrics_count_moves_commits_sockets_and_refusals() {
    let node = server().await;
    let (id, players) = node.started(slimetrail()).await;
    let mut socket = players[1].socket("").await;
    players[1].go(&id, "d4").await.refused(409, "not_your_turn");
    socket.send(json!({"type": "move", "match": id, "move": {"to": "d4"}})).await;
    socket.next_of("error").await;
    await_metric(&node, "edgewise_matches_in_memory", 1.0).await;
    play_out(&id, &players).await;
    await_metric(&node, "edgewise_matches_in_memory", 0.0).await;

    for (series, value) in [
        ("edgewise_moves_total", 4.0),
        ("edgewise_commit_seconds_count", 6.0),
        (r#"edgewise_commit_seconds_bucket{le="+Inf"}"#, 6.0),
        (r#"edgewise_commit_batch_size_bucket{le="1"}"#, 6.0),
        (r#"edgewise_refusals_total{code="not_your_turn"}"#, 2.0),
        ("edgewise_sockets", 1.0),
        ("edgewise_conflicts_total", 0.0),
        ("edgewise_peers", 0.0),
    ] {
        assert_eq!(node.metric(series).await, value, "{series}");
    }
    assert!(node.metric("edgewise_commit_seconds_sum").await > 0.0);
    drop(socket);
    await_metric(&node, "edgewise_sockets", 0.0).await;

    let text = node.metrics().await;
    let served: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("# TYPE ")).collect();
    for (name, kind) in served.iter().map(|line| line.split_once(' ').unwrap()) {
        assert!(GUIDE.contains(&format!("| `{name}` | {kind} |")), "the guide lacks {name}");
    }
    assert_eq!(GUIDE.matches("| `edgewise_").count(), served.len());
}

#[tokio::test]
async fn moves_that_wait_for_a_commit_show_as_one_batch() {
    let proxy = Proxy::to(&Database::create().await).await;
    let node = Node::start(&proxy.db).await;
    let player = node.player("Ana").await;
    let ids =
        join_all((0..9).map(|_| player.create(json!({"game": "slimetrail", "seat": "all"})))).await;
    let mut socket = player.socket("").await;
    let totals = async || {
        let total = async |part| node.metric(&format!("edgewise_commit_batch_size_{part}")).await;
        (total("sum").await, total("count").await)
    };
    let (events_before, commits_before) = totals().await;

    let commit = proxy.trap_commit();
    for id in &ids {
        socket.send(json!({"type": "move", "match": id, "move": {"to": "d4"}})).await;
    }
    let commit = commit.await;
    socket.drain().await;
    drop(commit);
    for _ in &ids {
        socket.next_of("ack").await;
    }
    let (events, commits) = totals().await;
    assert_eq!(events - events_before, 9.0);
    assert!(commits - commits_before < 9.0);
}

#[tokio::test]
async fn a_match_that_waits_for_its_commit_counts_as_in_memory() {
    let elsewhere = server().await;
    let (id, players) = elsewhere.started(slimetrail()).await;
    let node = Node::start(&elsewhere.db).await;
    let (mover, held) = (players[0].on(&node), HeldCommits::on(&node.db).await);
    let count = async {
        await_metric(&node, "edgewise_matches_in_memory", 1.0).await;
        drop(held);
    };
    // Were it counted only once idle, the move would have timed out by then.
    let (answer, ()) = tokio::join!(mover.go(&id, "d4"), count);
    answer.ok();
}

#[tokio::test]
async fn metrics_are_served_only_with_the_operators_token() {
    let node = server().await;
    for client in [&*node, &*node.player("Ana").await] {
        client.get("//metrics").await.refused(401, "invalid_token");
    }
    let mut command = Node::command();
    command.env_remove("EDGEWISE_METRICS_TOKEN").env("DATABASE_URL", &node.db.url);
    command.args(["serve", "--listen", "127.0.0.1:0"]);
    let by_default = Node::spawn(command, node.db.clone()).await;
    for client in [&*by_default, &by_default.with_token("")] {
        client.get("//metrics").await.refused(404, "unknown_route");
    }
}

#[tokio::test]
async fn every_node_counts_all_running_matches_and_events() {
    let (here, there) = two_nodes().await;
    let (id, players) = here.started(slimetrail()).await;
    let organiser = &players[0];
    organiser.create(slimetrail()).await;
    let request = json!({"name": "Club", "game": "slimetrail", "rounds": 2});
    let event = organiser.post("/tournaments", request).await.created();
    let running = async || {
        [
            there.metric("edgewise_matches_running").await,
            there.metric("edgewise_tournaments_running").await,
        ]
    };
    assert_eq!(running().await, [1.0, 0.0]);
    let path = format!("/tournaments/{}", event["id"].as_str().unwrap());
    organiser
        .post(&format!("{path}/entrants"), json!([{"name": "A"}, {"name": "B"}]))
        .await
        .created();
    organiser.post(&format!("{path}/rounds"), json!({})).await.created();
    assert_eq!(running().await, [2.0, 1.0]);
    play_out(&id, &players).await;
    organiser.delete(&path).await.done();
    assert_eq!(running().await, [0.0, 0.0]);
}
