//! Time plus increment. A starved machine can cause a real outage in any test, so expected times
//! allow for whatever the log says was given back.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Client, Node, eventually, server};

fn timed(initial_ms: i64, increment_ms: i64) -> Value {
    json!({"game": "slimetrail", "clock": {"initial_ms": initial_ms, "increment_ms": increment_ms}})
}

/// A match's log, with the time that its clocks have run.
pub struct Log(Vec<Value>);

impl Log {
    pub async fn of(node: &Client, id: &str) -> Self {
        Self(events(node, id).await)
    }

    /// When the event that led to this document happened.
    fn at(&self, document: &Value) -> i64 {
        ms(&self.0[version(document) - 1]["at"])
    }

    fn returned(&self, from: &Value, to: &Value) -> i64 {
        self.0[version(from)..version(to)].iter().filter_map(|event| event["ms"].as_i64()).sum()
    }

    pub fn elapsed(&self, from: &Value, to: &Value) -> i64 {
        self.at(to) - self.at(from) - self.returned(from, to)
    }

    /// What a client would have drawn on the running clock, on receiving this document.
    pub fn left(&self, document: &Value) -> i64 {
        ms(&document["clock"]["deadline"]) - self.at(document)
    }
}

fn version(document: &Value) -> usize {
    document["version"].as_u64().unwrap() as usize
}

#[tokio::test]
async fn a_clock_starts_with_play_and_gains_its_increment() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = ana.create(timed(10 * MINUTE, 5_000)).await;
    node.db.pass_time(20 * MINUTE).await;
    let stopped = json!({
        "initial_ms": 10 * MINUTE, "increment_ms": 5_000,
        "remaining_ms": [10 * MINUTE, 10 * MINUTE], "running": null, "deadline": null,
    });
    assert_eq!(node.look(&id).await["clock"], stopped);

    let started = rui.act(&id, "join").await.ok();
    node.db.pass_time(2 * MINUTE).await;
    rui.act(&id, "offer-draw").await.ok();
    refused(&node, ana.go(&id, "a7"), 422, "illegal_move").await;
    let first = ana.go(&id, "d4").await.ok();
    let second = rui.go(&id, "c3").await.ok();
    let ended = ana.act(&id, "resign").await.ok();

    let log = Log::of(&node, &id).await;
    assert!(log.at(&first) - log.at(&started) > MINUTE);
    let blue = 10 * MINUTE - log.elapsed(&started, &first) + 5_000;
    let red = 10 * MINUTE - log.elapsed(&first, &second) + 5_000;
    assert_eq!(second["clock"]["remaining_ms"], json!([blue, red]));
    let turns = [&started, &first, &second];
    assert_eq!(turns.map(|turn| log.left(turn)), [10 * MINUTE, 10 * MINUTE, blue]);
    assert_eq!(turns.map(|turn| turn["clock"]["running"].as_u64().unwrap()), [0, 1, 0]);
    let blue = blue - log.elapsed(&second, &ended);
    assert_eq!(ended["clock"]["remaining_ms"], json!([blue, red]));
    assert_eq!(ended["clock"]["deadline"], json!(null));

    let mut socket = node.socket("").await;
    socket.send(json!({"type": "ping"})).await;
    let ahead = ms(&socket.next_of("pong").await["time"]) - log.at(&ended);
    assert!(ahead.abs() < 2 * MINUTE, "a pong tells the time that clocks go by");
}

#[tokio::test]
async fn a_short_clock_runs_out_in_real_time_and_watchers_are_told() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = ana.create(timed(300, 0)).await;
    let mut watcher = node.socket(&format!("?match={id}")).await;
    let mut shown = watcher.next_of("snapshot").await["match"].clone();
    let started = rui.act(&id, "join").await.ok();
    while shown["status"] != "finished" {
        let patch = serde_json::from_value(watcher.next_of("diff").await["patch"].take());
        json_patch::patch(&mut shown, &json_patch::Patch(patch.unwrap())).unwrap();
    }
    assert_eq!(shown, node.look(&id).await);
    assert_eq!(shown["result"], json!({"winners": [1], "reason": "timeout"}));
    assert_eq!(shown["clock"]["remaining_ms"], json!([0, 300]));
    assert!(Log::of(&node, &id).await.elapsed(&started, &shown) >= 300, "the flag fell early");
    refused(&node, ana.go(&id, "d4"), 409, "match_over").await;
}

#[tokio::test]
async fn flags_fall_once_on_two_nodes_with_nobody_connected() {
    let (one, two) = two_nodes().await;
    let (ana, rui) = (one.player("Ana").await, two.player("Rui").await);
    let mut ids = Vec::new();
    for _ in 0..12 {
        ids.push(seat(&[&ana, &rui], timed(3 * DAY, 0)).await);
        ana.go(&ids[ids.len() - 1], "d4").await.ok();
    }
    one.db.pass_time(3 * DAY - HOUR).await;
    assert_eq!(two.look(&ids[0]).await["status"], "playing");

    one.db.pass_time(2 * HOUR).await;
    for id in &ids {
        await_stored(&one.db, id, "finished").await;
        assert_eq!(each(&events_of(&two, id, "timed_out").await, "seat"), json!([1]));
        assert_eq!(one.look(id).await["result"], json!({"winners": [0], "reason": "timeout"}));
    }
    assert_eq!(one.all("/results").await.len(), ids.len());
    assert_eq!(one.db.count("SELECT count(*) FROM timers").await, 0);
}

