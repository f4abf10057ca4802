//! Two organisers at one table: no result is replaced unseen.

use futures_util::future::join;
use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Answer, Client};

const RESULT: &str = "/rounds/1/tables/1/result";

/// A paired event, as its organiser and as a co-organiser, with its first table.
async fn two_desks(node: &Client, settings: Value) -> (Event, Event, Value) {
    let (event, colleague) = (Event::create(node, settings, 4).await, node.player("Bea").await);
    event.adjust(json!({"co_organisers": [colleague.id]})).await.ok();
    let table = event.pair().await["tables"][0].clone();
    (event.clone(), event.by(&colleague), table)
}

fn win(seat: usize) -> Value {
    json!({"winners": [seat]})
}

fn over(table: &Value, request: Value) -> Value {
    with(request, json!({"expected": {"entrants": table["entrants"], "result": table["result"]}}))
}

async fn keyed(desk: &Event, method: Method, key: &str, body: &Value) -> Answer {
    let request = desk.organiser.request(method, &desk.path(RESULT));
    Answer::to(request.header("Idempotency-Key", key).json(body)).await
}

async fn winners(event: &Event) -> Value {
    event.round(1).await["tables"][0]["result"]["winners"].clone()
}

#[tokio::test]
async fn a_retry_does_not_undo_a_correction() {
    let node = node().await;
    let (ana, bea, _) = two_desks(&node, board(json!({}))).await;
    let first = keyed(&bea, Method::PUT, "lost", &win(0)).await.ok();
    assert_eq!(first["entered_by"], bea.organiser.id);
    assert_mentions(&ana.set(1, 1, win(1)).await.refused(409, "result_conflict"), "Bea");
    ana.set(1, 1, win(0)).await.ok();
    let corrected = ana.set(1, 1, over(&first, win(1))).await.ok();
    assert_eq!(corrected["entered_by"], ana.organiser.id);

    assert_eq!(keyed(&bea, Method::PUT, "lost", &win(0)).await.ok(), first);
    bea.set(1, 1, win(0)).await.refused(409, "result_conflict");
    keyed(&bea, Method::PUT, "lost", &win(1)).await.refused(422, "idempotency_key_reused");
    assert_eq!(winners(&ana).await, json!([1]));
    assert_eq!(ana.results().await.len(), 2);
}

#[tokio::test]
async fn a_win_is_not_given_to_whoever_was_swapped_into_the_seat() {
    let node = node().await;
    let (ana, bea, seen) = two_desks(&node, board(json!({}))).await;
    let other = ana.round(1).await["tables"][1]["entrants"][0].clone();
    ana.swap(1, [&seen["entrants"][0], &other]).await.ok();
    let late = bea.set(1, 1, over(&seen, win(0))).await;
    assert_mentions(&late.refused(409, "result_conflict"), "other entrants");
    assert_eq!(winners(&ana).await, Value::Null);

    let vague = with(win(0), json!({"expected": {"entrants": seen["entrants"]}}));
    assert_mentions(&bea.set(1, 1, vague).await.refused(422, "invalid_request"), "result");
}

#[tokio::test]
async fn of_two_opposite_results_on_two_nodes_one_is_refused() {
    let (one, two) = (node().await, node().await);
    let (ana, bea, seen) = two_desks(&one, board(json!({}))).await;
    let bea = bea.on(&two);
    let (blue, red) =
        join(ana.set(1, 1, over(&seen, win(0))), bea.set(1, 1, over(&seen, win(1)))).await;
    let (stored, refused) = if blue.status == 200 { (blue, red) } else { (red, blue) };
    refused.refused(409, "result_conflict");
    assert_eq!(winners(&ana).await, stored.ok()["result"]["winners"]);
}

#[tokio::test]
async fn a_result_entered_by_mistake_is_cleared() {
    let node = node().await;
    let settings = json!({"rounds": 2, "auto_advance": true, "break_ms": 60 * MINUTE});
    let (ana, bea, _) = two_desks(&node, board(settings)).await;
    ana.settle(&ana.round(1).await).await;
    let seen = ana.round(1).await["tables"][0].clone();
    assert!(ana.get("").await.ok()["advances_at"].is_string());

    ana.stranger().delete(&ana.path(RESULT)).await.refused(401, "missing_token");
    bea.organiser.delete(&bea.path(RESULT)).await.refused(409, "result_conflict");
    let clearing = over(&seen, json!({}));
    let cleared = keyed(&bea, Method::DELETE, "oops", &clearing).await.ok();
    assert_includes(&cleared, &json!({"result": null, "entered_by": null}));
    assert_includes(&ana.get("").await.ok(), &json!({"open_tables": [1], "advances_at": null}));
    assert_eq!(ana.points().await.iter().sum::<f64>(), 1.0);
    ana.post("/rounds", json!({})).await.refused(409, "round_open");

    ana.set(1, 1, win(1)).await.ok();
    assert_eq!(keyed(&bea, Method::DELETE, "oops", &clearing).await.ok(), cleared);
    assert_eq!(winners(&ana).await, json!([1]));
    let results = ana.results().await;
    assert_eq!(results[2]["supersedes"], results[0]["entry"]);

    ana.settle(&ana.pair().await).await;
    ana.organiser.delete(&ana.path(RESULT)).await.refused(409, "table_played");
    ana.finish().await.ok();
    let last = ana.path("/rounds/2/tables/1/result");
    ana.organiser.delete(&last).await.refused(409, "tournament_over");
}

#[tokio::test]
async fn an_online_table_that_is_cleared_is_played_again() {
    let node = node().await;
    let (event, _, first) = two_desks(&node, online(json!({"replays": 0}))).await;
    let field = event.sign_in().await;
    event.set(1, 1, win(0)).await.ok();
    let again = event.organiser.delete(&event.path(RESULT)).await.ok();
    assert_ne!(game(&again), game(&first));
    field.win(&again, 1).await;
    assert_eq!(winners(&event).await, json!([1]));
    let results = event.results().await;
    assert_includes(
        &results[1],
        &json!({"match": game(&again), "supersedes": results[0]["entry"]}),
    );
}
