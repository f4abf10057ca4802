//! Nodes come and go without harming each other.

use std::time::Duration;

use futures_util::future::join_all;
use nix::sys::signal::Signal;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Database, HeldCommits, Node, eventually, server};

#[tokio::test]
async fn nodes_that_start_together_migrate_once() {
    let db = Database::empty().await;
    // An uncommitted table of the same name holds the first node inside its first migration.
    let mut blocker = db.connect().await;
    sqlx::raw_sql("BEGIN; CREATE TABLE players ()").execute(&mut blocker).await.unwrap();
    let release = async {
        let waiting = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";
        eventually("every node to wait", async || (db.count(waiting).await == 4).then_some(()))
            .await;
        sqlx::raw_sql("ROLLBACK").execute(&mut blocker).await.unwrap();
    };
    let (nodes, ()) = tokio::join!(join_all((0..4).map(|_| Node::start(&db))), release);

    let migrations = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../migrations"));
    let applied = db.count("SELECT count(*) FROM _sqlx_migrations WHERE success").await;
    assert_eq!(applied as usize, migrations.unwrap().count());
    let (id, players) = nodes[0].started(slimetrail()).await;
    for (turn, (node, to)) in nodes.iter().zip(PATH_TO_GOAL).enumerate() {
        players[turn % 2].on(node).go(&id, to).await.ok();
    }
}

#[tokio::test]
async fn a_node_told_to_stop_finishes_its_move_and_sends_its_spectators_on() {
    let (mut leaving, staying) = two_nodes().await;
    let (id, players) = leaving.started(slimetrail()).await;
    let mut watching = spectator(&leaving, &id).await;
    let mut idle = Wire::to(&leaving).await;

    let held = HeldCommits::on(&staying.db).await;
    let stop_in_mid_commit = async {
        held.until_one_waits().await;
        leaving.signal(Signal::SIGTERM);
        assert_eq!(idle.rest().await, "");
        drop(held);
    };
    let (moved, ()) = tokio::join!(players[0].go(&id, "d4"), stop_in_mid_commit);
    assert_eq!(moved.ok()["version"], 3);

    let (last, close) = watching.until_closed().await;
    assert_eq!(last.iter().map(|diff| &diff["version"]).collect::<Vec<_>>(), [&json!(3)]);
    assert_eq!(close.unwrap().0, 1001);
    assert!(leaving.exited().await.success());
    assert_eq!(staying.db.count("SELECT count(*) FROM nodes").await, 1);

    players[1].on(&staying).go(&id, "c3").await.ok();
    expect_move(&mut staying.socket(&format!("?match={id}&since=3")).await, 4, "c3").await;
}

#[tokio::test]
async fn a_node_that_stops_in_mid_beat_is_not_listed_again_by_that_beat() {
    let mut node = server().await;
    let mut lock = node.db.connect().await;
    sqlx::raw_sql("BEGIN; SELECT FROM cluster FOR UPDATE").execute(&mut lock).await.unwrap();
    let beats = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
                 AND state = 'active' AND query LIKE 'SELECT beat_at%'";
    let db = node.db.clone();
    eventually("a beat to wait", async || (db.count(beats).await == 1).then_some(())).await;

    node.signal(Signal::SIGTERM);
    // Long enough for a node that did not wait for its beat to have left.
    tokio::time::sleep(Duration::from_millis(300)).await;
    drop(lock);
    assert!(node.exited().await.success());
    eventually("the beat to end", async || (db.count(beats).await == 0).then_some(())).await;
    assert_eq!(db.count("SELECT count(*) FROM nodes").await, 0);
}
