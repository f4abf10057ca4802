//! A final is seeded by the groups, whatever the ratings say.

use std::collections::HashMap;

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::Client;

/// Groups of three that have been played. Whoever entered first wins, and is rated lowest.
async fn played_groups(node: &Client, count: usize) -> (Event, Vec<Event>) {
    let mut event = Event::create(node, board(json!({"format": "round_robin"})), 0).await;
    let pupil = |it| json!({"name": format!("P{it}"), "rating": 1_000 + it});
    event.enter((0..3 * count).map(pupil).collect()).await;
    let groups = event.post("/groups", json!({"size": 3})).await.created();
    for _ in 0..3 {
        for round in list(&event.post("/groups/rounds", json!({})).await.created()["items"]) {
            event.settle(round).await;
        }
    }
    let groups = list(&groups["items"]).iter().map(|group| event.stage(&group["id"])).collect();
    (event, groups)
}

async fn after_one_round(
    node: &Client,
    settings: Value,
    count: usize,
    size: usize,
) -> (Event, Vec<Event>) {
    let event = Event::create(node, settings, count * size).await;
    let groups = event.post("/groups", json!({"size": size})).await.created();
    for round in list(&event.post("/groups/rounds", json!({})).await.created()["items"]) {
        event.settle(round).await;
    }
    let groups = list(&groups["items"]).iter().map(|group| event.stage(&group["id"])).collect();
    (event, groups)
}

async fn promote(event: &Event, more: Value) -> Event {
    let request = with(json!({"promote": 2, "format": "knockout"}), more);
    event.stage(&event.post("/final", request).await.created()["id"])
}

/// The final's first round, with entrants written as `A1` for the winner of the first group.
async fn first_round(last: &Event, groups: &[Event]) -> (Vec<Vec<String>>, Vec<String>) {
    let mut labels = HashMap::new();
    for (letter, group) in ('A'..).zip(groups) {
        for row in group.items("/standings").await {
            labels.insert(text(&row["entrant"]).to_owned(), format!("{letter}{}", row["rank"]));
        }
    }
    let label = |entrants: &Value| {
        let mut labels: Vec<_> = ids(entrants).iter().map(|id| labels[id].clone()).collect();
        labels.sort();
        labels
    };
    let round = last.pair().await;
    let mut seated: Vec<_> = tables(&round).iter().map(|it| label(&it["entrants"])).collect();
    seated.sort();
    (seated, label(&round["byes"]))
}

#[tokio::test]
async fn winners_meet_the_other_groups_runners_up() {
    let node = node().await;
    for format in ["knockout", "swiss", "round_robin"] {
        let (event, groups) = played_groups(&node, 2).await;
        let last = promote(&event, json!({"format": format})).await;
        let (seated, _) = first_round(&last, &groups).await;
        assert_eq!(seated, [["A1", "B2"], ["A2", "B1"]], "{format}");
    }
}

#[tokio::test]
async fn winners_get_the_byes_and_meet_a_group_mate_only_in_the_last_round() {
    let node = node().await;
    let (event, groups) = played_groups(&node, 3).await;
    let (seated, byes) = first_round(&promote(&event, json!({})).await, &groups).await;
    // A1 waits for the winner of the first table, and B1 for that of the second.
    assert_eq!(byes, ["A1", "B1"]);
    assert_eq!(seated, [["A2", "C1"], ["B2", "C2"]]);
}

#[tokio::test]
async fn a_reseated_final_follows_the_corrected_ranks() {
    let node = node().await;
    let (event, groups) = played_groups(&node, 2).await;
    let last = promote(&event, json!({})).await;
    // The first group's ranks are turned upside down.
    for round in 1..=3 {
        let underdog = 1 - event.favourite(&groups[0].round(round).await["tables"][0]);
        groups[0].set(round, 1, json!({"winners": [underdog]})).await.ok();
    }
    promote(&event, json!({"reseat": true})).await;
    assert_eq!(first_round(&last, &groups).await.0, [["A1", "B2"], ["A2", "B1"]]);
}

#[tokio::test]
async fn a_swiss_final_gets_the_rounds_that_leave_one_unbeaten() {
    let node = node().await;
    let (event, _) = played_groups(&node, 3).await;
    let last = promote(&event, json!({"format": "swiss"})).await;
    for _ in 0..3 {
        last.settle(&last.pair().await).await;
    }
    event.finish().await.ok();
    assert_eq!(column(&last.items("/standings").await[..2], "rank"), json!([1, 2]));
}

#[tokio::test]
async fn a_swiss_final_inherits_only_what_suits_its_field() {
    let node = node().await;
    for (rounds, groups, expected) in [(1, 6, 3), (3, 2, 1), (5, 3, 3), (5, 4, 3), (4, 6, 4)] {
        let settings = board(json!({"rounds": rounds, "keep_schools_apart": true}));
        let (event, _) = after_one_round(&node, settings, groups, 2).await;
        let last = event.post("/final", json!({"promote": 1, "early": true})).await.created();
        assert_includes(&last, &json!({"rounds": expected, "keep_schools_apart": false}));
    }
}

#[tokio::test]
async fn a_reseated_swiss_gets_the_rounds_for_its_new_field() {
    let node = node().await;
    let (event, _) = after_one_round(&node, board(json!({"rounds": 1})), 2, 4).await;
    for (promote, rounds) in [(1, 1), (3, 3), (1, 1)] {
        let request = json!({"promote": promote, "ties": "seed", "reseat": true});
        assert_eq!(event.post("/final", request).await.created()["rounds"], rounds);
    }
}

#[tokio::test]
async fn a_swiss_at_larger_tables_starts_with_group_mates_apart() {
    let node = node().await;
    let settings = board(json!({"game": "graphomic", "rounds": 1}));
    let (event, groups) = after_one_round(&node, settings, 3, 3).await;
    let last = promote(&event, json!({"format": "swiss", "ties": "seed"})).await;
    for table in first_round(&last, &groups).await.0 {
        assert_eq!(table.iter().map(|label| &label[..1]).collect::<String>(), "ABC");
    }
}

#[tokio::test]
async fn a_swiss_final_at_larger_tables_keeps_schools_apart_when_asked() {
    let node = node().await;
    let settings = board(json!({"game": "graphomic", "rounds": 1}));
    let (event, _) = after_one_round(&node, settings, 3, 3).await;
    let request = json!({"format": "swiss", "ties": "seed", "keep_schools_apart": true});
    let last = promote(&event, request).await;
    // The second and third seeds would be dealt to one table.
    let seeds = column(&last.items("/entrants").await, "id");
    let schoolmates = [&seeds[1], &seeds[2]];
    for entrant in schoolmates {
        let path = format!("/entrants/{}", text(entrant));
        last.send(Method::PATCH, &path, json!({"school": "Norte"})).await.ok();
    }
    for table in tables(&last.pair().await) {
        assert_eq!(
            schoolmates.iter().filter(|it| list(&table["entrants"]).contains(it)).count(),
            1
        );
    }
}
