//! Taking moves back between people and at one screen, and everything that reads such a log.

use serde_json::{Value, json};

use crate::clocks::Log;
use crate::common::{apply, version};
use crate::fixture::Fixture;
use crate::helpers::*;
use crate::support::{Client, Database, Node, reserve_port, server};

/// Checks that the diffs of the whole log lead through every stored version.
async fn assert_diffs_fit(node: &Client, id: &str) {
    let last = node.look(id).await["version"].as_u64().unwrap();
    let mut watcher = node.socket(&format!("?match={id}&since=0")).await;
    let mut document = Value::Null;
    for number in 1..=last {
        apply(&mut document, &watcher.next_of("diff").await);
        assert_eq!(document, version(node, id, number).await);
    }
}

#[tokio::test]
async fn a_take_back_needs_consent_and_cannot_be_asked_for_twice() {
    let (node, other) = two_nodes().await;
    let [ana, rui, eva] = players(&node).await;
    let id = seat(&[&ana, &rui], slimetrail()).await;
    let (rui, path) = (rui.on(&other), |command| format!("/matches/{id}/{command}"));
    refused(&node, ana.act(&id, "take-back"), 409, "nothing_to_take_back").await;
    ana.go(&id, "d4").await.ok();
    refused(&node, rui.act(&id, "take-back"), 409, "nothing_to_take_back").await;
    refused(&node, eva.act(&id, "take-back"), 403, "not_seated").await;
    refused(&node, ana.post(&path("take-back"), json!({"seat": 1})), 403, "not_your_seat").await;
    refused(&node, rui.act(&id, "accept-take-back"), 409, "no_take_back_asked").await;
    let stale = json!({"expected_version": 2});
    refused(&node, ana.post(&path("take-back"), stale.clone()), 409, "stale_version").await;

    let asked = ana.post_with_key(&path("take-back"), "oops", json!({})).await.ok();
    assert_eq!(asked["take_back"], json!({"seat": 0, "moves": 1}));
    assert_eq!(asked["state"]["token"], "d4");
    let retry = ana.on(&other).post_with_key(&path("take-back"), "oops", json!({})).await;
    assert_eq!(retry.ok(), asked);
    refused(&node, ana.act(&id, "take-back"), 409, "take_back_already_asked").await;
    refused(&node, ana.act(&id, "accept-take-back"), 409, "no_take_back_asked").await;
    refused(&node, rui.post(&path("accept-take-back"), stale), 409, "stale_version").await;

    // A request that is played past may be made again, but not one that was declined.
    assert_eq!(rui.go(&id, "c4").await.ok()["take_back"], json!(null));
    let mut socket = rui.socket("").await;
    assert_eq!(ana.act(&id, "take-back").await.ok()["take_back"], json!({"seat": 0, "moves": 2}));
    refused(&node, rui.act(&id, "take-back"), 409, "take_back_already_asked").await;
    ack(&mut socket, json!({"type": "decline_take_back", "match": id})).await;
    refused(&node, ana.act(&id, "take-back"), 409, "take_back_already_asked").await;
    ana.go(&id, "c3").await.ok();
    rui.go(&id, "d3").await.ok();

    let mut notices = feed(&ana).await;
    notice(&mut notices, "your_turn", &id).await;
    ana.act(&id, "offer-draw").await.ok();
    ack(&mut notices, json!({"type": "take_back", "match": id})).await;
    let accept = json!({"type": "accept_take_back", "id": "yes", "match": id});
    let accepted = ack(&mut socket, accept.clone()).await;
    assert_eq!(ack(&mut socket, accept).await, accepted);
    let now = notice(&mut notices, "your_turn", &id).await["match"].clone();
    assert_eq!(now["state"], json!({"token": "c4", "slime": ["e5", "d4"]}));
    assert_eq!((&now["take_back"], &now["draw_offers"]), (&json!(null), &json!([])));

    walk(&id, [&ana, &rui], &["b3", "b2"]).await;
    rui.act(&id, "take-back").await.ok();
    assert_eq!(ana.go(&id, "a1").await.ok()["take_back"], json!(null));
    refused(&node, rui.act(&id, "take-back"), 409, "match_over").await;
    assert_diffs_fit(&other, &id).await;

    let list = node.get(&path("move-list")).await.text;
    assert_eq!(list, "1. d4 c4 2. b3 b2 3. a1\n");
    assert!(node.get(&path("image")).await.text.contains("After move 5"));
    let mut exported = record(&node, &id).await;
    let copy = eva.post("/records", exported.clone()).await.created();
    assert_eq!(copy["state"], node.look(&id).await["state"]);
    assert_eq!(record(&eva, text(&copy["id"])).await["actions"], exported["actions"]);
    exported["actions"][1] = json!({"type": "take_back", "seat": 1});
    let fault = refused(&node, eva.post("/records", exported), 422, "invalid_record").await;
    assert_eq!(fault, "move 2: the seat has no move to take back");

    for request in [json!({"game": "slimetrail", "rated": true}), graphomic()] {
        let (id, table) = node.started(request).await;
        refused(&node, table[0].act(&id, "take-back"), 403, "no_take_backs").await;
    }
}

