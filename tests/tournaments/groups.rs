//! Events in two stages.

use std::collections::HashSet;

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;

async fn split(event: &Event, size: usize) -> Vec<Event> {
    let groups = event.post("/groups", json!({"size": size})).await.created();
    list(&groups["items"]).iter().map(|group| event.stage(&group["id"])).collect()
}

async fn pair_all(event: &Event) -> Vec<Value> {
    list(&event.post("/groups/rounds", json!({})).await.created()["items"]).to_vec()
}

async fn names(event: &Event) -> Value {
    column(&event.items("/entrants").await, "name")
}

#[tokio::test]
async fn groups_keep_schools_apart_and_send_their_best_to_a_final() {
    let node = node().await;
    let mut event = Event::create(&node, board(json!({"format": "round_robin"})), 0).await;
    let pupil = |it| json!({"name": format!("P{it}"), "school": format!("School {}", it % 4)});
    event.enter((0..12).map(pupil).collect()).await;
    event.post("/groups/rounds", json!({})).await.refused(409, "no_groups");
    let groups = split(&event, 4).await;
    for group in &groups {
        let schools = ids(&column(&group.items("/entrants").await, "school"));
        assert_eq!(HashSet::<String>::from_iter(schools).len(), 4);
    }
    groups[0].post("/groups", json!({"size": 2})).await.refused(409, "cannot_split");
    event.post("/rounds", json!({})).await.refused(409, "split_into_groups");

    let promotion = json!({"promote": 1, "format": "knockout"});
    for _ in 0..3 {
        event.post("/final", promotion.clone()).await.refused(409, "rounds_left");
        let rounds = pair_all(&event).await;
        assert_mentions(&event.finish().await.refused(409, "round_open"), "Group 1");
        for round in &rounds {
            event.settle(round).await;
        }
    }
    assert_eq!(
        list(&event.post("/groups/rounds", json!({"number": 3})).await.ok()["items"]).len(),
        3
    );
    event.post("/groups/rounds", json!({"number": 4})).await.refused(409, "no_rounds_left");

    let last = event.stage(&event.post("/final", promotion.clone()).await.created()["id"]);
    event.post("/final", promotion).await.refused(409, "final_exists");
    event.post("/entrants", json!([{"name": "Late"}])).await.refused(409, "entry_closed");
    assert_eq!(names(&last).await, json!(["P0", "P1", "P2"]));
    for _ in 0..2 {
        last.settle(&last.pair().await).await;
    }
    event.finish().await.ok();
    assert_eq!(last.get("").await.ok()["status"], "finished");

    let standings = event.items("/standings").await;
    assert_eq!(column(&standings, "rank"), json!([1, 2, 3, 4, 4, 4, 7, 7, 7, 10, 10, 10]));
    assert_includes(&standings[0], &json!({"name": "P0", "tournament": last.id}));
    let schools = event.items("/schools").await;
    assert_eq!(schools.iter().map(|school| school["points"].as_f64().unwrap()).sum::<f64>(), 18.0);
    assert_eq!((event.results().await.len(), groups[0].results().await.len()), (20, 6));
    assert_eq!(last.results().await[0]["parent"], event.id);
    event.get("/standings?format=trf").await.refused(422, "no_trf");
}

#[tokio::test]
async fn a_tie_at_the_cut_is_named_and_the_organiser_settles_it() {
    let node = node().await;
    // P0 draws with P3 in one group, and P1 with P2 in the other.
    let drawn = async || {
        let event = Event::create(&node, board(json!({"rounds": 1})), 4).await;
        let groups = split(&event, 2).await;
        pair_all(&event).await;
        for group in groups {
            group.set(1, 1, json!({"winners": []})).await.ok();
        }
        event
    };
    let promote =
        async |event: &Event, more| event.post("/final", with(json!({"promote": 1}), more)).await;
    let finalists = async |event: &Event, more| {
        names(&event.stage(&promote(event, more).await.created()["id"])).await
    };

    let event = drawn().await;
    let detail = promote(&event, json!({})).await.refused(409, "tied_at_cut");
    assert_mentions(&detail, "Group 1: 1 of P0, P3; Group 2: 1 of P1, P2");
    let one_settled = json!({"tie_winners": [event.entrants[3]]});
    assert_mentions(&promote(&event, one_settled).await.refused(409, "tied_at_cut"), "in 1 of");
    promote(&event, json!({"tie_winners": [UNKNOWN_ID]})).await.refused(422, "invalid_settings");
    let mixed = json!({"tie_winners": [event.entrants[3]], "ties": "seed"});
    assert_eq!(finalists(&event, mixed).await, json!(["P3", "P1"]));
    assert_eq!(
        finalists(&drawn().await, json!({"ties": "all"})).await,
        json!(["P0", "P1", "P3", "P2"])
    );
}

