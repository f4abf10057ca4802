//! Bad requests get a problem document that names the cause, and change nothing.

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::common::{UNKNOWN_ID, apply, assert_includes, assert_mentions, duel, graphomic};
use crate::support::{Answer, server};

#[tokio::test]
async fn no_route_accepts_an_unreadable_body_or_an_unknown_key() {
    let server = server().await;
    let (id, blue, _) = duel(&server).await;
    let commands = ["join", "leave", "cancel", "decline", "moves", "resign", "abort", "rematch"];
    let mut paths = Vec::from(commands.map(|command| format!("/matches/{id}/{command}")));
    paths.extend(
        ["/players", "/players/me/tokens", "/matches", "/join", "/seeks"].map(String::from),
    );
    let deep = |open: &str| format!(r#"{{"move":{}"#, open.repeat(100_000)).into_bytes();
    let cases: [(&[u8], _, _, _); 11] = [
        (br#"{"seat":"#, 400, "invalid_json", "line 1 column 8"),
        (b"{} {}", 400, "invalid_json", "trailing"),
        (b"name=Ana", 400, "invalid_json", "line 1"),
        (br#"{"name":"\ud800"}"#, 400, "invalid_json", "escape"),
        (br#"{"seat":1e999}"#, 400, "invalid_json", "out of range"),
        (&deep("["), 400, "invalid_json", "recursion limit"),
        (&deep(r#"{"a":"#), 400, "invalid_json", "recursion limit"),
        (b"{\"name\":\"Jo\xe3o\"}", 400, "invalid_text", "UTF-8"),
        (b"[0]", 422, "invalid_request", "object"),
        (b"null", 422, "invalid_request", "object"),
        (br#"{"colour":"blue"}"#, 422, "invalid_request", "colour"),
    ];
    for path in &paths {
        for (body, status, code, cause) in cases {
            assert_mentions(
                &blue.post_bytes(path, body.to_vec()).await.refused(status, code),
                cause,
            );
        }
        let stray = blue.post(&format!("{path}?visibility=unlisted"), json!({})).await;
        assert_mentions(&stray.refused(400, "invalid_query"), "visibility");
    }
    let oversized = blue.post_bytes("/matches", " ".repeat((1 << 20) + 1)).await;
    assert_mentions(&oversized.refused(413, "too_large"), "1 MiB");
    let rows = "SELECT (SELECT count(*) FROM events) + (SELECT count(*) FROM tokens)";
    assert_eq!(server.db.count(rows).await, 2 + 2);
}

#[tokio::test]
async fn a_wrong_value_is_named_by_its_key() {
    let server = server().await;
    let (id, blue, _) = duel(&server).await;
    let (table, players) = server.started(graphomic(json!({"points": {"firing": "tree"}}))).await;
    let moves = &format!("/matches/{id}/moves")[..];
    let (invalid, illegal) = ("invalid_request", "illegal_move");
    for (path, body, code, cause) in [
        ("/players", r#"{}"#, invalid, "name"),
        ("/players", r#"{"name":7}"#, invalid, "name"),
        ("/players", r#"{"name":"Ana","name":"Rui"}"#, invalid, "duplicate field `name`"),
        ("/players", r#"{"name":"A\u0000na"}"#, "invalid_name", "U+0000"),
        ("/players", r#"{"name":"Ana\nRui"}"#, "invalid_name", "U+000A"),
        ("/players", r#"{"name":"  "}"#, "invalid_name", "1 to 64"),
        ("/players", &json!({"name": "é".repeat(65)}).to_string(), "invalid_name", "65"),
        ("/matches", r#"{"game":"chess"}"#, invalid, "chess"),
        ("/matches", r#"{"game":"slimetrail","seat":2}"#, "invalid_seat", "seat 2"),
        ("/matches", r#"{"game":"slimetrail","seat":-1}"#, invalid, "seat"),
        ("/matches", r#"{"game":"slimetrail","visibility":"secret"}"#, invalid, "visibility"),
        ("/matches", r#"{"game":"slimetrail","invite":["Rui"]}"#, invalid, "invite[0]"),
        (
            "/matches",
            r#"{"game":"graphomic","rules":{"shop":true,"shop":false}}"#,
            invalid,
            "`shop`",
        ),
        (moves, r#"{}"#, invalid, "move"),
        (moves, r#"{"move":{"to":"d4"},"expected_version":"2"}"#, invalid, "expected_version"),
        (moves, r#"{"move":{"to":"d4","to":"d5"}}"#, invalid, "duplicate field `to`"),
        (moves, r#"{"move":"d4"}"#, illegal, "move"),
        (moves, r#"{"move":{"to":4}}"#, illegal, "move.to"),
        (moves, r#"{"move":{"to":"d4","from":"e5"}}"#, illegal, "from"),
        (moves, r#"{"move":{"to":"d\u00004"}}"#, illegal, "not on the board"),
        (moves, r#"{"move":{"to":"é99999999999999999999"}}"#, illegal, "not on the board"),
    ] {
        assert_mentions(&blue.post_bytes(path, body.to_owned()).await.refused(422, code), cause);
    }
    let adapt = |key: &str, value: Value| {
        let mut action = crate::common::adapt(0, 0, 1);
        action[key] = value;
        action
    };
    for (action, cause) in [
        (json!({"to": "d4"}), "type"),
        (json!({"type": "jump"}), "jump"),
        (json!({"type": "pass", "twice": true}), "twice"),
        (json!({"type": "buy", "item": "key"}), "shop"),
        (json!({"type": "fire", "edges": [[0, u64::MAX]]}), "18446744073709551615"),
        (adapt("from", json!(u64::MAX)), "18446744073709551615"),
        (adapt("graph", json!(1)), "graph"),
        (adapt("delta", json!(i32::MIN)), "-1"),
        (adapt("delta", json!(0.5)), "0.5"),
    ] {
        assert_mentions(&players[0].play(&table, action).await.refused(422, illegal), cause);
    }
    assert_eq!(server.db.count("SELECT count(*) FROM events").await, 2 + 3);
}

#[tokio::test]
async fn the_router_s_own_errors_are_problem_documents() {
    let server = server().await;
    let (id, blue, _) = duel(&server).await;
    let events = format!("/matches/{id}/events");
    for (path, status, code, cause) in [
        ("/nothing", 404, "unknown_route", "/docs"),
        ("//nothing", 404, "unknown_route", "/docs"),
        ("//docs/nothing.js", 404, "unknown_route", "/docs"),
        ("/matches/7", 400, "invalid_path", "UUID"),
        ("/matches/%00/events", 400, "invalid_path", "UUID"),
        ("/matches/%ff", 400, "invalid_path", "UTF-8"),
        ("/players/ana", 400, "invalid_path", "UUID"),
        (&format!("/matches/{UNKNOWN_ID}"), 404, "unknown_match", UNKNOWN_ID),
        (&format!("/matches/{id}?version=-1"), 400, "invalid_query", "version"),
        (&format!("/matches/{id}/board?version=1"), 400, "invalid_query", "version"),
        (&format!("{events}?since=1"), 400, "invalid_query", "since"),
        (&format!("{events}?after=1&after=2"), 400, "invalid_query", "after"),
        ("/matches?status=waiting", 400, "invalid_query", "status"),
        ("/matches?player=%00", 400, "invalid_query", "player"),
        ("/matches?after=7", 400, "invalid_query", "after"),
        ("/matches?limit=0", 422, "invalid_request", "limit"),
        ("/results?limit=1001", 422, "invalid_request", "limit"),
        ("/ws", 400, "not_a_websocket", "handshake"),
        ("/ws?since=1", 400, "invalid_query", "match"),
    ] {
        assert_mentions(&server.get(path).await.refused(status, code), cause);
    }
    blue.act("7", "join").await.refused(400, "invalid_path");
    blue.go(UNKNOWN_ID, "d4").await.refused(404, "unknown_match");

    let answer = Answer::to(server.request(Method::PUT, &events)).await;
    assert_mentions(&answer.refused(405, "method_not_allowed"), "PUT");
    assert_eq!(answer.headers["allow"], "GET,HEAD");
    let rfc_9457 = json!({"type": "about:blank", "title": "Method Not Allowed", "status": 405});
    assert_includes(&answer.json(), &rfc_9457);
    server.post("//healthz", json!({})).await.refused(405, "method_not_allowed");

    let mut raw = TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
    let chunks =
        "POST /api/v1/players HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n";
    raw.write_all(chunks.as_bytes()).await.unwrap();
    let mut answer = String::new();
    raw.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 400") && answer.contains("invalid_text"), "{answer}");
}

#[tokio::test]
async fn a_wrong_websocket_version_is_told_the_right_one() {
    let server = server().await;
    let handshake = server
        .request(Method::GET, "/ws")
        .header("connection", "upgrade")
        .header("upgrade", "websocket")
        .header("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA==")
        .header("sec-websocket-version", "8");
    let answer = Answer::to(handshake).await;
    assert_mentions(&answer.refused(400, "not_a_websocket"), "version 13");
    assert_eq!(answer.headers["sec-websocket-version"], "13");
}

/// The same value, with each integer written as `2.0` is.
fn with_floats(value: &Value) -> Value {
    match value {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.iter().map(with_floats).collect(),
        Value::Object(keys) => {
            keys.iter().map(|(key, it)| (key.clone(), with_floats(it))).collect()
        }
        other => other.clone(),
    }
}

#[tokio::test]
async fn a_whole_number_is_an_integer_however_it_is_written() {
    let server = server().await;
    let ana = server.player("Ana").await;
    let timed = r#"{"game":"slimetrail","clock":{"initial_ms":3e5,"increment_ms":-0.0}}"#;
    let clock = json!({"initial_ms": 300_000, "increment_ms": 0});
    assert_includes(&ana.post_bytes("/matches", timed).await.created()["clock"], &clock);

    // The retry in plain integers must be the same request.
    let send_both = async |path: &str, key, request: Value| {
        let first = ana.post_with_key(path, key, with_floats(&request)).await;
        let again = ana.post_with_key(path, key, request).await;
        assert!(first.status < 300, "{}", first.text);
        assert_eq!(again.json(), first.json());
        first.json()
    };
    let rules = json!({"players": 3, "start": [[[0, -1, 0], [0, 0, 0], [0, 0, 0]]]});
    let request = json!({"game": "graphomic", "seat": "all", "rules": rules});
    let id = send_both("/matches", "create", request).await["id"].take();
    let path = format!("/matches/{}", id.as_str().unwrap());
    let action = crate::common::adapt(0, 0, -1);
    let request = json!({"seat": 0, "move": action, "expected_phase": 1});
    send_both(&format!("{path}/moves"), "move", request).await;
    let mut socket = ana.socket("").await;
    for (seat, action) in [(json!(1), with_floats(&action)), (json!(2.0), action)] {
        socket.send(json!({"type": "move", "id": seat.to_string(), "match": id, "seat": seat, "move": action})).await;
        assert_eq!(socket.next_of("ack").await["id"], seat.to_string());
    }
    let record = ana.get(&format!("{path}/record")).await.ok();
    let imported = ana.post("/records", with_floats(&record)).await.created();
    assert_eq!(imported["state"], ana.get(&path).await.ok()["state"]);
    let stored_floats = r"SELECT count(*) FROM events WHERE body ~ '\d\.0[],}]'";
    assert_eq!(server.db.count(stored_floats).await, 0);

    let positions = json!({"p": [-0.0, 1e19], "q": [0.1, 3.0], "r": [2.0, 0.0]});
    let board = json!({"type": "graph", "edges": [["p", "q"], ["q", "r"]], "positions": positions});
    let rules = json!({"board": board, "start": "q", "goals": [["p"], ["r"]]});
    let id = ana.create(json!({"game": "slimetrail", "rules": rules})).await;
    let read_back = &ana.look(&id).await["rules"]["board"]["positions"];
    assert_eq!(read_back.to_string(), positions.to_string());
}

#[tokio::test]
async fn odd_text_stays_text() {
    let server = server().await;
    for name in ["'); DROP TABLE players; --", "<b>\"Zoë\"</b> \\u0000", &"🐌".repeat(64)] {
        let player = server.player(name).await;
        assert_eq!(server.get(&format!("/players/{}", player.id)).await.ok()["name"], name);
    }
    // As an editor saves it.
    server.post_bytes("/players", "\u{feff}{\r\n\"name\": \"Ana\"\r\n}\r\n").await.created();

    // Item names become keys, and so parts of a patch's path.
    let items = ["a/b", "~0", "-"].map(|name| json!({"name": name, "price": 0, "holder": 0}));
    let start = [[[0, 1], [0, 0]]];
    let rules = json!({"players": 2, "points": {}, "items": items, "start": start});
    let (id, players) = server.started(graphomic(rules)).await;
    let mut spectator = server.socket(&format!("?match={id}")).await;
    let mut seen = spectator.next().await["match"].take();
    for item in items {
        let give = json!({"type": "give", "item": item["name"], "to": 1});
        let answer = players[0].play(&id, give).await.ok();
        apply(&mut seen, &spectator.next().await);
        assert_eq!(seen, answer);
    }
    players[1].post_bytes(&format!("/matches/{id}/resign"), "\n").await.ok();

    // serde_json would read this string as JSON, with its limit on nesting reset.
    let quoted = json!({"$serde_json::private::RawValue": "{}"});
    let answer = players[0].post("/matches", graphomic(quoted.clone())).await;
    assert_mentions(&answer.refused(422, "invalid_request"), "reserved");
    spectator.send(quoted).await;
    assert_mentions(&spectator.next_of("error").await.to_string(), "reserved");
}
