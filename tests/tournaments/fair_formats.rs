//! Who starts evens out, and a quitter tilts nothing.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Node, server};

async fn seats(node: &Node, table: &Value) -> Value {
    column(list(&node.look(game(table)).await["seats"]), "id")
}

fn reversed(seats: &Value) -> Value {
    list(seats).iter().rev().cloned().collect()
}

#[tokio::test]
async fn online_the_second_game_follows_the_first_and_a_level_knockout_gets_a_third() {
    let node = node().await;
    let event = Event::create(&node, online(json!({"format": "knockout", "games": 2})), 2).await;
    let (field, round) = (event.sign_in().await, event.pair().await);
    let expected = json!([{"number": 1, "pairing": 1, "game": 1}, {"number": 2, "pairing": 1, "game": 2, "matches": []}]);
    assert_includes(&round["tables"], &expected);
    let mut last = reversed(&round["tables"][0]["entrants"]);
    for number in 0..3 {
        let table = event.round(1).await["tables"][number].clone();
        assert_eq!(
            (seats(&node, &table).await, &table["entrants"]),
            (reversed(&last), &reversed(&last))
        );
        last = table["entrants"].clone();
        field.win(&table, 0).await;
    }
    assert_eq!(event.points().await, [1.0, 0.0]);
    event.finish().await.ok();
}

#[tokio::test]
async fn after_a_swap_the_point_goes_to_whoever_took_over_the_goal() {
    let node = node().await;
    let request = online(json!({"rounds": 1, "rules": {"pie": true}}));
    let event = Event::create(&node, request, 2).await;
    let (field, round) = (event.sign_in().await, event.pair().await);
    let (table, id) = (&round["tables"][0], game(&round["tables"][0]));
    field.at(table, 0).go(id, "d4").await.ok();
    field.at(table, 1).play(id, json!({"swap": true})).await.ok();
    for (seat, to) in [(0, "c3"), (1, "b2"), (0, "a1")] {
        field.at(table, seat).go(id, to).await.ok();
    }
    let first = &event.items("/standings").await[0];
    assert_eq!((&first["entrant"], first["points"].as_f64()), (&table["entrants"][1], Some(1.0)));
}

#[tokio::test]
async fn a_correction_calls_off_a_deciding_game_that_is_no_longer_needed() {
    let node = node().await;
    let event = Event::create(&node, online(json!({"format": "knockout", "games": 2})), 2).await;
    event.pair().await;
    for table in [1, 2] {
        event.set(1, table, json!({"winners": [0]})).await.ok();
    }
    let decider = event.round(1).await["tables"][2].clone();
    event.set(1, 1, json!({"winners": [1]})).await.ok();
    assert_eq!(node.look(game(&decider)).await["status"], "aborted");
    assert_eq!((tables(&event.round(1).await).len(), event.points().await), (2, vec![0.0, 1.0]));
}

#[tokio::test]
async fn nobody_waits_for_the_second_game_of_someone_who_missed_the_first_or_left() {
    let node = server().await;
    let event = Event::create(&node, online(json!({"games": 2})), 4).await;
    let (field, round) = (event.sign_in().await, event.pair().await);
    let (missed, left) = (&round["tables"][0], &round["tables"][2]);
    for table in [missed, left] {
        field.at(table, 0).go(game(table), "d4").await.ok();
    }
    field.at(left, 1).post(&event.path("/leave"), json!({})).await.ok();
    field.win(left, 0).await;
    event.get("").await.ok();
    node.db.pass_time(11 * MINUTE).await;
    node.look(game(missed)).await;

    let ended = event.round(1).await;
    let second_game = json!({"matches": [], "result": {"winners": [1], "forfeit": true}});
    [1, 3].into_iter().for_each(|table| assert_includes(&ended["tables"][table], &second_game));

    event.post("/rounds/1/tables/1/replay", json!({})).await.ok();
    assert_eq!(event.get("").await.ok()["open_tables"], json!([1, 2]));
}

#[tokio::test]
async fn on_boards_each_game_has_its_own_result_and_its_own_cell() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"games": 2})), 3).await;
    event.pair().await;
    event.set(1, 1, json!({"winners": [0]})).await.ok();
    event.post("/rounds", json!({})).await.refused(409, "round_open");
    event.set(1, 2, json!({"winners": []})).await.ok();
    assert_eq!(event.points().await, [1.5, 0.5, 2.0]);
    let cells = json!([{"round": 1, "game": 1, "outcome": "win"}, {"round": 1, "game": 2, "outcome": "draw"}]);
    assert_includes(&event.items("/crosstable").await[1]["rounds"], &cells);
    let pairings = String::from_utf8(event.download("/rounds?format=csv").await).unwrap();
    assert_mentions(
        &pairings,
        "Round,Table,Game,Player 1,School 1,Player 2,School 2\r\n1,1,1,P0,,P1,\r\n1,1,2,P1,,P0,",
    );

    let three_seats = board(json!({"game": "graphomic", "games": 2}));
    event.organiser.post("/tournaments", three_seats).await.refused(422, "invalid_settings");
}

