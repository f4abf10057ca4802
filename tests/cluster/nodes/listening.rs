//! Spectators hear of other nodes' moves, whatever happens to the LISTEN connection.

use serde_json::json;

use crate::helpers::*;
use crate::support::{Database, Node, eventually};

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

const HINTS: &str = "edgewise_hints_received_total";

async fn await_interest(db: &Database, topic: &str, nodes: i64) {
    let sql = format!("SELECT count(*) FROM interests WHERE topic = '{topic}'");
    eventually("the interest", async || (db.count(&sql).await == nodes).then_some(())).await;
}

#[tokio::test]
async fn a_node_is_told_of_the_matches_that_it_holds_and_of_no_others() {
    let (a, b) = two_nodes().await;
    let ((watched, its_players), (other, players)) =
        (a.started(slimetrail()).await, a.started(slimetrail()).await);
    let mut spectator = spectator(&b, &watched).await;
    await_interest(&a.db, &watched, 2).await;
    let before = b.metric(HINTS).await;

    play_out(&other, &players).await;
    players[0].create(slimetrail()).await;
    // Hints arrive in order, so any of those would come before this one.
    its_players[0].go(&watched, "d4").await.ok();
    expect_move(&mut spectator, 3, "d4").await;
    await_metric(&b, HINTS, before + 1.0).await;

    its_players[1].act(&watched, "resign").await.ok();
    // A node whose last watcher left before the end holds the match as unfinished, for a minute.
    assert_eq!(spectator.next_of("diff").await["event"]["type"], "resigned");
    drop(spectator);
    await_interest(&a.db, &watched, 0).await;
    assert_eq!(b.metric(HINTS).await, before + 2.0);
}

#[tokio::test]
async fn feeds_lobby_lists_and_tournaments_get_their_hints_from_a_node_that_starts_later() {
    let db = Database::create().await;
    let b = Node::start(&db).await;
    let (ana, rui) = (b.player("Ana").await, b.player("Rui").await);
    let request =
        json!({"name": "Open", "game": "slimetrail", "rounds": 1, "visibility": "unlisted"});
    let event = ana.post("/tournaments", request).await.created()["id"].take();
    let mut socket = rui.socket("").await;
    for subscription in
        [json!({"feed": "me"}), json!({"feed": "lobbies"}), json!({"tournament": event})]
    {
        let mut message = subscription;
        message["type"] = "subscribe".into();
        socket.send(message).await;
    }
    let a = Node::start(&db).await;
    let event = event.as_str().unwrap();
    for topic in [&rui.id, "00000000-0000-0000-0000-000000000000", event] {
        await_interest(&db, topic, 1).await;
    }
    let before = b.metric(HINTS).await;

    ana.on(&a).create(json!({"game": "slimetrail", "invite": [rui.id]})).await;
    // At least so many, since the new node's greeting is a hint too and may come late.
    let more_than = async |count| Some(b.metric(HINTS).await).filter(|&now| now > count);
    let heard = eventually("the lobby's two hints", async || more_than(before + 1.0).await).await;
    ana.on(&a).post(&format!("/tournaments/{event}/join"), json!({})).await.ok();
    eventually("the tournament's hint", async || more_than(heard).await).await;
}

#[tokio::test]
async fn a_move_whose_node_died_before_telling_anyone_reaches_spectators() {
    let db = Database::create().await;
    let proxy = Proxy::to(&db).await;
    let (mut doomed, survivor) = tokio::join!(Node::start(&proxy.db), Node::start(&db));
    let (id, players) = doomed.started(slimetrail()).await;
    let mut spectator = spectator(&survivor, &id).await;

    let (path, body) = (format!("/matches/{id}/moves"), json!({"move": {"to": "d4"}}));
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
