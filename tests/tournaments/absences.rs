//! The absent never score, and never hold a round up. Each test has a clock of its own.

use serde_json::{Value, json};

use crate::common::{adapt, pass};
use crate::helpers::*;
use crate::support::{Database, Node, eventually, server};

fn forfeit(winners: Value) -> Value {
    json!({"winners": winners, "forfeit": true})
}

async fn await_state(event: &Event, key: &str, value: Value) -> Value {
    eventually(key, async || Some(event.get("").await.ok()).filter(|it| it[key] == value)).await
}

async fn results_when_all_are_in(event: &Event, round: usize) -> Value {
    await_state(event, "open_tables", json!([])).await;
    column(tables(&event.round(round).await), "result")
}

#[tokio::test]
async fn a_forfeit_goes_only_to_a_seat_that_has_shown_up() {
    let db = Database::create().await;
    let (one, two) = (Node::start(&db).await, Node::start(&db).await);
    let event = Event::create(&one, online(json!({})), 8).await;
    let field = event.sign_in().await;
    for player in field.0.values() {
        player.get("/players/me").await.ok();
    }
    let round = event.pair().await;
    let [_only_before, asks, connects, passes_by] = tables(&round) else { panic!("{round}") };
    field.at(asks, 1).on(&two).get("/players/me").await.ok();
    let _open = field.at(connects, 1).on(&two).socket("").await;
    drop(field.at(passes_by, 1).socket("").await);
    let awaited = "SELECT count(*) FROM awaited";
    eventually("three sightings", async || (db.count(awaited).await == 5).then_some(())).await;

    db.pass_time(11 * MINUTE).await;
    let [nobody, second] = [json!([]), json!([1])].map(forfeit);
    assert_eq!(results_when_all_are_in(&event, 1).await, json!([nobody, second, second, second]));
    event.post("/finish", json!({"early": true})).await.ok();
    assert_eq!(db.count(awaited).await, 0);
}

#[tokio::test]
async fn an_agreed_draw_stands_before_other_nodes_learn_who_has_shown_up() {
    let node = server().await;
    let event = Event::create(&node, online(json!({})), 2).await;
    let (field, round) = (event.sign_in().await, event.pair().await);
    // No sighting reaches the table, as when another node counts the game first.
    node.db
        .execute(
            "CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
             CREATE TRIGGER skip BEFORE DELETE ON awaited FOR EACH ROW EXECUTE FUNCTION skip()",
        )
        .await;
    field.draw(&round["tables"][0]).await;
    assert_eq!(event.points().await, [0.5, 0.5]);
}

#[tokio::test]
async fn a_socket_that_stays_open_shows_up_for_every_round() {
    let node = server().await;
    let event =
        Event::create(&node, online(json!({"format": "round_robin", "double": true})), 2).await;
    let _open = event.sign_in().await.0[&event.entrants[0]].socket("").await;
    for round in 1..=2 {
        event.pair().await;
        node.db.pass_time(11 * MINUTE).await;
        results_when_all_are_in(&event, round).await;
    }
    // In one round she had the first move, and did not make it.
    assert_eq!(event.points().await, [1.0, 0.0]);
}

#[tokio::test]
async fn an_event_that_nobody_attends_gives_no_point() {
    let node = server().await;
    let mut events = Vec::new();
    for (format, entrants) in [("knockout", 4), ("knockout", 3), ("knockout", 6), ("swiss", 5)] {
        let settings = json!({"format": format, "rounds": 2, "auto_advance": true});
        let event = Event::create(&node, online(settings), entrants).await;
        event.sign_in().await;
        event.pair().await;
        events.push(event);
    }
    node.db.pass_time(11 * MINUTE).await;
    for event in &events[2..] {
        await_state(event, "round", json!(2)).await;
    }
    node.db.pass_time(11 * MINUTE).await;
    for event in &events {
        await_state(event, "status", json!("finished")).await;
        for row in event.items("/standings").await {
            assert_includes(&row, &json!({"rank": 1, "points": 0.0}));
        }
    }
}

#[tokio::test]
async fn a_missed_bye_counts_once_its_holder_comes() {
    let node = server().await;
    let event = Event::create(&node, online(json!({})), 3).await;
    let (field, first) = (event.sign_in().await, event.pair().await);
    assert_eq!(first["byes"], json!([event.entrants[2]]));
    field.at(&first["tables"][0], 0).go(game(&first["tables"][0]), "d4").await.ok();
    node.db.pass_time(11 * MINUTE).await;
    results_when_all_are_in(&event, 1).await;
    assert_eq!(event.points().await, [1.0, 0.0, 0.0]);

    // The holder of the bye comes for round 2, and loses it.
    event.tell(1, "withdraw").await.ok();
    let table = event.pair().await["tables"][0].clone();
    field.win(&table, event.favourite(&table)).await;
    assert_eq!(event.points().await, [2.0, 0.0, 1.0]);
}

