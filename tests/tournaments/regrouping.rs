//! Changing groups before play, and what a correction means for a final.

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Answer, Node};

async fn split(event: &Event, size: usize) -> Vec<Value> {
    list(&event.post("/groups", json!({"size": size})).await.created()["items"]).to_vec()
}

async fn revision(event: &Event) -> u64 {
    event.get("").await.ok()["revision"].as_u64().unwrap()
}

#[tokio::test]
async fn splitting_again_keeps_all_that_the_groups_knew() {
    let node = node().await;
    let event = Event::create(&node, board(json!({})), 9).await;
    let three = split(&event, 3).await;
    let walk_in = event
        .stage(&three[2]["id"])
        .post("/entrants", json!([{"name": "Walk-in"}]))
        .await
        .created();
    event.tell(0, "withdraw").await.ok();
    let bye = format!("/entrants/{}/byes/2", event.entrants[1]);
    event.send(Method::PUT, &bye, json!({"kind": "half"})).await.ok();
    event.organiser.get("/players/me/tournaments").await.ok();
    let before = revision(&event).await;

    let two = split(&event, 5).await;
    assert_eq!(column(&two, "id"), column(&three[..2], "id"));
    assert_eq!(two.iter().map(|it| it["entrants"].as_u64().unwrap()).sum::<u64>(), 9);
    event.stage(&three[2]["id"]).get("").await.refused(404, "unknown_tournament");
    assert!(revision(&event).await > before);
    let listed = event.organiser.get("/players/me/tournaments").await.ok();
    assert_eq!(listed["items"][0], event.get("").await.ok());

    assert_includes(&event.delete("/groups").await.ok(), &json!({"status": "open", "groups": []}));
    // Another node has only the logs.
    let entrants = event.on(&*Node::start(&node.db).await).items("/entrants").await;
    assert_eq!((entrants.len(), &entrants[0]["withdrawn"]), (10, &json!(true)));
    assert_eq!(entrants[1]["byes"], json!([{"round": 2, "kind": "half"}]));
    assert_includes(&entrants[9], &json!({"id": walk_in["items"][0]["id"], "name": "Walk-in"}));
}

#[tokio::test]
async fn groups_change_only_while_they_are_unpaired() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"format": "round_robin"})), 8).await;
    let groups = split(&event, 4).await;
    let move_to = async |group: &Value| {
        event.post(&format!("/entrants/{}/move", event.entrants[0]), json!({"group": group})).await
    };
    let paired = event.post("/groups/rounds", json!({})).await.created();
    move_to(&groups[1]["id"]).await.refused(409, "tournament_started");
    event.post("/groups", json!({"size": 3})).await.refused(409, "tournament_started");

    let second = event.stage(&paired["items"][1]["tournament"]);
    second.set(1, 1, json!({"winners": [0]})).await.ok();
    assert_eq!(event.delete("/groups/rounds/1").await.json()["params"]["group"], "Group 2");
    assert_eq!(column(&event.items("/groups").await, "round"), json!([1, 1]));
    second.delete("/rounds/1/tables/1/result").await.ok();
    event.delete("/groups/rounds/1").await.ok();

    move_to(&json!(event.id)).await.refused(422, "invalid_request");
    assert_includes(
        &move_to(&groups[1]["id"]).await.ok(),
        &json!({"name": "P0", "tournament": groups[1]["id"]}),
    );
    assert_eq!(column(&event.items("/groups").await, "entrants"), json!([3, 5]));
    assert_eq!(event.get("").await.ok()["rounds"], 5);
}

#[tokio::test]
async fn the_events_rounds_reach_its_groups_and_it_has_their_warnings() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"rounds": 5})), 9).await;
    let groups = split(&event, 5).await;
    let small = groups.iter().find(|group| group["entrants"] == 4).unwrap();
    assert_eq!(
        column(list(&event.get("").await.ok()["warnings"]), "tournament"),
        json!([small["id"]])
    );
    assert_eq!(event.adjust(json!({"rounds": 3})).await.ok()["warnings"], json!([]));
    assert_eq!(column(&event.items("/groups").await, "rounds"), json!([3, 3]));
}

/// Two round robins of three, in each of which those who entered first win.
async fn played_groups(node: &Node) -> (Event, Event) {
    let event = Event::create(node, board(json!({"format": "round_robin"})), 6).await;
    let first = event.stage(&split(&event, 3).await[0]["id"]);
    for _ in 0..3 {
        for round in list(&event.post("/groups/rounds", json!({})).await.created()["items"]) {
            event.settle(round).await;
        }
    }
    (event, first)
}

