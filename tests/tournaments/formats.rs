//! Each format from start to finish, on boards and online.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::Client;

/// Plays every round with the favourites winning, and returns the rounds.
async fn play_out(node: &Client, request: Value, entrants: usize) -> (Event, Vec<Value>) {
    let is_online = request["play"] == "online";
    let event = Event::create(node, request, entrants).await;
    let (field, mut rounds) = (event.sign_in().await, Vec::new());
    while event.get("").await.ok()["rounds"] != rounds.len() {
        let round = event.pair().await;
        assert_eq!(round["number"], rounds.len() + 1);
        for table in tables(&round) {
            assert_eq!(list(&table["matches"]).len(), usize::from(is_online));
            if is_online {
                let started = node.look(game(table)).await;
                assert_eq!(column(list(&started["seats"]), "id"), table["entrants"]);
                if started["game"] == "graphomic" {
                    assert_eq!(started["rules"]["players"], list(&table["entrants"]).len());
                }
                field.win(table, event.favourite(table)).await;
            }
        }
        if !is_online {
            event.settle(&round).await;
        }
        rounds.push(round);
    }
    event.post("/rounds", json!({})).await.refused(409, "no_rounds_left");
    assert_eq!(event.finish().await.ok()["status"], "finished");
    assert_eq!(event.results().await.len(), rounds.iter().flat_map(tables).count());
    (event, rounds)
}

#[tokio::test]
async fn every_format_plays_out_on_boards_and_online_in_both_games() {
    let node = node().await;
    for (play, game) in [("board", "slimetrail"), ("online", "slimetrail"), ("online", "graphomic")]
    {
        let request =
            |more| with(board(json!({"play": play, "game": game, "table_size": 2})), more);

        let (swiss, rounds) = play_out(&node, request(json!({"rounds": 7})), 8).await;
        assert_eq!(swiss.points().await, [7.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0, 0.0]);
        let seatings = rounds.iter().flat_map(tables).map(|table| ids(&table["entrants"]));
        let meetings: HashSet<_> = seatings.map(std::collections::BTreeSet::from_iter).collect();
        assert_eq!(meetings.len(), 28);

        let double = json!({"format": "round_robin", "double": true});
        let (all_play_all, rounds) = play_out(&node, request(double), 3).await;
        assert_eq!((all_play_all.points().await, rounds.len()), (vec![4.0, 2.0, 0.0], 6));

        let (cup, rounds) = play_out(&node, request(json!({"format": "knockout"})), 6).await;
        assert_eq!(ids(&rounds[0]["byes"]), cup.entrants[..2]);
        assert_eq!(column(&cup.items("/standings").await, "rank"), json!([1, 2, 3, 3, 5, 5]));
    }
}

#[tokio::test]
async fn graphomic_tables_differ_by_one_and_each_is_worth_one_point() {
    let node = node().await;
    let tables_of_four = json!({"game": "graphomic", "table_size": 4, "rounds": 2});
    let (event, rounds) = play_out(&node, online(tables_of_four.clone()), 10).await;
    let sizes: Vec<_> = tables(&rounds[0]).iter().map(|it| list(&it["entrants"]).len()).collect();
    assert_eq!((sizes, event.points().await.iter().sum()), (vec![4, 3, 3], 6.0));
    event.get("/standings?format=trf").await.refused(422, "no_trf");

    let cup = json!({"game": "graphomic", "rules": {"players": 3}, "format": "knockout"});
    assert_eq!(play_out(&node, online(cup), 9).await.1.len(), 2);

    let shared = Event::create(&node, board(tables_of_four), 4).await;
    shared.pair().await;
    shared.set(1, 1, json!({"winners": [3, 1]})).await.ok();
    assert_eq!(column(&shared.items("/standings").await, "points"), json!([0.5, 0.5, 0.0, 0.0]));
}

#[tokio::test]
async fn bad_settings_and_impossible_rounds_are_refused_with_the_cause() {
    let node = node().await;
    let ana = node.player("Ana").await;
    for (settings, code, cause) in [
        (json!({"rounds": null}), "invalid_settings", "rounds"),
        (json!({"table_size": 3}), "invalid_settings", "table_size"),
        (json!({"rated": true}), "invalid_settings", "rated"),
        (json!({"no_show_ms": 5}), "invalid_settings", "no_show_ms"),
        (json!({"co_organisers": [UNKNOWN_ID]}), "invalid_settings", UNKNOWN_ID),
        (json!({"tiebreaks": ["BH", "BH"]}), "invalid_settings", "twice"),
        (json!({"tiebreaks": ["ELO"]}), "invalid_request", "BH/C1"),
        (json!({"name": " "}), "invalid_name", "name"),
        (json!({"rules": {"size": 7}}), "invalid_rules", "size"),
        (json!({"clock": {"phase_ms": 1000}}), "invalid_clock", "initial_ms"),
        (json!({"prize": 1}), "invalid_request", "prize"),
    ] {
        assert_mentions(&ana.post("/tournaments", board(settings)).await.refused(422, code), cause);
    }
    node.get(&format!("/tournaments/{UNKNOWN_ID}")).await.refused(404, "unknown_tournament");

    let mut event = Event::create(&node, board(json!({})), 1).await;
    event.post("/rounds", json!({})).await.refused(409, "too_few_entrants");
    event.enter(json!([{"name": "P1"}])).await;
    event.post("/rounds", json!({"number": 2})).await.refused(409, "round_out_of_order");
    event.settle(&event.pair().await).await;
    assert_mentions(&event.post("/rounds", json!({})).await.refused(409, "no_pairing"), "again");
}

#[tokio::test]
async fn a_drawn_knockout_game_is_replayed_and_then_left_to_the_organiser() {
    let node = node().await;
    let event = Event::create(&node, online(json!({"format": "knockout", "replays": 1})), 4).await;
    let (field, first) = (event.sign_in().await, event.pair().await);
    for table in tables(&first) {
        field.draw(table).await;
    }
    let replayed = event.round(1).await;
    for table in tables(&replayed) {
        assert_eq!((list(&table["matches"]).len(), &table["undecided"]), (2, &json!(true)));
    }
    field.win(&replayed["tables"][0], 0).await;
    field.draw(&replayed["tables"][1]).await;
    assert_eq!(event.round(1).await["tables"][1]["matches"], replayed["tables"][1]["matches"]);
    assert_mentions(&event.post("/rounds", json!({})).await.refused(409, "round_open"), "table 2");

    assert_eq!(event.set(1, 2, json!({"winners": [1]})).await.ok()["undecided"], false);
    let last = event.pair().await["tables"][0].clone();
    assert!(list(&last["entrants"]).contains(&first["tables"][1]["entrants"][1]));

    // A correction puts the new winner in the final, in a new match.
    event.set(1, 2, json!({"winners": [0]})).await.ok();
    let reseated = event.round(2).await["tables"][0].clone();
    assert!(list(&reseated["entrants"]).contains(&first["tables"][1]["entrants"][0]));
    assert_eq!(node.look(game(&last)).await["status"], "aborted");
    field.win(&reseated, 0).await;
    event.set(1, 2, json!({"winners": [1]})).await.refused(409, "bracket_moved_on");
}
