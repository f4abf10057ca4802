//! Online, someone who misses a game is left out until she shows up.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Node, eventually, server};

/// Everyone but the last entrant plays, and then the time to come passes.
async fn play_without_the_last(node: &Node, event: &Event, field: &Field, round: &Value) {
    let absent = json!(event.entrants.last());
    for table in tables(round).iter().filter(|table| table["result"].is_null()) {
        for seat in (0..2).filter(|&seat| table["entrants"][seat] != absent) {
            field.at(table, seat).get("/players/me").await.ok();
        }
        if !list(&table["entrants"]).contains(&absent) {
            field.win(table, 0).await;
        }
    }
    event.get("").await.ok();
    node.db.pass_time(11 * MINUTE).await;
    let is_over = |it: &Value| it["open_tables"] == json!([]) || it["round"] != round["number"];
    eventually("the round's end", async || Some(event.get("").await.ok()).filter(is_over)).await;
}

#[tokio::test]
async fn a_swiss_pairs_her_again_only_once_she_has_appeared() {
    let node = server().await;
    let event = Event::create(&node, online(json!({"rounds": 4})), 6).await;
    let (field, absent) = (event.sign_in().await, &event.entrants[5]);
    play_without_the_last(&node, &event, &field, &event.pair().await).await;
    for _ in 2..=3 {
        let round = event.pair().await;
        assert_eq!((&round["left_out"], tables(&round).len()), (&json!([absent]), 2));
        assert_includes(
            &event.items("/entrants").await[5],
            &json!({"left_out": true, "withdrawn": false}),
        );
        for table in tables(&round) {
            field.win(table, 0).await;
        }
        assert_eq!(event.get("").await.ok()["open_tables"], json!([]));
    }
    field.0[absent].get("/players/me").await.ok();
    let round = event.pair().await;
    assert_eq!((&round["left_out"], tables(&round).len()), (&json!([]), 3));
}

#[tokio::test]
async fn a_round_robin_that_advances_by_itself_forfeits_her_games_at_once() {
    let node = server().await;
    let event =
        Event::create(&node, online(json!({"format": "round_robin", "auto_advance": true})), 4)
            .await;
    let field = event.sign_in().await;
    play_without_the_last(&node, &event, &field, &event.pair().await).await;
    let round = eventually("round 2", async || {
        Some(event.get("/rounds/2").await).filter(|it| it.status == 200)
    })
    .await
    .ok();
    let hers = tables(&round).iter().find(|it| ids(&it["entrants"]).contains(&event.entrants[3]));
    assert_includes(hers.unwrap(), &json!({"matches": [], "result": {"forfeit": true}}));
    assert_eq!(round["left_out"], json!([event.entrants[3]]));
}

#[tokio::test]
async fn nobody_is_left_out_if_that_would_leave_no_game() {
    let node = server().await;
    let event =
        Event::create(&node, online(json!({"format": "round_robin", "double": true})), 2).await;
    let field = event.sign_in().await;
    play_without_the_last(&node, &event, &field, &event.pair().await).await;
    assert_includes(&event.pair().await, &json!({"left_out": [], "tables": [{"result": null}]}));
}
