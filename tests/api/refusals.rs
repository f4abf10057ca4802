//! A refusal is data: its reason and params say all that its detail does.

use serde_json::{Value, json};

use crate::common::*;
use crate::support::{Answer, Database, Node};

#[track_caller]
fn assert_reason(answer: &Answer, reason: &str, params: Value) {
    let problem = answer.json();
    assert_eq!((&problem["reason"], &problem["params"]), (&json!(reason), &params), "{problem}");
}

#[tokio::test]
async fn http_and_the_socket_give_the_same_reason_and_params() {
    let node = Node::start(&Database::create().await).await;
    let (id, blue, _) = duel(&node).await;
    let over_http = blue.go(&id, "a1").await;
    over_http.refused(422, "illegal_move");
    assert_reason(&over_http, "destination_not_adjacent", json!({"to": "a1", "token": "e5"}));

    let on_socket = ask(&mut blue.socket("").await, go("key", &id, "a1")).await;
    for key in ["code", "reason", "params", "detail"] {
        assert_eq!(on_socket[key], over_http.json()[key], "{key}");
    }
}

#[tokio::test]
async fn params_name_the_limit_and_the_place() {
    let node = Node::start(&Database::create().await).await;
    let ana = node.player("Ana").await;

    let long_name = node.post("/players", json!({"name": "x".repeat(70)})).await;
    assert_reason(&long_name, "text_length", json!({"key": "name", "most": 64, "length": 70}));

    let crowded = ana.post("/matches", graphomic(json!({"players": 17}))).await;
    let limits = json!({"key": "players", "least": 2, "most": 16, "value": 17});
    assert_reason(&crowded, "out_of_range", limits);

    let record = ana.post_bytes("/records/move-list", "1. d4\nd4").await;
    record.refused(422, "invalid_record");
    assert_reason(&record, "token_already_there", json!({"to": "d4", "move_number": 2, "line": 2}));

    let event = json!({"name": "Club", "game": "slimetrail", "rounds": 3, "play": "board"});
    let event = ana.post("/tournaments", event).await.created();
    let entrants = format!("/tournaments/{}/entrants", text(&event["id"]));
    let roster = ana.post_bytes(&entrants, "Name,Rating\nRui,1500\nEva,high\n").await;
    assert_includes(&roster.json()["params"], &json!({"row": 3, "text": "high", "most": 9999}));
}

#[tokio::test]
async fn an_entrant_is_named_in_the_params_as_in_the_detail() {
    let node = Node::start(&Database::create().await).await;
    let ana = node.player("Ana").await;
    let event = json!({"name": "Club", "game": "slimetrail", "rounds": 3, "play": "board"});
    let event = ana.post("/tournaments", event).await.created();
    let entrants = format!("/tournaments/{}/entrants", text(&event["id"]));
    let rui = ana.post(&entrants, json!([{"name": "Rui {name}"}])).await.created();
    let path = format!("{entrants}/{}/return", text(&rui["items"][0]["id"]));
    let back = ana.post(&path, json!({})).await;
    assert_eq!(back.refused(409, "not_withdrawn"), "Rui {name} has not withdrawn");
    assert_eq!(back.json()["params"], json!({"name": "Rui {name}"}));
}
