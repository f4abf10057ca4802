//! Watching matches on a socket.

use serde_json::{Value, json};

use crate::common::{
    UNKNOWN_ID, apply, ask, assert_includes, column, duel, graphomic, pass, slimetrail, version,
};
use crate::support::{Player, Socket, server};

fn subscribe(id: &str, since: Option<u64>) -> Value {
    json!({"type": "subscribe", "match": id, "since": since})
}

#[tokio::test]
async fn one_socket_watches_several_matches_until_it_unsubscribes() {
    let server = server().await;
    let (id, blue, red) = duel(&server).await;
    let lobby = blue.create(slimetrail()).await;
    let mut socket = server.socket(&format!("?match={id}")).await;
    assert_eq!(socket.next().await, json!({"type": "snapshot", "match": server.look(&id).await}));
    let mut seen = ask(&mut socket, subscribe(&lobby, None)).await["match"].take();

    let joined = red.act(&lobby, "join").await.ok();
    apply(&mut seen, &socket.next().await);
    assert_eq!(seen, joined);
    blue.go(&id, "d4").await.ok();
    let event = json!({"version": 3, "type": "move", "seat": 0, "move": {"to": "d4"}});
    assert_includes(&socket.next().await, &json!({"type": "diff", "match": id, "event": event}));

    // Subscribing again starts afresh, and does not double the diffs.
    assert_eq!(ask(&mut socket, subscribe(&lobby, None)).await["match"], joined);
    for unwanted in [&id, UNKNOWN_ID] {
        socket.send(json!({"type": "unsubscribe", "match": unwanted})).await;
    }
    assert!(socket.drain().await.is_empty());
    red.go(&id, "c3").await.ok();
    blue.go(&lobby, "f6").await.ok();
    assert_includes(&socket.next().await, &json!({"match": lobby, "version": 3}));
    assert!(socket.drain().await.is_empty());

    let unknown = json!({"type": "error", "match": UNKNOWN_ID, "code": "unknown_match"});
    assert_includes(&ask(&mut socket, subscribe(UNKNOWN_ID, None)).await, &unknown);
    assert_includes(&server.socket(&format!("?match={UNKNOWN_ID}")).await.next().await, &unknown);
}

#[tokio::test]
async fn since_sends_exactly_what_was_missed() {
    let server = server().await;
    let (id, blue, red) = duel(&server).await;
    blue.go(&id, "d4").await.ok();
    let mut sockets = Vec::new();
    for since in 0..=3 {
        let mut socket = server.socket(&format!("?match={id}&since={since}")).await;
        let missed = socket.drain().await;
        assert_eq!(column(&missed, "version"), Value::from_iter(since + 1..=3));
        let mut seen = if since == 0 { Value::Null } else { version(&server, &id, since).await };
        missed.iter().for_each(|diff| apply(&mut seen, diff));
        sockets.push((socket, seen));
    }
    for future in [4, u64::MAX] {
        let mut socket = server.socket("").await;
        let mut snapshot = ask(&mut socket, subscribe(&id, Some(future))).await;
        assert_eq!(snapshot["type"], "snapshot");
        sockets.push((socket, snapshot["match"].take()));
    }
    let moved = red.go(&id, "c3").await.ok();
    for (mut socket, mut seen) in sockets {
        apply(&mut seen, &socket.next().await);
        assert_eq!(seen, moved);
    }
}

/// Passes for both seats in turn, with every message sent before any answer is read.
async fn pass_many(player: &Player, id: &str, count: usize) {
    let mut socket = player.socket("").await;
    for _ in 0..count {
        socket.send(json!({"type": "move", "match": id, "move": pass()})).await;
    }
    for _ in 0..count {
        assert_eq!(socket.next().await["type"], "ack");
    }
}

async fn follow(socket: &mut Socket, mut seen: Value, until: u64) -> Value {
    while seen["version"] != until {
        apply(&mut seen, &socket.next().await);
    }
    assert!(socket.drain().await.is_empty());
    seen
}

#[tokio::test]
async fn a_backlog_of_a_thousand_joins_the_live_diffs_with_no_gap() {
    let server = server().await;
    let ana = server.player("Ana").await;
    let mut request = graphomic(json!({"players": 2, "order": "seats", "max_phases": 1_000}));
    request["seat"] = json!("all");
    let id = ana.create(request).await;
    pass_many(&ana, &id, 900).await;

    let mut socket = server.socket("").await;
    let catching_up = async {
        socket.send(subscribe(&id, Some(10))).await;
        follow(&mut socket, version(&server, &id, 10).await, 1_002).await
    };
    let (seen, ()) = tokio::join!(catching_up, pass_many(&ana, &id, 101));
    assert_eq!(seen, server.look(&id).await);

    socket.send(subscribe(&id, Some(2))).await;
    assert_eq!(follow(&mut socket, version(&server, &id, 2).await, 1_002).await, seen);
    let too_far = ask(&mut socket, subscribe(&id, Some(1))).await;
    assert_eq!(too_far, json!({"type": "snapshot", "match": seen}));

    // Versions on each side of a checkpoint.
    for number in [256, 257, 258, 769] {
        assert_eq!(version(&server, &id, number).await["state"]["phase"], (number + 1) / 2);
    }
    let events = server.get(&format!("/matches/{id}/events?after=1")).await.ok();
    assert_eq!(
        (&events["items"][999]["version"], &events["next"]),
        (&json!(1_001), &json!("1001"))
    );
}
