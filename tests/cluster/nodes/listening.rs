//! Spectators hear of other nodes' moves, whatever happens to the LISTEN connection.

use sqlx::postgres::PgListener;

use crate::helpers::*;
use crate::support::{Database, Node, PATIENCE, eventually};

const LISTENERS: &str =
    "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";

async fn await_listeners(db: &Database, count: i64) {
    let sql = format!("SELECT count(*) {LISTENERS}");
    eventually("the LISTEN connections", async || (db.count(&sql).await == count).then_some(()))
        .await;
}

#[tokio::test]
async fn diffs_cross_nodes_while_listen_is_broken_and_after_it_is_back() {
    let db = Database::create().await;
    let direct = Proxy::to(&db).await;
    let flags = ["--database-listen-url", &direct.db.url];
    let (mover, watcher) = tokio::join!(Node::start(&db), Node::start_with(&db, &flags));
    let (id, players) = mover.started(slimetrail()).await;
    let mut spectator = spectator(&watcher, &id).await;
    await_listeners(&db, 2).await;

    direct.sever();
    // That one is gone shows that it used its own URL.
    await_listeners(&db, 1).await;
    players[0].go(&id, "d4").await.ok();
    players[1].go(&id, "c3").await.ok();
    expect_move(&mut spectator, 3, "d4").await;
    expect_move(&mut spectator, 4, "c3").await;
    assert_eq!(watcher.get("//readyz").await.status, 200);

    direct.repair();
    await_listeners(&db, 2).await;
    players[0].go(&id, "b2").await.ok();
    expect_move(&mut spectator, 5, "b2").await;

    direct.silence();
    players[1].go(&id, "a1").await.ok();
    expect_move(&mut spectator, 6, "a1").await;
    assert!(spectator.drain().await.is_empty());
}

#[tokio::test]
async fn a_move_is_announced_to_the_other_nodes() {
    let (a, b) = two_nodes().await;
    let (id, players) = a.started(slimetrail()).await;
    let mut listener = PgListener::connect(&b.db.url).await.unwrap();
    listener.listen("edgewise").await.unwrap();
    players[0].go(&id, "d4").await.ok();
    let announced = async {
        while !listener.recv().await.unwrap().payload().contains(&format!(r#"["{id}",3]"#)) {}
    };
    tokio::time::timeout(PATIENCE, announced).await.unwrap();
}

#[tokio::test]
async fn a_move_whose_node_died_before_telling_anyone_reaches_spectators() {
    let db = Database::create().await;
    let proxy = Proxy::to(&db).await;
    let (mut doomed, survivor) = tokio::join!(Node::start(&proxy.db), Node::start(&db));
    let (id, players) = doomed.started(slimetrail()).await;
    let mut spectator = spectator(&survivor, &id).await;

    let (path, body) = (format!("/matches/{id}/moves"), serde_json::json!({"move": {"to": "d4"}}));
    let commit = proxy.trap_commit();
    let mut wire = Wire::to(&doomed).await;
    wire.send(&post_text(&path, &players[0].token, "key", &body)).await;
    let mut commit = commit.await;
    doomed.kill().await;
    commit.deliver().await;

    expect_move(&mut spectator, 3, "d4").await;
    let retried = players[0].on(&survivor).post_with_key(&path, "key", body).await.ok();
    assert_eq!(retried["version"], 3);
}
