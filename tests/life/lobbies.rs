//! Opening, filling and leaving lobbies.

use std::collections::HashSet;

use futures_util::future::join_all;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Database, Node, server};

#[tokio::test]
async fn a_public_lobby_is_listed_until_its_last_seat_starts_play() {
    let node = server().await;
    let [ana, rui, eva, ivo] = players(&node).await;
    let id = ana.create(graphomic()).await;
    assert_eq!(listed(&node, "status=open&game=graphomic").await, json!([id]));
    assert_eq!(listed(&node, "status=open&game=slimetrail").await, json!([]));

    let waiting = rui.act(&id, "join").await.ok();
    assert_eq!((&waiting["status"], &waiting["to_move"]), (&json!("open"), &json!([])));
    assert_eq!(rui.act(&id, "join").await.ok(), waiting);
    refused(&node, ana.play(&id, pass()), 409, "match_not_started").await;

    let started = eva.act(&id, "join").await.ok();
    assert_eq!(seated(&started), json!([ana.id, rui.id, eva.id]));
    assert_eq!((&started["status"], &started["expires_at"]), (&json!("playing"), &json!(null)));
    assert_eq!(listed(&node, "status=open").await, json!([]));
    refused(&node, ivo.act(&id, "join"), 409, "match_full").await;
    refused(&node, rui.act(&id, "leave"), 409, "match_started").await;
    refused(&node, ana.act(&id, "cancel"), 409, "match_started").await;
}

#[tokio::test]
async fn a_seat_is_chosen_or_drawn() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let id = ana.create(json!({"game": "graphomic", "seat": 1})).await;
    let path = format!("/matches/{id}/join");
    refused(&node, rui.post(&path, json!({"seat": 1})), 409, "seat_taken").await;
    refused(&node, rui.post(&path, json!({"seat": 3})), 422, "invalid_seat").await;
    refused(&node, rui.post(&path, json!({"seat": "all"})), 422, "invalid_seat").await;
    let beyond = json!({"game": "slimetrail", "seat": 2});
    refused(&node, ana.post("/matches", beyond), 422, "invalid_seat").await;
    rui.post(&path, json!({"seat": 2})).await.ok();
    assert_eq!(seated(&eva.act(&id, "join").await.ok()), json!([eva.id, ana.id, rui.id]));

    // A fair draw fails to show all six arrangements in 200 tries once in 10¹⁵ runs.
    let mut arrangements = HashSet::new();
    for _ in 0..200 {
        let id = ana.create(json!({"game": "graphomic", "seat": "random"})).await;
        let joined = rui.post(&format!("/matches/{id}/join"), json!({"seat": "random"})).await;
        arrangements.insert(seated(&joined.ok()));
        if arrangements.len() == 6 {
            break;
        }
    }
    assert_eq!(arrangements.len(), 6);
}

#[tokio::test]
async fn one_player_holds_every_hot_seat() {
    let node = server().await;
    let [ana] = players(&node).await;
    let id = ana.create(json!({"game": "slimetrail", "seat": "all"})).await;
    walk(&id, [&ana, &ana], &BLUE_WINS).await;
    assert_eq!(node.look(&id).await["result"], json!({"winners": [0], "reason": "goal"}));

    let id = ana.create(json!({"game": "graphomic", "seat": "all"})).await;
    refused(&node, ana.play(&id, pass()), 422, "seat_required").await;
    refused(&node, ana.act(&id, "resign"), 422, "seat_required").await;
    let moved = ana.post(&format!("/matches/{id}/moves"), json!({"move": pass(), "seat": 1})).await;
    assert_eq!(moved.ok()["to_move"], json!([0, 2]));
    ana.post(&format!("/matches/{id}/resign"), json!({"seat": 0})).await.ok();
    assert_eq!(ana.act(&id, "abort").await.ok()["status"], "aborted");

    let rated = json!({"game": "slimetrail", "seat": "all", "rated": true});
    refused(&node, ana.post("/matches", rated), 422, "hot_seat_unrated").await;
}

#[tokio::test]
async fn a_lobby_closes_when_cancelled_or_abandoned_but_a_hosted_one_may_be_empty() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let id = seat(&[&ana, &rui], graphomic()).await;
    refused(&node, rui.act(&id, "cancel"), 403, "not_creator").await;
    refused(&node, eva.act(&id, "leave"), 403, "not_seated").await;
    assert_eq!(seated(&ana.act(&id, "leave").await.ok()), json!([null, rui.id, null]));
    assert_eq!(listed(&node, &format!("player={}", ana.id)).await, json!([]));
    assert_eq!(rui.act(&id, "leave").await.ok()["status"], "aborted");
    assert_eq!(events_of(&node, &id, "aborted").await[0]["reason"], "abandoned");
    refused(&node, eva.act(&id, "join"), 409, "match_over").await;

    let hosted = ana.create(json!({"game": "slimetrail", "seat": "none"})).await;
    assert_eq!(seated(&rui.act(&hosted, "join").await.ok()), json!([rui.id, null]));
    assert_eq!(rui.act(&hosted, "leave").await.ok()["status"], "open");
    assert_eq!(ana.act(&hosted, "cancel").await.ok()["status"], "aborted");
    assert_eq!(events_of(&node, &hosted, "aborted").await[0]["reason"], "cancelled");
    assert!(node.all("/results").await.is_empty());
}

