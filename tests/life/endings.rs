//! Aborts and draws.

use serde_json::json;

use crate::helpers::*;
use crate::support::server;

#[tokio::test]
async fn a_match_can_be_aborted_until_everyone_has_had_a_turn() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let id = ana.create(json!({"game": "slimetrail", "rated": true})).await;
    refused(&node, ana.act(&id, "abort"), 409, "match_not_started").await;
    rui.act(&id, "join").await.ok();
    ana.go(&id, "d4").await.ok();
    refused(&node, eva.act(&id, "abort"), 403, "not_seated").await;
    let aborted = rui.act(&id, "abort").await.ok();
    let ending = ["status", "result", "to_move"].map(|key| aborted[key].clone());
    assert_eq!(ending, [json!("aborted"), json!(null), json!([])]);
    refused(&node, rui.go(&id, "c3"), 409, "match_over").await;
    refused(&node, ana.act(&id, "abort"), 409, "match_over").await;

    let id = seat(&[&ana, &rui], slimetrail()).await;
    walk(&id, [&ana, &rui], &["d4", "c3"]).await;
    refused(&node, ana.act(&id, "abort"), 409, "too_late_to_abort").await;

    let early = seat(&[&ana, &rui, &eva], graphomic()).await;
    let late = seat(&[&ana, &rui, &eva], graphomic()).await;
    for (player, id) in
        [(&ana, &early), (&rui, &early), (&ana, &late), (&rui, &late), (&eva, &late)]
    {
        player.play(id, pass()).await.ok();
    }
    let mut socket = ana.socket("").await;
    ack(&mut socket, json!({"type": "abort", "match": early})).await;
    assert_eq!(events_of(&node, &early, "aborted").await[0]["reason"], "called_off");
    let code = error_code(&mut socket, json!({"type": "abort", "match": late})).await;
    assert_eq!(code, "too_late_to_abort");

    assert!(node.all("/results").await.is_empty());
    assert_eq!(ana.get("/players/me").await.ok()["ratings"], json!([]));
}

#[tokio::test]
async fn a_draw_needs_everyone_who_is_still_playing() {
    let node = server().await;
    let (id, table) = node.started(json!({"game": "graphomic", "rules": {"players": 4}})).await;
    table[0].act(&id, "offer-draw").await.ok();
    assert_eq!(table[3].act(&id, "resign").await.ok()["draw_offers"], json!([]));
    refused(&node, table[3].act(&id, "offer-draw"), 409, "already_resigned").await;

    table[0].act(&id, "offer-draw").await.ok();
    let short = table[2].act(&id, "offer-draw").await.ok();
    assert_eq!((&short["draw_offers"], &short["result"]), (&json!([0, 2]), &json!(null)));
    ack(&mut table[1].socket("").await, json!({"type": "offer_draw", "match": id})).await;

    let draw = json!({"winners": [], "reason": "agreement"});
    assert_eq!(node.look(&id).await["result"], draw);
    assert_eq!(each(&node.all("/results").await, "result"), json!([draw]));
    refused(&node, table[0].act(&id, "offer-draw"), 409, "match_over").await;
}

#[tokio::test]
async fn an_offer_stands_until_it_is_declined_or_played_past() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = seat(&[&ana, &rui], slimetrail()).await;
    refused(&node, rui.act(&id, "decline-draw"), 409, "no_draw_offer").await;
    ana.act(&id, "offer-draw").await.ok();
    refused(&node, ana.act(&id, "offer-draw"), 409, "draw_already_offered").await;
    assert_eq!(ana.go(&id, "d4").await.ok()["draw_offers"], json!([0]));
    assert_eq!(rui.go(&id, "c4").await.ok()["draw_offers"], json!([]));

    ana.act(&id, "offer-draw").await.ok();
    ack(&mut rui.socket("").await, json!({"type": "decline_draw", "match": id})).await;
    assert_eq!(node.look(&id).await["draw_offers"], json!([]));
    refused(&node, ana.act(&id, "offer-draw"), 409, "draw_already_offered").await;
    rui.act(&id, "offer-draw").await.ok();
    assert_eq!(ana.act(&id, "offer-draw").await.ok()["result"]["reason"], "agreement");
}
