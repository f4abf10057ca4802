//! Phase deadlines, for Graphomic in free order.

use serde_json::{Value, json};

use crate::clocks::Log;
use crate::helpers::*;
use crate::support::{Client, eventually, server};

fn phased(rules: Value, phase_ms: i64) -> Value {
    json!({"game": "graphomic", "rules": rules, "clock": {"phase_ms": phase_ms}})
}

/// The moves that the server played, each as its seat and the move.
async fn forced(node: &Client, id: &str) -> Value {
    let moves = events_of(node, id, "move").await;
    let forced = moves.iter().filter(|event| event["forced"] == true);
    forced.map(|event| json!([event["seat"], event["move"]])).collect()
}

#[tokio::test]
async fn at_the_deadline_those_who_could_still_act_pass_once_in_seat_order() {
    let (one, two) = two_nodes().await;
    let (id, table) = one.started(phased(json!({"players": 4}), 2 * DAY)).await;
    one.db.pass_time(DAY).await;
    let moved = table[2].on(&two).play(&id, strengthen(2, 2)).await.ok();
    assert!(Log::of(&one, &id).await.left(&moved) < DAY + HOUR, "a move moves no deadline");
    assert_eq!(moved["clock"]["running"], json!(null));

    one.db.pass_time(DAY + HOUR).await;
    let stored = "SELECT count(*) FROM events WHERE body LIKE '%forced%'";
    eventually("the passes", async || (one.db.count(stored).await > 0).then_some(())).await;
    assert_eq!(forced(&two, &id).await, json!([[0, pass()], [1, pass()], [3, pass()]]));
    let late = json!({"move": pass(), "expected_phase": 1});
    refused(&one, table[0].post(&format!("/matches/{id}/moves"), late), 409, "stale_version").await;
    refused(&one, table[0].act(&id, "abort"), 409, "too_late_to_abort").await;

    let mut last = Value::Null;
    for player in &table {
        last = player.play(&id, pass()).await.ok();
    }
    assert_eq!(last["state"]["phase"], 3);
    assert_eq!(Log::of(&one, &id).await.left(&last), 2 * DAY);
}

#[tokio::test]
async fn a_powerful_player_is_first_weakened_at_the_lowest_graph_and_target() {
    let node = server().await;
    let mut start = [[[0; 7]; 7]; 2];
    start[0][1] = [0, 0, 0, -1, 2, 1, 1];
    start[1][1] = [0, 1, 0, 1, 0, 0, 0];
    let rules = json!({"power_debuff": true, "graphs": 2, "neutrals": 4, "start": start});
    let (id, _) = node.started(phased(rules, HOUR)).await;
    node.db.pass_time(HOUR + 5 * MINUTE).await;

    let weakening = json!({"type": "weaken", "graph": 0, "to": 4});
    let expected = json!([[0, pass()], [1, weakening], [1, pass()], [2, pass()]]);
    assert_eq!(forced(&node, &id).await, expected);
    start[0][1][4] = 1;
    assert_eq!(node.look(&id).await["state"]["graphs"], json!(start));
}

#[tokio::test]
async fn a_deserted_table_runs_to_its_phase_limit_in_real_time() {
    let node = server().await;
    let (id, _) = node.started(phased(json!({"max_phases": 2}), 100)).await;
    await_stored(&node.db, &id, "finished").await;
    assert_eq!(node.look(&id).await["result"], json!({"winners": [], "reason": "phase_limit"}));
    assert_eq!(list(&forced(&node, &id).await).len(), 6);
}

#[tokio::test]
async fn an_outage_closes_no_phase() {
    let node = server().await;
    let (id, table) = node.started(phased(json!({}), HOUR)).await;
    node.db.pass_time_in_outage(DAY).await;
    let moved = table[1].play(&id, pass()).await.ok();
    assert_eq!((&moved["state"]["phase"], &moved["to_move"]), (&json!(1), &json!([0, 2])));
    assert!((HOUR / 2..=HOUR).contains(&Log::of(&node, &id).await.left(&moved)));
}