#[tokio::test]
async fn an_outage_is_given_back_and_then_the_clock_runs_on() {
    let mut node = server().await;
    let [ana, rui] = players(&node).await;
    let played = seat(&[&ana, &rui], timed(10 * MINUTE, 0)).await;
    let neglected = seat(&[&ana, &rui], timed(10 * MINUTE, 0)).await;
    let before = node.look(&played).await;
    node.db.pass_time(4 * MINUTE).await;
    node.kill().await;
    node.db.execute("DELETE FROM nodes").await;
    node.db.pass_time_in_outage(DAY).await;

    let node = Node::start(&node.db).await;
    let moved = ana.on(&node).go(&played, "d4").await.ok();
    let log = Log::of(&node, &played).await;
    assert!((log.returned(&before, &moved) - DAY).abs() < 2 * MINUTE);
    let left = moved["clock"]["remaining_ms"][0].as_i64().unwrap();
    assert!((4 * MINUTE..7 * MINUTE).contains(&left), "{left} ms left");
    assert_eq!(node.look(&neglected).await["status"], "playing");

    node.db.pass_time(7 * MINUTE).await;
    await_stored(&node.db, &neglected, "finished").await;
    assert_eq!(node.look(&played).await["status"], "playing");
}

#[tokio::test]
async fn two_nodes_give_an_outage_back_once() {
    let (one, two) = two_nodes().await;
    let (id, _) = one.started(timed(10 * MINUTE, 0)).await;
    let mut watchers = Vec::new();
    for node in [&one, &two] {
        watchers.push(node.socket(&format!("?match={id}&since=2")).await);
    }
    one.db.pass_time_in_outage(HOUR).await;
    for watcher in &mut watchers {
        while watcher.next_of("diff").await["event"]["ms"].as_i64().unwrap() < HOUR / 2 {}
    }
    let now = two.look(&id).await;
    let returned = Log::of(&one, &id).await.returned(&json!({"version": 2}), &now);
    assert!((returned - HOUR).abs() < 2 * MINUTE, "{returned} ms returned");
    assert_eq!(now["status"], "playing");
}

#[tokio::test]
async fn a_table_in_seat_order_plays_on_after_a_flag() {
    let node = server().await;
    // Seat 0 has a path to the Bonus entity, and so two moves a turn.
    let start = [[[0, 0, 0, 1], [0; 4], [0; 4], [0; 4]]];
    let request = json!({
        "game": "graphomic", "rules": {"order": "seats", "bonus": true, "start": start},
        "clock": {"initial_ms": HOUR, "increment_ms": 10 * MINUTE},
    });
    let (id, table) = node.started(request).await;
    let started = node.look(&id).await;
    let midway = table[0].play(&id, strengthen(3, 3)).await.ok();
    assert_eq!(midway["clock"]["remaining_ms"], json!([HOUR, HOUR, HOUR]));
    let done = table[0].play(&id, strengthen(3, 3)).await.ok();
    let log = Log::of(&node, &id).await;
    let left = log.left(&started) - log.elapsed(&started, &done) + 10 * MINUTE;
    assert_eq!(done["clock"]["remaining_ms"], json!([left, HOUR, HOUR]));

    node.db.pass_time(HOUR + 5 * MINUTE).await;
    let two_left = node.look(&id).await;
    assert_eq!((&two_left["to_move"], &two_left["clock"]["running"]), (&json!([2]), &json!(2)));
    refused(&node, table[1].act(&id, "resign"), 409, "already_resigned").await;

    node.db.pass_time(HOUR + 5 * MINUTE).await;
    await_stored(&node.db, &id, "finished").await;
    assert_eq!(node.look(&id).await["result"], json!({"winners": [0], "reason": "timeout"}));
}

#[tokio::test]
async fn a_clock_must_suit_the_game() {
    let node = server().await;
    let [ana] = players(&node).await;
    let in_order = json!({"order": "seats"});
    let wrong = [
        ("slimetrail", json!({}), json!({"phase_ms": MINUTE}), "initial_ms"),
        ("slimetrail", json!({}), json!({"initial_ms": 0}), "initial_ms"),
        ("slimetrail", json!({}), json!({"initial_ms": 31 * DAY}), "30 days"),
        ("slimetrail", json!({}), json!({"initial_ms": 1, "increment_ms": -1}), "increment_ms"),
        ("graphomic", json!({}), json!({"initial_ms": MINUTE}), "phase_ms"),
        ("graphomic", json!({}), json!({"phase_ms": i64::MAX}), "phase_ms"),
        ("graphomic", in_order, json!({"phase_ms": MINUTE}), "initial_ms"),
    ];
    for (game, rules, clock, cause) in wrong {
        let request = ana.post("/matches", json!({"game": game, "rules": rules, "clock": clock}));
        let detail = refused(&node, request, 422, "invalid_clock").await;
        assert!(detail.contains(cause), "{detail}");
    }
}

#[tokio::test]
async fn a_due_timer_is_found_without_reading_the_others() {
    const OTHERS: i64 = 10_000;
    let mut node = server().await;
    let db = node.db.clone();
    let (id, _) = node.started(timed(HOUR, 0)).await;
    db.execute(&format!(
        "INSERT INTO timers (match_id, due_at)
         SELECT gen_random_uuid(), now() + interval '9 days' FROM generate_series(1, {OTHERS});
         ANALYZE timers"
    ))
    .await;
    db.pass_time(2 * HOUR).await;
    await_stored(&db, &id, "finished").await;

    // A connection reports what it has read when it closes, if not before.
    node.kill().await;
    let connections = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND application_name = 'edgewise'";
    eventually("no connections", async || (db.count(connections).await == 0).then_some(())).await;
    let rows_read = "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables
                     WHERE relname = 'timers'";
    assert!((1..OTHERS).contains(&db.count(rows_read).await));
}
