//! Signing in and playing on a socket, and what it refuses.

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::common::{UNKNOWN_ID, ask, assert_includes, assert_mentions, column, duel, go, text};
use crate::support::{HeldCommits, eventually, server};

#[tokio::test]
async fn a_match_is_created_and_played_on_sockets_alone() {
    let server = server().await;
    let (ana, rui) = (server.player("Ana").await, server.player("Rui").await);
    let (mut blue, mut red) = (server.socket("").await, rui.socket("").await);
    let create = json!({"type": "create", "id": "new", "game": "slimetrail"});
    let auth = |token: &str| json!({"type": "auth", "token": token});
    assert_eq!(ask(&mut blue, create.clone()).await["code"], "missing_token");
    assert_eq!(ask(&mut blue, auth("guess")).await["code"], "invalid_token");
    let authenticated = ask(&mut blue, auth(&ana.token)).await;
    assert_eq!(authenticated, json!({"type": "authenticated", "player": ana.id}));
    assert_eq!(ask(&mut blue, auth(&rui.token)).await["code"], "already_authenticated");

    let created = ask(&mut blue, create).await;
    let id = text(&created["match"]);
    let joined = ask(&mut red, json!({"type": "join", "id": "in", "match": id})).await;
    assert_eq!(joined, json!({"type": "ack", "id": "in", "version": 2}));
    let legal = ask(&mut red, json!({"type": "legal_moves", "match": id})).await;
    assert_includes(&legal, &server.get(&format!("/matches/{id}/legal-moves")).await.ok());

    let error = |code| json!({"type": "error", "id": "key", "match": id, "code": code});
    assert_includes(&ask(&mut red, go("key", id, "d4")).await, &error("not_your_turn"));
    assert_includes(&ask(&mut blue, go("key", id, "a1")).await, &error("illegal_move"));
    for (key, value, code) in
        [("expected_version", 1, "stale_version"), ("seat", 1, "not_your_seat")]
    {
        let mut guarded = go("key", id, "d4");
        guarded[key] = json!(value);
        assert_includes(&ask(&mut blue, guarded).await, &error(code));
    }
    assert_eq!(ask(&mut blue, go("key", UNKNOWN_ID, "d4")).await["code"], "unknown_match");

    ask(&mut blue, json!({"type": "subscribe", "match": id})).await;
    blue.send(go("key", id, "D4")).await;
    assert_eq!(blue.next_of("ack").await, json!({"type": "ack", "id": "key", "version": 3}));
    assert_eq!(blue.next_of("diff").await["event"]["move"], json!({"to": "d4"}));
    let resigned = ask(&mut red, json!({"type": "resign", "match": id})).await;
    assert_eq!(resigned, json!({"type": "ack", "version": 4}));
    assert_eq!(server.look(id).await["result"], json!({"winners": [0], "reason": "resignation"}));
}

#[tokio::test]
async fn a_bad_message_gets_an_error_and_the_socket_goes_on() {
    let server = server().await;
    let (id, blue, _) = duel(&server).await;
    let mut socket = blue.socket("").await;
    let about = |keys: &str| format!(r#"{{"id":"key","match":"{id}",{keys}}}"#);
    let invalid = "invalid_request";
    for (message, code, cause) in [
        ("hello", "invalid_json", "line 1"),
        ("", "invalid_json", "EOF"),
        (&format!(r#"{{"move":{}"#, "[".repeat(60_000)), "invalid_json", "recursion limit"),
        ("[]", invalid, "object"),
        ("{}", invalid, "type"),
        (r#"{"type":"dance"}"#, invalid, "dance"),
        (r#"{"type":"auth"}"#, invalid, "token"),
        (r#"{"type":"ping","id":7}"#, invalid, "id"),
        (r#"{"type":"ping","type":"auth"}"#, invalid, "duplicate field `type`"),
        (&about(r#""type":"move","move":{"to":"d4","to":"d5"}"#), invalid, "duplicate field `to`"),
        (r#"{"type":"subscribe"}"#, invalid, "match"),
        (r#"{"type":"subscribe","match":"7"}"#, invalid, "match: UUID"),
        (r#"{"type":"subscribe","feed":"news"}"#, invalid, "news"),
    ] {
        socket.frames.send(Message::text(message)).await.unwrap();
        let error = socket.next().await;
        assert_includes(&error, &json!({"type": "error", "code": code}));
        assert_mentions(text(&error["detail"]), cause);
    }
    for (keys, cause) in [
        (r#""type":"move""#, "move"),
        (r#""type":"move","move":{"to":"d4"},"colour":"blue""#, "colour"),
        (r#""type":"subscribe","since":-1"#, "since"),
        (r#""type":"unsubscribe","since":1"#, "since"),
        (r#""type":"ping""#, "match"),
    ] {
        socket.frames.send(Message::text(about(keys))).await.unwrap();
        let error = socket.next().await;
        assert_includes(&error, &json!({"id": "key", "match": id, "code": invalid}));
        assert_mentions(text(&error["detail"]), cause);
    }
    socket.frames.send(Message::binary(r#"{"type":"ping"}"#)).await.unwrap();
    assert_eq!(socket.next().await["code"], "invalid_text");
    assert_eq!(ask(&mut socket, go("a\u{0}b", &id, "d4")).await["version"], 3);

    // A frame that cannot be read ends the socket, and so does a close.
    let frame = |bytes: &'static [u8], kind| {
        Message::Frame(Frame::message(bytes, OpCode::Data(kind), true))
    };
    for (message, code) in [
        (Message::text(" ".repeat((64 << 10) + 1)), 1009),
        (frame(b"\xff", Data::Text), 1007),
        (frame(b"{}", Data::Continue), 1002),
        (Message::Close(None), 1000),
    ] {
        let mut socket = server.socket("").await;
        socket.frames.send(message).await.unwrap();
        assert_eq!(socket.until_closed().await.1.map(|close| close.0), Some(code));
    }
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
    for request in &requests {
        socket.send(request.clone()).await;
    }
    held.until_one_waits().await;
    assert_eq!(ask(&mut socket, json!({"type": "ping"})).await["type"], "pong");

    drop(held);
    let mut answers = Vec::new();
    for _ in &requests {
        answers.push(socket.next().await);
    }
    assert_eq!(column(&answers, "id"), column(&requests, "id"));
    let codes = json!([null, null, null, "invalid_seat", null, null, "unknown_seek"]);
    assert_eq!(column(&answers, "code"), codes);
    assert_eq!(answers[4], answers[2]);
}

#[tokio::test]
async fn a_seek_that_is_stored_after_its_socket_closed_is_withdrawn() {
    let server = server().await;
    let mut socket = server.player("Ana").await.socket("").await;
    let held = HeldCommits::on(&server.db).await;
    for (kind, key) in [("create", "before"), ("seek", "anyone"), ("create", "after")] {
        socket.send(json!({"type": kind, "id": key, "game": "slimetrail"})).await;
    }
    assert_eq!(ask(&mut socket, json!({"type": "ping"})).await["type"], "pong");
    drop(socket);
    let is_closed = async || server.metric("edgewise_sockets").await == 0.0;
    eventually("the close", async || is_closed().await.then_some(())).await;

    drop(held);
    let withdrawn = "SELECT count(*) FROM seek_receipts WHERE NOT EXISTS (SELECT FROM seeks)";
    eventually("the withdrawal", async || (server.db.count(withdrawn).await == 1).then_some(()))
        .await;
}
