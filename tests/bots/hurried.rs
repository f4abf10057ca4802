//! Built-in opponents that cannot search, and must move all the same.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::finished;
use crate::support::{Database, Node, Player, server};

/// The best bots play both seats.
fn between_bots(game: &str, rules: Value, clock: Value) -> Value {
    json!({"game": game, "rules": rules, "clock": clock, "seat": "none", "bots": ["best", "best"]})
}

/// Each game, with rules that let the first move win it.
fn wins_in_one() -> [(&'static str, Value); 2] {
    [("slimetrail", json!({"start": "b2"})), ("graphomic", json!({"players": 2, "order": "seats"}))]
}

async fn is_won_at_once(host: &Player, (game, rules): (&str, Value), initial_ms: u64) {
    let id = host.create(between_bots(game, rules, json!({"initial_ms": initial_ms}))).await;
    let result = finished(host, &id).await["result"].take();
    let events = host.all(&format!("/matches/{id}/events")).await;
    let moves = events.iter().filter(|event| event["type"] == "move").count();
    assert_eq!((moves, &result["winners"]), (1, &json!([0])), "{game}: {result}");
}

#[tokio::test]
async fn a_bot_with_no_time_to_search_still_moves() {
    // A millisecond never runs out here, as long as no other match's events move the time on.
    let alone = async |game| {
        let node = Node::start(&Database::with_time_stopped().await).await;
        is_won_at_once(&node.player("Ana").await, game, 1).await;
    };
    join_all(wins_in_one().map(alone)).await;
}

#[tokio::test]
async fn a_bot_that_gets_no_core_moves_without_one() {
    let node = server().await;
    let ana = node.player("Ana").await;
    // Each of these thinks for a second, so the queue outlasts the clocks below.
    let cores = std::thread::available_parallelism().unwrap().get().div_ceil(2);
    let vast = json!({"board": {"type": "square", "width": 20, "height": 20}, "start": "j10"});
    let slow = between_bots("slimetrail", vast, Value::Null);
    join_all((0..40 * cores).map(|_| ana.create(slow.clone()))).await;

    join_all(wins_in_one().map(|game| is_won_at_once(&ana, game, 10_000))).await;
    let unmoved = "SELECT count(*) FROM matches m
                   WHERE NOT EXISTS (SELECT FROM events WHERE match_id = m.id AND version > 1)";
    assert!(node.db.count(unmoved).await > cores as i64, "the queue had reached the hurried bots");
}