#[tokio::test]
async fn taking_back_gains_no_time_and_begins_a_turn() {
    let (db, receiver) = (Database::create().await, reserve_port());
    let host = receiver.local_addr().unwrap().to_string();
    let node = Node::start_with(&db, &["--no-rate-limits", "--webhook-hosts", &host]).await;
    let [ana, rui] = players(&node).await;
    let webhook = json!({"url": format!("http://{host}/"), "events": ["match.your_turn"]});
    ana.post("/webhooks", webhook).await.created();
    let clock = json!({"initial_ms": HOUR, "increment_ms": MINUTE});
    let id = seat(&[&ana, &rui], json!({"game": "slimetrail", "clock": clock})).await;
    let start = node.look(&id).await;
    let take_back = async || {
        ana.act(&id, "take-back").await.ok();
        rui.act(&id, "accept-take-back").await.ok()
    };
    for cells in [&["d4"][..], &["d4", "c3"], &["d5", "c4"], &["e4"]] {
        walk(&id, [&ana, &rui], cells).await;
        let before = node.look(&id).await;
        db.pass_time(5_000).await;
        let after = take_back().await;
        let log = Log::of(&node, &id).await;
        if before["to_move"] == after["to_move"] {
            assert_eq!(log.left(&after), log.left(&before) - log.elapsed(&before, &after));
        }
    }
    walk(&id, [&ana, &rui], &["d4", "c3", "b3"]).await;
    let (end, log) = (node.look(&id).await, Log::of(&node, &id).await);
    let both = end["clock"]["remaining_ms"][0].as_i64().unwrap() + log.left(&end);
    assert_eq!(both, 2 * HOUR + 3 * MINUTE - log.elapsed(&start, &end));

    // Her first turn, one after each of three replies, and one after each of four take-backs.
    assert_eq!(db.count("SELECT count(*) FROM deliveries").await, 8);
}

#[tokio::test]
async fn take_backs_reach_behind_checkpoints_and_a_swap_and_have_a_limit() {
    let mut node = server().await;
    let [ana] = players(&node).await;
    let board = json!({"type": "square", "width": 26, "height": 26});
    let rules = json!({"board": board, "start": "a5", "pie": true});
    let id = ana.create(json!({"game": "slimetrail", "rules": rules, "seat": "all"})).await;
    let opening = ana.look(&id).await;
    let rank = |rank| ('a'..='z').map(move |file| json!({"to": format!("{file}{rank}")}));
    let mut moves: Vec<_> = rank(6).chain(rank(7).rev()).chain(rank(8).take(17)).collect();
    moves.insert(1, json!({"swap": true}));
    let mut states = vec![opening["state"].clone()];
    for step in &moves {
        states.push(ana.play(&id, step.clone()).await.ok()["state"].clone());
    }

    node.kill().await;
    let node = Node::start(&node.db).await;
    let ana = ana.on(&node);
    let path = format!("/matches/{id}/take-back");
    assert_eq!(ana.post(&path, json!({"seat": 0})).await.ok()["state"], states[68]);
    for state in states[..68].iter().rev() {
        assert_eq!(ana.act(&id, "take-back").await.ok()["state"], *state);
    }
    for _ in 69..100 {
        ana.go(&id, "b5").await.ok();
        ana.act(&id, "take-back").await.ok();
    }
    ana.go(&id, "b4").await.ok();

    let other = Node::start(&node.db).await;
    refused(&other, ana.on(&other).act(&id, "take-back"), 403, "no_take_backs").await;
    assert_diffs_fit(&other, &id).await;
    assert_eq!(other.get(&format!("/matches/{id}/move-list")).await.text, "1. b4\n");
}

#[tokio::test]
async fn stored_take_backs_and_given_moves_open_to_the_same_documents() {
    let fixture = Fixture {
        last_migration: 19,
        rows: include_str!("fixtures/0.4.0/take-backs/rows.sql"),
        answers: include_str!("fixtures/0.4.0/take-backs/answers.jsonl"),
    };
    let node = Node::start(&fixture.load().await).await;
    fixture.check_answers(&node.with_token("ew_fixture")).await;
}