#[tokio::test]
async fn a_bye_is_missed_too_when_an_organiser_ends_the_round() {
    let node = node().await;
    let event = Event::create(&node, online(json!({})), 3).await;
    event.settle(&event.pair().await).await;
    assert_eq!(event.points().await, [1.0, 0.0, 0.0]);
}

#[tokio::test]
async fn a_walkover_is_not_for_someone_who_is_away_too() {
    let node = server().await;
    let event = Event::create(&node, online(json!({"format": "round_robin"})), 4).await;
    let field = event.sign_in().await;
    let first = event.pair().await;
    // P0 and P3 play. P1 and P2 never come.
    field.win(&first["tables"][0], event.favourite(&first["tables"][0])).await;
    event.tell(3, "withdraw").await.ok();
    for round in 1..=2 {
        if round == 2 {
            event.pair().await;
        }
        field.0[&event.entrants[0]].get("/players/me").await.ok();
        node.db.pass_time(11 * MINUTE).await;
        results_when_all_are_in(&event, round).await;
    }
    assert_eq!(event.points().await[1..], [0.0; 3]);
}

#[tokio::test]
async fn a_draw_or_a_win_gives_nothing_to_a_seat_that_never_came() {
    let node = server().await;
    let rules = json!({"players": 4, "max_phases": 1});
    let settings = json!({"game": "graphomic", "rules": rules, "clock": {"phase_ms": MINUTE}});
    let drawn = Event::create(&node, online(settings), 4).await;
    let (field, table) = (drawn.sign_in().await, drawn.pair().await["tables"][0].clone());
    for seat in 0..3 {
        field.at(&table, seat).play(game(&table), pass()).await.ok();
    }
    node.db.pass_time(2 * MINUTE).await;
    let draw = json!({"winners": [], "forfeit": false, "out": [3]});
    assert_eq!(results_when_all_are_in(&drawn, 1).await, json!([draw]));
    let standings = drawn.items("/standings").await;
    assert_includes(&standings[3], &json!({"entrant": table["entrants"][3], "points": 0.0}));
    assert_eq!(standings[0]["points"], 1.0 / 3.0);
    let results = drawn.results().await;
    assert_includes(&results[1], &json!({"out": [3], "supersedes": results[0]["entry"]}));
    assert!(drawn.get("/games?format=csv").await.text.contains("draw without player 4"));

    // Two moves by others win the game for a pupil who has not been seen since the pairing.
    let won = Event::create(&node, online(json!({"game": "graphomic"})), 1).await;
    won.sign_in().await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    for player in [&ana, &rui] {
        won.by(player).post("/join", json!({})).await.ok();
    }
    let table = won.pair().await["tables"][0].clone();
    let away = won.favourite(&table);
    ana.play(game(&table), adapt(away, (away + 1) % 3, 1)).await.ok();
    let ended = rui.play(game(&table), adapt(away, (away + 2) % 3, 1)).await.ok();
    assert_eq!(ended["result"]["winners"], json!([away]));
    assert_eq!(won.points().await, [0.0]);
    let results = won.results().await;
    let correction = json!({"result": {"winners": []}, "supersedes": results[0]["entry"]});
    assert_includes(&results[1], &correction);
}

#[tokio::test]
async fn whoever_walks_away_loses_on_time() {
    let node = server().await;
    let unclocked =
        Event::create(&node, online(json!({"rounds": 1, "auto_advance": true})), 2).await;
    let (field, table) = (unclocked.sign_in().await, unclocked.pair().await["tables"][0].clone());
    let id = game(&table);
    for (seat, cell) in [(0, "d4"), (1, "c3"), (0, "c4")] {
        node.db.pass_time(6 * MINUTE).await;
        let moved = field.at(&table, seat).go(id, cell).await.ok();
        assert_eq!(moved["move_limit"]["deadline"], moved["tournament"]["no_show_at"]);
    }
    // Only a move stops the wait.
    node.db.pass_time(6 * MINUTE).await;
    field.at(&table, 1).act(id, "offer-draw").await.ok();
    node.db.pass_time(6 * MINUTE).await;
    await_state(&unclocked, "status", json!("finished")).await;
    assert_eq!(node.look(id).await["result"], json!({"winners": [0], "reason": "timeout"}));
    assert_eq!(unclocked.round(1).await["tables"][0]["result"]["forfeit"], false);
}

