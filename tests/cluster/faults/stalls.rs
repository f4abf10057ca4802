//! A database that answers, but cannot commit moves, costs nobody any time.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Database, HeldCommits, Node, Player, eventually, server};

const CLOCK_MS: i64 = 600_000;
const MOST_CONNECTIONS: i64 = 14;
const CONNECTIONS: &str = "SELECT count(*) FROM pg_stat_activity
                           WHERE datname = current_database() AND application_name = 'edgewise'";

async fn timed_match(node: &Node) -> (String, Vec<Player>) {
    node.started(json!({"game": "slimetrail", "clock": {"initial_ms": CLOCK_MS}})).await
}

async fn now_ms(db: &Database) -> i64 {
    db.count("SELECT (extract(epoch FROM game_time()) * 1000)::bigint").await
}

async fn await_time(db: &Database, time_ms: i64) {
    eventually("time to pass", async || (now_ms(db).await >= time_ms).then_some(())).await;
}

fn ms(time: &Value) -> i64 {
    chrono::DateTime::parse_from_rfc3339(time.as_str().unwrap()).unwrap().timestamp_millis()
}

async fn deadline(node: &Node, id: &str) -> i64 {
    ms(&node.look(id).await["clock"]["deadline"])
}

/// Sends one request more than the pool has room for, and then as many again.
async fn crowd_with_writes(node: &Node) {
    for _ in 0..2 {
        for answer in join_all((0..8).map(|_| node.post("/players", json!({"name": "Ana"})))).await
        {
            answer.refused(503, "unavailable");
        }
    }
}

#[tokio::test]
async fn an_absent_standby_is_an_outage_and_piles_no_connections_up() {
    let postgres = Postgres::start().await;
    let node = Node::start(&postgres.db).await;
    let ((moving, players), (idle, _)) = (timed_match(&node).await, timed_match(&node).await);
    let before = deadline(&node, &idle).await;

    postgres.configure("synchronous_standby_names", "away").await;
    let hanging = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
    eventually("a commit to hang", async || (node.db.count(hanging).await > 0).then_some(())).await;
    let began = now_ms(&node.db).await;
    let (path, body) = (format!("/matches/{moving}/moves"), json!({"move": {"to": "d4"}}));
    let (moved, ()) = tokio::join!(
        players[0].post_with_key(&path, "key", body.clone()),
        crowd_with_writes(&node)
    );
    moved.refused(503, "unavailable");
    // Long enough for every connection to time out, be replaced, and time out again.
    await_time(&node.db, began + 12_000).await;
    node.get("//readyz").await.refused(503, "unavailable");
    assert!(node.db.count(CONNECTIONS).await <= MOST_CONNECTIONS);

    let ended = now_ms(&node.db).await;
    postgres.configure("synchronous_standby_names", "").await;
    await_readiness(&node, 200).await;
    players[0].post_with_key(&path, "key", body).await.ok();
    assert_eq!(logged_moves(&node, &moving).await, ["d4"]);
    assert!(deadline(&node, &idle).await >= before + (ended - began));
    assert!(deadline(&node, &moving).await >= ended + CLOCK_MS);
}

#[tokio::test]
async fn a_full_disk_is_an_outage_although_the_heartbeat_fits() {
    let node = server().await;
    let ((moving, players), (idle, _)) = (timed_match(&node).await, timed_match(&node).await);
    let before = deadline(&node, &idle).await;
    let fill =
        "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
                CREATE TRIGGER full_disk BEFORE INSERT ON events EXECUTE FUNCTION refuse()";
    node.db.execute(fill).await;
    players[0].go(&moving, "d4").await.refused(503, "unavailable");
    let began = now_ms(&node.db).await;
    node.get("//readyz").await.refused(503, "unavailable");
    await_time(&node.db, began + 2_000).await;
    node.get("//readyz").await.refused(503, "unavailable");

    // Past the end of every clock.
    node.db.pass_time_in_outage(2 * CLOCK_MS).await;
    let ended = now_ms(&node.db).await;
    node.db.execute("DROP TRIGGER full_disk ON events").await;
    await_readiness(&node, 200).await;
    players[0].go(&moving, "d4").await.ok();
    assert!(deadline(&node, &idle).await >= before + (ended - began));
}

#[tokio::test]
async fn a_move_that_commits_late_leaves_the_opponent_a_whole_clock() {
    let node = server().await;
    let (id, players) = timed_match(&node).await;
    let held = HeldCommits::on(&node.db).await;
    let release_late = async {
        held.until_one_waits().await;
        let release_at = now_ms(&node.db).await + 1_500;
        await_time(&node.db, release_at).await;
        drop(held);
        release_at
    };
    let (moved, released) = tokio::join!(players[0].go(&id, "d4"), release_late);
    moved.ok();
    let is_whole = async || deadline(&node, &id).await >= released + CLOCK_MS;
    eventually("the time to be returned", async || is_whole().await.then_some(())).await;
}

#[tokio::test]
async fn a_query_that_times_out_is_cancelled() {
    let node = server().await;
    let slow = "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_sleep(600); RETURN NULL; END';
                CREATE TRIGGER slow BEFORE INSERT ON players EXECUTE FUNCTION dawdle()";
    node.db.execute(slow).await;
    crowd_with_writes(&node).await;
    assert!(node.db.count(CONNECTIONS).await <= MOST_CONNECTIONS);
    let sleeping = format!("{CONNECTIONS} AND wait_event = 'PgSleep'");
    eventually("every query to end", async || (node.db.count(&sleeping).await == 0).then_some(()))
        .await;
}

#[tokio::test]
async fn after_the_quickest_restart_clients_get_time_to_reconnect() {
    let mut node = server().await;
    let (id, players) = timed_match(&node).await;
    let request = json!({"name": "Open", "game": "slimetrail", "rounds": 1, "no_show_ms": 1_000, "visibility": "unlisted"});
    let event = players[0].post("/tournaments", request).await.created();
    let event = format!("/tournaments/{}", event["id"].as_str().unwrap());
    for player in &players {
        player.post(&format!("{event}/join"), json!({})).await.ok();
    }
    let before = deadline(&node, &id).await;

    node.kill().await;
    let killed = now_ms(&node.db).await;
    let node = Node::start(&node.db).await;
    let round = players[0].on(&node).post(&format!("{event}/rounds"), json!({})).await.created();
    let paired = node.look(round["tables"][0]["matches"][0].as_str().unwrap()).await;
    assert!(ms(&paired["tournament"]["no_show_at"]) >= killed + 10_000, "{paired}");
    assert!(deadline(&node, &id).await >= before + 10_000);
}

#[tokio::test]
async fn clocks_run_on_when_the_databases_clock_is_set_back() {
    let node = server().await;
    node.db.pass_time_in_outage(-3_600_000).await;
    let (id, _) = node.started(json!({"game": "slimetrail", "clock": {"initial_ms": 500}})).await;
    let result = async || Some(node.look(&id).await["result"].take()).filter(Value::is_object);
    assert_eq!(eventually("the flag to fall", result).await["reason"], "timeout");
}