/// Gives the game between those in two places of a group to the other player, and returns the warnings.
async fn reverse(group: &Event, [one, other]: [&Value; 2]) -> Value {
    let games = group.items("/games").await;
    let is_theirs = |game: &&Value| {
        list(&game["seats"]).iter().all(|it| it["id"] == *one || it["id"] == *other)
    };
    let game = games.iter().find(is_theirs).unwrap();
    let [round, winner] =
        [&game["round"], &game["result"]["winners"][0]].map(|it| it.as_u64().unwrap() as usize);
    group.set(round, 1, json!({"winners": [1 - winner]})).await.ok()["warnings"].clone()
}

#[tokio::test]
async fn a_correction_says_so_only_if_it_would_change_the_final() {
    let node = node().await;
    let (event, group) = played_groups(&node).await;
    let ranked = column(&group.items("/standings").await, "entrant");
    event.post("/final", json!({"promote": 1})).await.created();
    assert_eq!(reverse(&group, [&ranked[1], &ranked[2]]).await, Value::Null);
    reverse(&group, [&ranked[1], &ranked[2]]).await;

    let warning = json!([{"code": "final_outdated", "tournament": group.id, "entering": [ranked[1]], "leaving": [ranked[0]]}]);
    assert_includes(&reverse(&group, [&ranked[0], &ranked[1]]).await, &warning);
    assert_includes(&event.get("").await.ok()["warnings"], &warning);
    event.post("/final", json!({"promote": 2, "reseat": true})).await.created();
    assert_eq!(event.get("").await.ok()["warnings"], json!([]));

    let only_seeds = json!([{"code": "final_outdated", "entering": [], "leaving": []}]);
    assert_includes(&reverse(&group, [&ranked[0], &ranked[1]]).await, &only_seeds);
}

#[tokio::test]
async fn a_final_and_a_finish_can_be_taken_back() {
    let node = node().await;
    let (event, group) = played_groups(&node).await;
    event.delete("/final").await.refused(404, "no_final");
    let last = event.stage(&event.post("/final", json!({"promote": 1})).await.created()["id"]);
    group.delete("/finish").await.refused(409, "final_exists");
    last.pair().await;
    event.delete("/final").await.refused(409, "tournament_started");
    last.delete("/rounds/1").await.ok();
    assert_eq!(event.delete("/final").await.ok()["final"], Value::Null);
    assert_eq!(group.get("").await.ok()["status"], "playing");
    last.get("").await.refused(404, "unknown_tournament");

    let knockout = json!({"promote": 1, "format": "knockout"});
    let last = event.stage(&event.post("/final", knockout).await.created()["id"]);
    event.settle(&last.pair().await).await;
    event.finish().await.ok();
    last.delete("/finish").await.refused(409, "tournament_over");
    event.delete("/finish").await.ok();
    let statuses = [last.get("").await.ok(), group.get("").await.ok()];
    assert_eq!(column(&statuses, "status"), json!(["playing", "finished"]));
}

#[tokio::test]
async fn a_forgotten_pupil_goes_to_the_group_that_was_unpaired() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"format": "round_robin"})), 8).await;
    let second = event.stage(&split(&event, 4).await[1]["id"]);
    event.post("/groups/rounds", json!({})).await.created();
    second.delete("/rounds/1").await.ok();
    let entered = event.post("/entrants", json!([{"name": "Forgotten"}])).await.created();
    assert_eq!(entered["items"][0]["tournament"], second.id);
}

#[tokio::test]
async fn taking_a_final_back_keeps_its_own_entrants_and_a_retry_spares_the_next_final() {
    let node = node().await;
    let (event, _) = played_groups(&node).await;
    let last = event.stage(&event.post("/final", json!({"promote": 1})).await.created()["id"]);
    last.post("/entrants", json!([{"name": "Wild card"}])).await.created();
    let take_back = async || {
        let request = event.organiser.request(Method::DELETE, &event.path("/final"));
        Answer::to(request.header("Idempotency-Key", "once")).await.ok()
    };
    take_back().await;
    assert_includes(
        &event.items("/entrants").await[6],
        &json!({"name": "Wild card", "withdrawn": true}),
    );
    let next = event.post("/final", json!({"promote": 1})).await.created();
    take_back().await;
    assert_eq!(event.get("").await.ok()["final"], next["id"]);
}