#[tokio::test]
async fn a_correction_in_a_group_can_reseat_the_final_until_it_is_paired() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"rounds": 1})), 4).await;
    let (groups, rounds) = (split(&event, 2).await, pair_all(&event).await);
    for round in &rounds {
        event.settle(round).await;
    }
    let last = event.stage(&event.post("/final", json!({"promote": 1})).await.created()["id"]);
    let underdog = 1 - event.favourite(&rounds[0]["tables"][0]);
    groups[0].set(1, 1, json!({"winners": [underdog]})).await.ok();
    assert_eq!(names(&last).await, json!(["P0", "P1"]));

    let again = json!({"promote": 1, "reseat": true});
    let longer = with(again.clone(), json!({"rounds": 2}));
    event.post("/final", longer).await.refused(422, "invalid_settings");
    assert_eq!(event.post("/final", again.clone()).await.created()["id"], last.id);
    assert_eq!(names(&last).await, json!(["P1", "P3"]));
    last.pair().await;
    event.post("/final", again).await.refused(409, "tournament_started");
}

#[tokio::test]
async fn changes_to_entrants_of_a_split_event_reach_their_groups() {
    let node = node().await;
    let mut event = Event::create(&node, board(json!({})), 8).await;
    event.tell(7, "withdraw").await.ok();
    let bye = format!("/entrants/{}/byes/2", event.entrants[0]);
    event.send(Method::PUT, &bye, json!({"kind": "half"})).await.ok();
    let groups = split(&event, 4).await;
    assert_eq!(names(&groups[0]).await, json!(["P0", "P3", "P4"]));
    assert_eq!(groups[0].items("/entrants").await[0]["byes"][0]["round"], 2);

    let back = json!({"withdrawn": false, "tournament": groups[0].id});
    assert_includes(&event.tell(7, "return").await.ok(), &back);
    let late = event.enter(json!([{"name": "Late"}, {"name": "Mistake"}])).await;
    assert_eq!(column(list(&late["items"]), "tournament"), json!([groups[0].id, groups[1].id]));
    let mistake = json!({"entrants": [event.entrants[9]]});
    groups[1].post("/remove-entrants", mistake.clone()).await.refused(409, "split_into_groups");
    assert_eq!(event.post("/remove-entrants", mistake).await.ok()["entrants"], 9);

    event.tell(3, "withdraw").await.ok();
    let edit = format!("/entrants/{}", event.entrants[3]);
    event.send(Method::PATCH, &edit, json!({"school": "Sul"})).await.ok();
    assert_includes(&groups[0].get(&edit).await.ok(), &json!({"withdrawn": true, "school": "Sul"}));
    event.adjust(json!({"name": "Nationals", "break_ms": 5})).await.ok();
    assert_includes(&groups[1].get("").await.ok(), &json!({"name": "Group 2", "break_ms": 5}));

    // One group that cannot be paired holds all of them back.
    for entrant in [1, 2, 5] {
        event.tell(entrant, "withdraw").await.ok();
    }
    let refused = event.post("/groups/rounds", json!({})).await;
    assert_mentions(&refused.refused(409, "too_few_entrants"), "Group 2");
    assert_eq!(groups[0].get("").await.ok()["round"], 0);
    groups[1].post("/finish", json!({"early": true})).await.ok();
    assert_eq!(pair_all(&event).await.len(), 1);
}

#[tokio::test]
async fn an_entrant_erased_after_their_group_is_not_paired_in_the_final() {
    let node = node().await;
    let event = Event::create(&node, online(json!({"rounds": 1})), 6).await;
    let (field, groups) = (event.sign_in().await, split(&event, 2).await);
    for (round, group) in pair_all(&event).await.iter().zip(&groups) {
        field.win(&round["tables"][0], event.favourite(&round["tables"][0])).await;
        group.finish().await.ok();
    }
    assert_eq!(field.0[&event.entrants[0]].delete("/players/me").await.status, 204);
    let last = event.stage(&event.post("/final", json!({"promote": 1})).await.created()["id"]);
    let round = last.pair().await;
    assert_eq!(tables(&round).len(), 1);
    assert!(!round.to_string().contains(&event.entrants[0]));
}

#[tokio::test]
async fn built_in_opponents_join_groups_late_and_go_on_to_the_final() {
    let node = node().await;
    let event = Event::create(&node, online(json!({})), 4).await;
    let groups = split(&event, 2).await;
    let bot = event.post("/bots", json!({"level": "easy"})).await.created();
    assert_eq!(bot["tournament"], groups[0].id);
    let last = event.post("/final", json!({"promote": 3, "early": true})).await.created();
    let finalist = event.get(&format!("/entrants/{}", text(&bot["id"]))).await.ok();
    assert_includes(&finalist, &json!({"tournament": last["id"], "withdrawn": false}));
}

#[tokio::test]
async fn a_large_tie_at_the_cut_is_counted_and_only_its_first_are_named() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"rounds": 3})), 50).await;
    event.post("/groups", json!({"size": 25})).await.created();
    let refusal = event.post("/final", json!({"promote": 1, "early": true})).await;
    assert!(refusal.refused(409, "tied_at_cut").ends_with(", …"));
    let tie = &refusal.json()["params"]["ties"][0];
    assert_includes(tie, &json!({"group": "Group 1", "places": 1, "count": 25}));
    assert_eq!(list(&tie["names"]).len(), 20);
}
