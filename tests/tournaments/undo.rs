//! Taking steps back.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{eventually, server};

#[tokio::test]
async fn a_forgotten_pupil_joins_a_round_robin_once_it_is_unpaired() {
    let node = node().await;
    let mut event = Event::create(&node, board(json!({"format": "round_robin"})), 4).await;
    event.pair().await;
    event.post("/entrants", json!([{"name": "Forgotten"}])).await.refused(409, "entry_closed");
    event.set(1, 1, json!({"winners": [0]})).await.ok();
    event.delete("/rounds/1").await.refused(409, "table_played");
    event.delete("/rounds/1/tables/1/result").await.ok();
    event.by(&node.player("Other").await).delete("/rounds/1").await.refused(403, "not_organiser");

    assert_includes(&event.delete("/rounds/1").await.ok(), &json!({"status": "open", "round": 0}));
    event.delete("/rounds/1").await.refused(404, "unknown_round");
    event.enter(json!([{"name": "Forgotten"}])).await;
    assert_eq!(list(&event.pair().await["byes"]).len(), 1);
    assert_eq!(event.get("").await.ok()["rounds"], 5);
}

#[tokio::test]
async fn online_an_unpairing_calls_its_matches_off_and_is_not_redone_unasked() {
    let node = node().await;
    let event = Event::create(&node, online(json!({"auto_advance": true})), 4).await;
    let (field, first) = (event.sign_in().await, event.pair().await);
    event.settle(&first).await;
    let second = eventually("round 2", async || {
        Some(event.get("/rounds/2").await).filter(|it| it.status == 200)
    })
    .await
    .ok();

    let unpaired = event.delete("/rounds/2").await.ok();
    assert_includes(&unpaired, &json!({"round": 1, "paused": true, "advances_at": null}));
    for table in tables(&second) {
        assert_eq!(node.look(game(table)).await["status"], "aborted");
    }
    let again = event.pair().await;
    let table = &again["tables"][0];
    assert_eq!(
        (list(&table["matches"]).len(), &event.get("").await.ok()["paused"]),
        (1, &json!(false))
    );
    field.at(table, 0).go(game(table), "d4").await.ok();
    event.delete("/rounds/2").await.refused(409, "match_started");
    assert_eq!(node.look(game(&again["tables"][1])).await["status"], "playing");
}

#[tokio::test]
async fn a_result_supersedes_a_forfeit_of_the_pairing_that_was_taken_back() {
    let node = node().await;
    let event = Event::create(&node, online(json!({})), 2).await;
    let field = event.sign_in().await;
    event.pair().await;
    event.set(1, 1, json!({"winners": [0], "forfeit": true})).await.ok();
    event.delete("/rounds/1").await.ok();
    field.win(&event.pair().await["tables"][0], 1).await;
    let results = event.results().await;
    assert_eq!(results[1]["supersedes"], results[0]["entry"]);
}

#[tokio::test]
async fn a_latecomer_plays_whoever_has_the_bye() {
    let node = node().await;
    let mut event = Event::create(&node, online(json!({})), 3).await;
    event.pair().await;
    event.enter(json!([{"name": "Late"}, {"name": "Later"}])).await;
    let seat = async |entrant: usize| {
        event.post("/rounds/1/seat", json!({"entrant": event.entrants[entrant]})).await
    };
    seat(0).await.refused(409, "already_paired");
    let round = seat(3).await.ok();
    assert_includes(&round["tables"][1], &json!({"entrants": event.entrants[2..4]}));
    assert_eq!(
        (&round["byes"], &node.look(game(&round["tables"][1])).await["status"]),
        (&json!([]), &json!("playing"))
    );
    seat(4).await.refused(404, "unknown_bye");
    assert_eq!(event.points().await, [0.0; 5]);
}

#[tokio::test]
async fn a_latecomer_completes_the_odd_group_of_a_round_robin() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"format": "round_robin"})), 7).await;
    let groups = event.post("/groups", json!({"size": 4})).await.created();
    for round in list(&event.post("/groups/rounds", json!({})).await.created()["items"]) {
        event.settle(round).await;
    }
    let two = json!([{"name": "Late"}, {"name": "Later"}]);
    event.post("/entrants?seat=bye", two).await.refused(422, "invalid_request");
    let late = event.post("/entrants?seat=bye", json!([{"name": "Late"}])).await.created();
    let odd = list(&groups["items"]).iter().find(|group| group["entrants"] == 3).unwrap();
    assert_eq!(late["items"][0]["tournament"], odd["id"]);
    assert_includes(
        &event.stage(&odd["id"]).get("").await.ok(),
        &json!({"rounds": 3, "open_tables": [2]}),
    );
    event.post("/entrants?seat=bye", json!([{"name": "Later"}])).await.refused(404, "unknown_bye");
    assert_eq!(event.items("/entrants").await.len(), 8);
}

#[tokio::test]
async fn too_many_rounds_are_told_at_the_start_and_can_be_changed_at_any_time() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"rounds": 4})), 4).await;
    let warning =
        json!([{"code": "too_many_rounds", "rounds": 4, "most_rounds": 3, "entrants": 4}]);
    assert_includes(&event.get("").await.ok()["warnings"], &warning);
    let first = event.pair().await;
    assert_includes(&first["warnings"], &warning);
    event.settle(&first).await;
    event.settle(&event.pair().await).await;

    event.adjust(json!({"rounds": 1})).await.refused(422, "invalid_settings");
    assert_includes(
        &event.adjust(json!({"rounds": 2})).await.ok(),
        &json!({"rounds": 2, "warnings": []}),
    );
    event.finish().await.ok();

    assert_eq!(event.delete("/finish").await.ok()["status"], "playing");
    event.delete("/finish").await.refused(409, "tournament_not_over");
    event.adjust(json!({"rounds": 3})).await.ok();
    assert_eq!(event.pair().await["number"], 3);

    let knockout = Event::create(&node, board(json!({"format": "knockout"})), 4).await;
    knockout.adjust(json!({"rounds": 2})).await.refused(422, "invalid_settings");
}

#[tokio::test]
async fn an_online_table_is_played_again_whether_it_is_running_or_over() {
    let node = server().await;
    let event = Event::create(&node, online(json!({})), 2).await;
    let (field, table) = (event.sign_in().await, event.pair().await["tables"][0].clone());
    field.at(&table, 0).go(game(&table), "d4").await.ok();
    let replay =
        async |key| event.post_with_key("/rounds/1/tables/1/replay", key, json!({})).await.ok();
    let second = replay("a").await;
    assert_eq!((replay("a").await, &second["entrants"]), (second.clone(), &table["entrants"]));
    assert_eq!(node.look(game(&table)).await["status"], "aborted");

    field.win(&second, 0).await;
    let stale = json!({"expected": {"entrants": table["entrants"], "result": null}});
    event.post("/rounds/1/tables/1/replay", stale).await.refused(409, "result_conflict");
    let third = replay("b").await;
    assert_eq!((list(&third["matches"]).len(), &third["result"]), (3, &Value::Null));
    field.win(&third, 1).await;
    assert_eq!(event.points().await, [0.0, 1.0]);

    let on_boards = Event::create(&node, board(json!({})), 2).await;
    on_boards.pair().await;
    on_boards.post("/rounds/1/tables/1/replay", json!({})).await.refused(422, "invalid_request");
}