#[tokio::test]
async fn a_crowd_on_two_nodes_fills_each_seat_once() {
    let (one, two) = two_nodes().await;
    let [ana] = players(&one).await;
    let id = ana.create(json!({"game": "graphomic", "rules": {"players": 5}})).await;
    let crowd = join_all([&one, &two].repeat(6).into_iter().map(|node| node.player("Pupil"))).await;
    let answers = join_all(crowd.iter().map(|player| player.act(&id, "join"))).await;

    let seats = seated(&two.look(&id).await);
    for (player, answer) in crowd.iter().zip(&answers) {
        if list(&seats).contains(&json!(player.id)) {
            answer.ok();
        } else {
            answer.refused(409, "match_full");
        }
    }
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 4);
}

#[tokio::test]
async fn a_lobby_that_nobody_fills_expires_by_itself() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let public = ana.create(graphomic()).await;
    let patient = ana.create(json!({"game": "slimetrail", "expires_in_ms": 2 * DAY})).await;
    let challenge = ana.create(json!({"game": "slimetrail", "invite": [rui.id]})).await;
    let filled = seat(&[&ana, &rui], slimetrail()).await;

    node.db.pass_time(HOUR + MINUTE).await;
    await_stored(&node.db, &public, "aborted").await;
    assert_eq!(events_of(&node, &public, "aborted").await[0]["reason"], "expired");
    refused(&node, rui.act(&public, "join"), 409, "match_over").await;
    assert_eq!(listed(&node, "status=open").await, json!([challenge, patient]));

    node.db.pass_time(DAY).await;
    await_stored(&node.db, &challenge, "aborted").await;
    assert_eq!(listed(&node, "status=open").await, json!([patient]));
    assert_eq!(node.look(&filled).await["status"], "playing");

    let hasty = json!({"game": "slimetrail", "expires_in_ms": 999});
    let detail = refused(&node, ana.post("/matches", hasty), 422, "invalid_request").await;
    assert!(detail.contains("expires_in_ms"), "{detail}");
}

#[tokio::test]
async fn a_player_has_at_most_a_hundred_open_lobbies() {
    let node = Node::start_with(&Database::create().await, &[]).await;
    let [ana] = players(&node).await;
    let mut last = String::new();
    for _ in 0..100 {
        last = ana.create(slimetrail()).await;
    }
    refused(&node, ana.post("/matches", slimetrail()), 429, "too_many_lobbies").await;
    ana.act(&last, "cancel").await.ok();
    ana.create(slimetrail()).await;
}

#[tokio::test]
async fn lobbies_work_on_the_socket() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let (mut host, mut guest) = (ana.socket("").await, rui.socket("").await);
    let create = json!({"type": "create", "id": "new", "game": "graphomic", "seat": 2});
    let created = ack(&mut host, create.clone()).await;
    assert_eq!(ack(&mut host, create).await, created);
    let id = text(&created["match"]);

    assert_eq!(
        ack(&mut guest, json!({"type": "join", "match": id, "seat": 1})).await["version"],
        2
    );
    assert_eq!(seated(&node.look(id).await), json!([null, rui.id, ana.id]));
    assert_eq!(error_code(&mut guest, json!({"type": "cancel", "match": id})).await, "not_creator");
    ack(&mut guest, json!({"type": "leave", "match": id})).await;
    ack(&mut host, json!({"type": "cancel", "match": id})).await;
    let types = each(&events(&node, id).await, "type");
    assert_eq!(types, json!(["created", "joined", "left", "aborted"]));
}

#[tokio::test]
async fn joining_and_leaving_cannot_grow_a_lobby_for_ever() {
    let node = server().await;
    let [ana] = players(&node).await;
    let id = ana.create(json!({"game": "slimetrail", "seat": "none"})).await;
    let mut socket = ana.socket("").await;
    for _ in 0..500 {
        ack(&mut socket, json!({"type": "join", "match": id})).await;
        ack(&mut socket, json!({"type": "leave", "match": id})).await;
    }
    refused(&node, ana.act(&id, "join"), 409, "match_full").await;
}