#[tokio::test]
async fn a_phase_clock_does_not_pass_for_ever_for_someone_who_has_left() {
    let node = server().await;
    let settings = json!({"game": "graphomic", "clock": {"phase_ms": 10 * MINUTE}});
    let event = Event::create(&node, online(settings), 3).await;
    let (field, table) = (event.sign_in().await, event.pair().await["tables"][0].clone());
    let id = game(&table);
    field.at(&table, 2).play(id, pass()).await.ok();
    for phase in 1..=4 {
        for seat in 0..2 {
            let seen = field.at(&table, seat).play(id, pass()).await.ok();
            assert_eq!(seen["state"]["players"][2]["resigned"], false, "phase {phase}");
        }
        if phase > 1 {
            node.db.pass_time(11 * MINUTE).await;
        }
    }
    let after = node.look(id).await;
    assert_eq!(
        (&after["state"]["players"][2]["resigned"], &after["to_move"]),
        (&json!(true), &json!([0, 1]))
    );
}

#[tokio::test]
async fn an_event_that_cannot_advance_says_why_and_goes_on_when_it_can() {
    let node = node().await;
    let mut event = Event::create(&node, board(json!({"auto_advance": true})), 4).await;
    let round = event.pair().await;
    for entrant in 1..4 {
        event.tell(entrant, "withdraw").await.ok();
    }
    event.settle(&round).await;
    let stalled = eventually("the stall", async || {
        Some(event.get("").await.ok()).filter(|it| it["stalled"].is_object())
    });
    let why =
        json!({"auto_advance": true, "advances_at": null, "stalled": {"code": "too_few_entrants"}});
    assert_includes(&stalled.await, &why);
    event.enter(json!([{"name": "Late"}])).await;
    assert_eq!(await_state(&event, "round", json!(2)).await["stalled"], Value::Null);

    let settings = json!({"format": "knockout", "auto_advance": true, "replays": 0});
    let level = Event::create(&node, online(settings), 2).await;
    let (field, round) = (level.sign_in().await, level.pair().await);
    assert_eq!(level.get("").await.ok()["stalled"], Value::Null);
    field.draw(&round["tables"][0]).await;
    assert_eq!(level.get("").await.ok()["stalled"]["code"], "round_open");
    level.by(field.at(&round["tables"][0], 0)).post("/leave", json!({})).await.ok();
    await_state(&level, "status", json!("finished")).await;
    let settled = json!({"result": forfeit(json!([1])), "entered_by": null});
    assert_includes(&level.round(1).await["tables"][0], &settled);
}

#[tokio::test]
async fn an_event_says_which_group_cannot_advance() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"auto_advance": true})), 4).await;
    event.post("/groups", json!({"size": 2})).await.created();
    event.settle(&event.post("/groups/rounds", json!({})).await.created()["items"][1]).await;
    let stall = eventually("the stall", async || {
        Some(event.get("").await.ok()["stalled"].take()).filter(Value::is_object)
    });
    assert!(text(&stall.await["detail"]).starts_with("Group 2: round 2 cannot be paired"));
}

#[tokio::test]
async fn coming_only_to_withdraw_earns_no_forfeit_and_no_bye() {
    let node = server().await;
    let event = Event::create(&node, online(json!({})), 3).await;
    let (field, round) = (event.sign_in().await, event.pair().await);
    for player in [field.at(&round["tables"][0], 1), &field.0[text(&round["byes"][0])]] {
        event.by(player).post("/leave", json!({})).await.ok();
    }
    node.db.pass_time(11 * MINUTE).await;
    assert_eq!(results_when_all_are_in(&event, 1).await, json!([forfeit(json!([]))]));
    assert_eq!(event.points().await, [0.0; 3]);
}

#[tokio::test]
async fn a_resignation_gives_nothing_to_a_seat_whose_time_to_come_has_passed() {
    let node = server().await;
    let settings = json!({"game": "graphomic", "rules": {"order": "seats"}});
    let event = Event::create(&node, online(settings), 3).await;
    let (field, table) = (event.sign_in().await, event.pair().await["tables"][0].clone());
    node.db.pass_time(11 * MINUTE).await;
    let ended = field.at(&table, 1).act(game(&table), "resign").await.ok();
    assert_eq!(ended["result"]["winners"], json!([2]));
    assert_eq!(event.points().await, [0.0; 3]);
}

#[tokio::test]
async fn an_outage_does_not_use_up_the_time_to_come_for_a_bye() {
    let mut node = server().await;
    let event = Event::create(&node, online(json!({})), 3).await;
    let (field, table) = (event.sign_in().await, event.pair().await["tables"][0].clone());
    node.kill().await;
    node.db.pass_time_in_outage(11 * MINUTE).await;
    let node = Node::start(&node.db).await;
    field.at(&table, 0).on(&node).act(game(&table), "resign").await.ok();
    assert_eq!(event.on(&node).points().await[2], 1.0);
}