#[tokio::test]
async fn the_other_one_starts_a_replay_and_the_result_goes_to_the_right_player() {
    let node = node().await;
    let event = Event::create(&node, online(json!({"format": "knockout"})), 2).await;
    let (field, table) = (event.sign_in().await, event.pair().await["tables"][0].clone());
    field.draw(&table).await;
    let replay = event.round(1).await["tables"][0].clone();
    assert_eq!(
        (seats(&node, &replay).await, &replay["entrants"]),
        (reversed(&table["entrants"]), &table["entrants"])
    );
    field.win(&replay, 1).await;
    assert_eq!(event.round(1).await["tables"][0]["result"]["winners"], json!([1]));
    assert_eq!(event.points().await, [0.0, 1.0]);
}

#[tokio::test]
async fn group_mates_who_meet_again_in_the_final_take_turns_to_start() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"format": "round_robin"})), 6).await;
    event.post("/groups", json!({"size": 3})).await.created();
    for _ in 0..3 {
        for round in list(&event.post("/groups/rounds", json!({})).await.created()["items"]) {
            event.settle(round).await;
        }
    }
    let last = event
        .stage(&event.post("/final", json!({"promote": 3, "double": true})).await.created()["id"]);
    for _ in 0..10 {
        event.settle(&last.pair().await).await;
    }
    let games: Vec<_> =
        event.items("/games").await.iter().map(|it| column(list(&it["seats"]), "id")).collect();
    for (at, game) in games.iter().enumerate() {
        let before = games[..at].iter().rfind(|&it| it == game || *it == reversed(game));
        assert_ne!(before, Some(game), "game {at}");
    }
    assert_eq!(games.len(), 6 + 30);
}

#[tokio::test]
async fn someone_who_quits_a_round_robin_early_counts_for_nobody() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"format": "round_robin"})), 4).await;
    event.settle(&event.pair().await).await;
    event.tell(0, "withdraw").await.ok();
    for _ in 0..2 {
        event.settle(&event.pair().await).await;
    }
    assert_eq!(event.points().await, [0.0, 2.0, 1.0, 0.0]);
    assert_includes(
        &event.items("/standings").await[3],
        &json!({"name": "P0", "rank": 4, "annulled": true, "played": 1}),
    );
    let file = String::from_utf8(event.download("/crosstable?format=csv").await).unwrap();
    assert_mentions(&file, "won v 3 (annulled)");
}

#[tokio::test]
async fn a_round_robin_takes_no_buchholz() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"rounds": 1})), 4).await;
    event.post("/groups", json!({"size": 2})).await.created();
    for tiebreak in ["BH", "BH/C1", "BH/M1"] {
        let settings = json!({"format": "round_robin", "tiebreaks": ["SB", tiebreak]});
        let last = with(settings.clone(), json!({"promote": 2, "early": true}));
        for answer in [
            event.organiser.post("/tournaments", board(settings)).await,
            event.post("/final", last).await,
        ] {
            assert_eq!(answer.json()["reason"], "buchholz_in_round_robin");
        }
    }
}

#[tokio::test]
async fn by_default_a_slow_clock_makes_nobody_a_no_show_before_it_runs_out() {
    let (node, minute, day) = (node().await, 60_000, 86_400_000);
    for (settings, no_show_ms) in [
        (json!({"game": "graphomic", "clock": {"phase_ms": day, "fixed": true}}), day),
        (json!({"clock": {"move_ms": day}}), day),
        (json!({"clock": {"initial_ms": 3 * day}}), 3 * day),
        (json!({"clock": {"initial_ms": 30 * minute}}), 10 * minute),
        (json!({"clock": {"move_ms": minute}}), 10 * minute),
        (json!({"clock": {"move_ms": day}, "no_show_ms": minute}), minute),
    ] {
        let event = Event::create(&node, online(settings.clone()), 0).await;
        assert_eq!(event.get("").await.ok()["no_show_ms"], no_show_ms, "{settings}");
    }
}
