//! Challenges to named players, and rematches, which are challenges too.

use serde_json::json;

use crate::helpers::*;
use crate::support::server;

#[tokio::test]
async fn a_challenge_keeps_seats_for_the_invited() {
    let node = server().await;
    let [ana, rui, eva, ivo, lia] = players(&node).await;
    let request = json!({
        "game": "graphomic", "rules": {"players": 4}, "seat": 1, "invite": [eva.id, rui.id],
    });
    let created = ana.post("/matches", request).await.created();
    assert_eq!(each(list(&created["reserved"]), "name"), json!(["Eva", null, "Rui", null]));
    let id = text(&created["id"]);
    assert_eq!(listed(&rui, &format!("status=open&player={}", rui.id)).await, json!([id]));

    let path = format!("/matches/{id}/join");
    refused(&node, ivo.post(&path, json!({"seat": 0})), 403, "seat_reserved").await;
    refused(&node, rui.post(&path, json!({"seat": 3})), 422, "invalid_seat").await;
    ivo.act(id, "join").await.ok();
    refused(&node, lia.act(id, "join"), 403, "seat_reserved").await;
    rui.act(id, "join").await.ok();
    let started = eva.act(id, "join").await.ok();
    assert_eq!(seated(&started), json!([eva.id, ana.id, rui.id, ivo.id]));
    assert_eq!(started["status"], "playing");
    refused(&node, rui.act(id, "decline"), 409, "match_started").await;
}

#[tokio::test]
async fn only_the_invited_decline() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let id = ana.create(json!({"game": "slimetrail", "invite": [rui.id]})).await;
    refused(&node, ana.act(&id, "decline"), 409, "own_challenge").await;
    refused(&node, eva.act(&id, "decline"), 403, "not_invited").await;
    assert_eq!(ana.act(&id, "join").await.ok()["version"], 1);

    ack(&mut rui.socket("").await, json!({"type": "decline", "match": id})).await;
    let aborted = &events_of(&node, &id, "aborted").await[0];
    assert_eq!((&aborted["reason"], &aborted["player"]), (&json!("declined"), &json!(rui.id)));
    refused(&node, rui.act(&id, "join"), 409, "match_over").await;
}

#[tokio::test]
async fn a_wrong_invitation_creates_nothing() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let nobody = "00000000-0000-7000-8000-000000000000";
    let wrong = [
        ("slimetrail", json!([ana.id]), "self_challenge", "yourself"),
        ("slimetrail", json!([rui.id, eva.id]), "invalid_invitation", "more players"),
        ("graphomic", json!([rui.id, rui.id]), "invalid_invitation", "twice"),
        ("graphomic", json!([rui.id, nobody]), "invalid_invitation", nobody),
    ];
    for (game, invite, code, cause) in wrong {
        let request = ana.post("/matches", json!({"game": game, "invite": invite}));
        let detail = refused(&node, request, 422, code).await;
        assert!(detail.contains(cause), "{detail}");
    }
}

#[tokio::test]
async fn rematches_rotate_the_seats_and_keep_the_terms() {
    let node = server().await;
    let [ana, rui, eva, ivo] = players(&node).await;
    let request = json!({
        "game": "graphomic", "rules": {"bonus": true}, "clock": {"phase_ms": HOUR},
        "rated": true, "visibility": "unlisted",
    });
    let mut id = seat(&[&ana, &rui, &eva], request).await;
    let first = node.look(&id).await;
    for order in [[&rui, &eva, &ana], [&eva, &ana, &rui], [&ana, &rui, &eva]] {
        refused(&node, ana.act(&id, "rematch"), 409, "match_not_finished").await;
        ana.act(&id, "resign").await.ok();
        rui.act(&id, "resign").await.ok();
        refused(&node, ivo.act(&id, "rematch"), 403, "not_seated").await;

        let offered = eva.act(&id, "rematch").await.created();
        let next = text(&offered["id"]);
        assert_eq!(eva.act(&id, "rematch").await.ok(), offered);
        refused(&node, ivo.act(next, "join"), 403, "seat_reserved").await;
        let accepted =
            ack(&mut ana.socket("").await, json!({"type": "rematch", "match": id})).await;
        assert_eq!(accepted["match"], next);
        let started = rui.act(next, "join").await.ok();

        assert_eq!(seated(&started), json!(order.map(|player| &player.id)));
        assert_eq!((&started["status"], &started["rematch_of"]), (&json!("playing"), &json!(id)));
        for term in ["/rules", "/rated", "/visibility", "/clock/phase_ms"] {
            assert_eq!(started.pointer(term), first.pointer(term), "{term}");
        }
        id = next.into();
    }
}

#[tokio::test]
async fn asking_at_once_on_two_nodes_makes_one_rematch() {
    let (one, two) = two_nodes().await;
    let (ana, rui) = (one.player("Ana").await, two.player("Rui").await);
    let mut id = seat(&[&ana, &rui], slimetrail()).await;
    for order in [[&rui.id, &ana.id], [&ana.id, &rui.id]].repeat(4) {
        ana.act(&id, "resign").await.ok();
        let (first, second) = tokio::join!(ana.act(&id, "rematch"), rui.act(&id, "rematch"));
        assert_eq!(first.status + second.status, 201 + 200, "{first:?} {second:?}");
        assert_eq!(first.json()["id"], second.json()["id"]);
        id = text(&first.json()["id"]).into();
        assert_eq!(seated(&one.look(&id).await), json!(order));
    }
    assert_eq!(one.db.count("SELECT count(*) FROM matches").await, 9);
}

#[tokio::test]
async fn a_declined_rematch_can_be_offered_again() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = seat(&[&ana, &rui], slimetrail()).await;
    walk(&id, [&ana, &rui], &BLUE_WINS).await;
    let path = format!("/matches/{id}/rematch");
    let offered = ana.post_with_key(&path, "again", json!({})).await.created();
    rui.act(text(&offered["id"]), "decline").await.ok();
    assert_eq!(ana.post_with_key(&path, "again", json!({})).await.created(), offered);
    refused(&node, ana.act(text(&offered["id"]), "rematch"), 409, "match_not_finished").await;
    assert_ne!(rui.act(&id, "rematch").await.created()["id"], offered["id"]);

    let alone = ana.create(json!({"game": "slimetrail", "seat": "all"})).await;
    walk(&alone, [&ana, &ana], &BLUE_WINS).await;
    assert_eq!(ana.act(&alone, "rematch").await.created()["status"], "playing");
}
