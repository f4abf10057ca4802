//! A socket's lobby requests, which take turns apart from its moves.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::common::{UNKNOWN_ID, ask, assert_includes, column, duel, text};
use crate::support::{HeldCommits, Node, Socket, await_metric, eventually, server};

fn request(kind: &str, key: &str) -> Value {
    json!({"type": kind, "id": key, "game": "slimetrail"})
}

/// Leaves the first request waiting for its commit, and the others for their turn.
async fn stall(socket: &mut Socket, held: &HeldCommits, requests: &[Value]) {
    for request in requests {
        socket.send(request.clone()).await;
    }
    held.until_one_waits().await;
    assert_eq!(ask(socket, json!({"type": "ping"})).await["type"], "pong");
}

async fn until_count(server: &Node, query: &str, count: i64) {
    eventually(query, async || (server.db.count(query).await == count).then_some(())).await;
}

#[tokio::test]
async fn lobby_requests_are_answered_in_order_and_hold_up_nothing_else() {
    let server = server().await;
    let (finished, ana, rui) = duel(&server).await;
    rui.act(&finished, "resign").await.ok();
    let unlisted = json!({"game": "slimetrail", "visibility": "unlisted"});
    let code = rui.post("/matches", unlisted).await.created()["join_code"].clone();
    let create =
        |key, seat| json!({"type": "create", "id": key, "game": "slimetrail", "seat": seat});
    let requests = [
        json!({"type": "rematch", "id": "again", "match": finished}),
        json!({"type": "join", "id": "in", "code": code}),
        create("new", 0),
        create("refused", 2),
        create("new", 0),
        json!({"type": "seek", "id": "anyone", "game": "slimetrail"}),
        json!({"type": "withdraw_seek", "id": "unknown", "seek": UNKNOWN_ID}),
    ];
    let mut socket = ana.socket("").await;
    let held = HeldCommits::on(&server.db).await;
    stall(&mut socket, &held, &requests).await;

    drop(held);
    let mut answers = Vec::new();
    for _ in &requests {
        answers.push(socket.next().await);
    }
    assert_eq!(column(&answers, "id"), column(&requests, "id"));
    let codes = json!([null, null, null, "invalid_seat", null, null, "unknown_seek"]);
    assert_eq!(column(&answers, "code"), codes);
    assert_includes(&answers[2], &json!({"type": "ack", "version": 1}));
    assert_eq!(answers[4], answers[2]);
}

#[tokio::test]
async fn a_seek_that_is_stored_after_its_socket_closed_is_withdrawn() {
    let server = server().await;
    let mut socket = server.player("Ana").await.socket("").await;
    let held = HeldCommits::to(&server.db, "seek_receipts").await;
    stall(&mut socket, &held, &[request("seek", "anyone")]).await;
    drop(socket);
    await_metric(&server, "edgewise_sockets", 0.0).await;

    drop(held);
    let withdrawn = "SELECT count(*) FROM seek_receipts WHERE NOT EXISTS (SELECT FROM seeks)";
    until_count(&server, withdrawn, 1).await;
}

#[tokio::test]
async fn a_closed_socket_seeks_no_more_though_its_requests_go_on() {
    let server = server().await;
    let mut socket = server.player("Ana").await.socket("").await;
    assert_eq!(ask(&mut socket, request("seek", "early")).await["type"], "ack");
    let held = HeldCommits::on(&server.db).await;
    let requests = [request("create", "a"), request("seek", "late"), request("create", "b")];
    stall(&mut socket, &held, &requests).await;
    drop(socket);
    until_count(&server, "SELECT count(*) FROM seeks", 0).await;

    drop(held);
    until_count(&server, "SELECT count(*) FROM matches", 2).await;
    assert_eq!(server.db.count("SELECT count(*) FROM seek_receipts").await, 1);
}

#[tokio::test]
async fn a_token_revoked_before_a_requests_turn_stops_it() {
    let server = server().await;
    let ana = server.player("Ana").await;
    let spare = ana.post("/players/me/tokens", json!({})).await.created();
    let mut socket = server.socket("").await;
    ask(&mut socket, json!({"type": "auth", "token": spare["token"]})).await;
    let held = HeldCommits::on(&server.db).await;
    stall(&mut socket, &held, &[request("create", "a"), request("create", "b")]).await;
    let revoked = ana.delete(&format!("/players/me/tokens/{}", text(&spare["id"]))).await;
    assert_eq!(revoked.status, 204);

    drop(held);
    await_metric(&server, r#"edgewise_refusals_total{code="invalid_token"}"#, 1.0).await;
    assert_eq!(server.db.count("SELECT count(*) FROM matches").await, 1);
}

#[tokio::test]
async fn a_shutdown_finishes_the_request_under_way_and_refuses_those_behind_it() {
    let server = server().await;
    let mut socket = server.player("Ana").await.socket("").await;
    let held = HeldCommits::on(&server.db).await;
    stall(&mut socket, &held, &[request("create", "a"), request("create", "b")]).await;
    server.signal(Signal::SIGTERM);
    let mut is_refused = async || ask(&mut socket, json!({"type": "ping"})).await["type"] != "pong";
    eventually("the shutdown", async || is_refused().await.then_some(())).await;

    drop(held);
    assert_includes(&socket.next().await, &json!({"id": "a", "type": "ack"}));
    assert_includes(&socket.next().await, &json!({"id": "b", "code": "shutting_down"}));
}
