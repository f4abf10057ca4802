//! A match is read from its last checkpoint, and its log can always rebuild that.

use serde_json::{Value, json};

use super::*;
use crate::support::server;

const MOVES: usize = 600;
const CHECKPOINTS: &str = "SELECT count(checkpoint) FROM events";

fn action(number: usize, players: usize) -> Value {
    let delta = if number.is_multiple_of(2) { 1 } else { -1 };
    json!({"seat": number % players, "move": {"type": "adapt", "from": 0, "to": 0, "delta": delta}})
}

/// A match with a clock, in which each move's idempotency key is its number.
async fn long_match(player: &Player, players: usize, moves: usize) -> String {
    let rules = json!({"players": players, "max_phases": 10_000});
    let request = json!({"game": "graphomic", "seat": "all", "rules": rules, "clock": {"phase_ms": 3_600_000}});
    let (id, mut socket) = (player.create(request).await, player.socket("").await);
    for number in 0..moves {
        let mut message = action(number, players);
        (message["type"], message["match"], message["id"]) =
            ("move".into(), id.clone().into(), number.to_string().into());
        socket.send(message).await;
        assert_eq!(socket.next().await["type"], "ack");
    }
    id
}

/// Everything that can be read of a match. It must be over, since a restart gives a clock time back.
async fn readings(node: &Node, id: &str) -> Vec<Value> {
    let mut all = vec![node.get("/matches").await.ok()];
    for path in [
        "",
        "?version=1",
        "?version=64",
        "?version=70",
        "/events?after=63&limit=70",
        "/events",
        "/record",
    ] {
        all.push(node.get(&format!("/matches/{id}{path}")).await.ok());
    }
    let mut socket = node.socket(&format!("?match={id}&since=5")).await;
    all.extend(socket.drain().await);
    all.push(serde_json::from_str(&node.get("/records").await.text).unwrap());
    all
}

#[tokio::test]
async fn checkpoints_that_are_lost_or_unreadable_are_rebuilt_and_change_no_answer() {
    // Eight players make a table whose every commit has a checkpoint.
    for (players, moves) in [(2, MOVES), (8, 140)] {
        let mut node = server().await;
        let ana = node.player("Ana").await;
        let id = long_match(&ana, players, moves).await;
        for seat in 1..players {
            ana.post(&format!("/matches/{id}/resign"), json!({"seat": seat})).await.ok();
        }
        let expected = readings(&node, &id).await;
        assert_eq!(expected[7]["actions"].as_array().unwrap().len(), moves + players - 1);
        for damage in ["checkpoint", "NULL", r#"replace(checkpoint, '"format":1', '"format":0')"#] {
            node.db.execute(&format!("UPDATE events SET checkpoint = {damage}")).await;
            node = restart(node).await;
            assert!(readings(&node, &id).await == expected, "with {damage}");
            let readable = node
                .db
                .count(&format!(r#"{CHECKPOINTS} WHERE checkpoint LIKE '{{"format":1%'"#))
                .await;
            assert!(readable > (moves / 64) as i64, "{readable} with {damage}");
        }
    }
}

#[tokio::test]
async fn a_long_match_is_read_and_played_on_without_its_earlier_events() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let id = long_match(&ana, 2, MOVES).await;
    let state = node.look(&id).await["state"].take();
    node.db.execute("UPDATE events SET body = 'unreadable' WHERE version BETWEEN 2 AND 500").await;

    let node = restart(node).await;
    assert_eq!(node.all("/matches").await[0]["state"], state);
    assert_eq!(node.look(&id).await["state"], state);
    ana.on(&node).post(&format!("/matches/{id}/moves"), action(MOVES, 2)).await.ok();
}

#[tokio::test]
async fn a_retry_is_recognised_however_far_back_its_move_is() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let id = long_match(&ana, 2, MOVES).await;
    let node = restart(node).await;
    let (ana, path) = (ana.on(&node), format!("/matches/{id}/moves"));
    // A stall gives time back, and that takes a version too.
    let mut moves = node.all(&format!("/matches/{id}/events")).await;
    moves.retain(|event| event["move"].is_object());
    for number in [0, 254, 256, 400, MOVES - 2] {
        let same = json!({"seat": 0, "move": {"type": "adapt", "from": 0, "to": 0, "delta": 1}});
        let again = ana.post_with_key(&path, &number.to_string(), same).await.ok();
        assert_eq!(again["version"], moves[number]["version"]);
        let other = json!({"seat": 0, "move": {"type": "pass"}});
        ana.post_with_key(&path, &number.to_string(), other)
            .await
            .refused(422, "idempotency_key_reused");
    }
    assert_eq!(
        node.db.count("SELECT count(*) FROM events WHERE body LIKE '%adapt%'").await,
        MOVES as i64
    );
}

#[tokio::test]
async fn a_list_gives_a_short_match_of_an_earlier_release_its_checkpoint() {
    let node = server().await;
    let (id, players) = node.started(crate::helpers::slimetrail()).await;
    let ended = crate::helpers::play_out(&id, &players).await;
    assert_eq!(node.db.count(CHECKPOINTS).await, 1);
    node.db.execute("UPDATE events SET checkpoint = NULL").await;
    let node = restart(node).await;
    assert_eq!(node.all("/matches").await, [ended]);
    assert_eq!(node.db.count(CHECKPOINTS).await, 1);
}
