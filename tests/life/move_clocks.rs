//! A clock with a limit for each move.

use serde_json::{Value, json};

use crate::clocks::Log;
use crate::helpers::*;
use crate::support::{eventually, server};

fn timed(game: &str, rules: Value) -> Value {
    json!({"game": game, "rules": rules, "clock": {"move_ms": 10 * MINUTE}})
}

#[tokio::test]
async fn each_move_has_the_same_time_and_an_outage_is_given_back() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = seat(&[&ana, &rui], timed("slimetrail", json!({}))).await;
    let mut turns = Vec::new();
    for (player, cell, minutes) in [(&ana, "d4", 8), (&rui, "c3", 0), (&ana, "c4", 8)] {
        node.db.pass_time(minutes * MINUTE).await;
        turns.push(player.go(&id, cell).await.ok());
    }
    let log = Log::of(&node, &id).await;
    for turn in &turns {
        assert_eq!(log.left(turn), 10 * MINUTE);
        assert_eq!(turn["clock"]["remaining_ms"], json!([10 * MINUTE, 10 * MINUTE]));
    }

    node.db.pass_time_in_outage(HOUR).await;
    node.db.pass_time(8 * MINUTE).await;
    rui.act(&id, "offer-draw").await.ok();
    node.db.pass_time(4 * MINUTE).await;
    await_stored(&node.db, &id, "finished").await;
    let ended = node.look(&id).await;
    assert_eq!(ended["result"], json!({"winners": [0], "reason": "timeout"}));
    let stopped = json!({"move_ms": 10 * MINUTE, "remaining_ms": [10 * MINUTE, 0], "running": null, "deadline": null});
    assert_eq!(ended["clock"], stopped);
    assert!(Log::of(&node, &id).await.elapsed(&turns[2], &ended) >= 10 * MINUTE);

    let record = record(&node, &id).await;
    assert_eq!(record["clock"], json!({"move_ms": 10 * MINUTE}));
    assert_eq!(ana.post("/records", record).await.created()["result"], ended["result"]);
}

#[tokio::test]
async fn a_second_move_in_one_turn_has_its_own_time() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = seat(
        &[&ana, &rui],
        timed("graphomic", json!({"players": 2, "order": "seats", "bonus": true})),
    )
    .await;
    node.db.pass_time(8 * MINUTE).await;
    let with_bonus = ana.play(&id, strengthen(0, 2)).await.ok();
    assert_eq!(with_bonus["to_move"], json!([0]));
    assert_eq!(Log::of(&node, &id).await.left(&with_bonus), 10 * MINUTE);
}

#[tokio::test]
async fn seekers_and_bots_play_under_it() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let seek = |ms| json!({"game": "slimetrail", "clock": {"move_ms": ms}});
    ana.post("/seeks", seek(MINUTE)).await.created();
    assert_eq!(eva.post("/seeks", seek(HOUR)).await.created()["match"], json!(null));
    let paired = rui.post("/seeks", seek(MINUTE)).await.created();
    let game = node.look(text(&paired["match"])).await;
    assert_eq!((&game["clock"]["move_ms"], game.get("move_limit")), (&json!(MINUTE), None));

    let bots = json!({"game": "slimetrail", "rules": {"start": "b2"}, "clock": {"move_ms": MINUTE}, "seat": "none", "bots": ["best", "best"]});
    let id = ana.create(bots).await;
    let result = eventually("a result", async || {
        Some(node.look(&id).await["result"].take()).filter(Value::is_object)
    });
    assert_eq!(result.await, json!({"winners": [0], "reason": "goal"}));
}

#[tokio::test]
async fn it_mixes_with_no_other_clock_and_does_not_suit_free_order() {
    let node = server().await;
    let [ana] = players(&node).await;
    for (game, clock, cause) in [
        ("slimetrail", json!({"move_ms": 99}), "100"),
        ("slimetrail", json!({"move_ms": 31 * DAY}), "clock.move_ms"),
        ("slimetrail", json!({"move_ms": 500, "initial_ms": 500}), "either"),
        ("slimetrail", json!({"move_ms": 500, "increment_ms": 0}), "either"),
        ("slimetrail", json!({"move_ms": 500, "fixed": true}), "either"),
        ("graphomic", json!({"move_ms": 500}), "phase_ms"),
        ("graphomic", json!({"move_ms": 500, "phase_ms": 500}), "phase_ms"),
    ] {
        let detail = refused(
            &node,
            ana.post("/matches", json!({"game": game, "clock": clock})),
            422,
            "invalid_clock",
        )
        .await;
        assert!(detail.contains(cause), "{detail}");
    }
}
