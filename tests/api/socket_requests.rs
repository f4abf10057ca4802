//! Signing in and playing on a socket, and what it refuses.

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::common::{UNKNOWN_ID, ask, assert_includes, assert_mentions, duel, go, text};
use crate::support::server;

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
