//! The database goes back under a running node, as after a restore or a failover.

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Answer, Node, Player, eventually, server};

async fn back_up(postgres: &mut Postgres, node: &Node) {
    postgres.back_up().await;
    await_service(node).await;
}

async fn restore(postgres: &mut Postgres, node: &Node) {
    postgres.restore().await;
    await_service(node).await;
}

/// The node may not have noticed yet that its database was away.
async fn await_service(node: &Node) {
    let beats = async || node.db.count("SELECT max(beat) FROM nodes").await;
    for _ in 0..2 {
        let last = beats().await;
        eventually("a heartbeat", async || (beats().await > last).then_some(())).await;
    }
    await_readiness(node, 200).await;
}

#[tokio::test]
async fn a_move_builds_on_what_the_log_holds_and_spectators_start_over() {
    let mut postgres = Postgres::start().await;
    let node = Node::start(&postgres.db).await;
    let (unwatched, players) = node.started(slimetrail()).await;
    let (watched, others) = node.started(slimetrail()).await;
    back_up(&mut postgres, &node).await;
    for (id, players) in [(&unwatched, &players), (&watched, &others)] {
        players[0].go(id, "d4").await.ok();
        players[1].go(id, "c3").await.ok();
    }
    let mut watching = spectator(&node, &watched).await;
    let (lost, strangers) = node.started(slimetrail()).await;

    restore(&mut postgres, &node).await;
    players[0].go(&unwatched, "b2").await.refused(422, "illegal_move");
    assert_eq!(players[0].go(&unwatched, "f4").await.ok()["version"], 3);
    assert_eq!(logged_moves(&node, &unwatched).await, ["f4"]);

    assert_eq!(watching.next_of("snapshot").await["match"]["version"], 2);
    others[0].go(&watched, "d6").await.ok();
    expect_move(&mut watching, 3, "d6").await;

    node.get(&format!("/matches/{lost}")).await.refused(404, "unknown_match");
    assert_eq!(strangers[0].get("/players/me").await.status, 401);
    assert_eq!(node.all("/matches").await.len(), 2);
}

async fn enter_result(organiser: &Player, event: &str, table: usize, winner: usize) {
    let path = format!("{event}/rounds/1/tables/{table}/result");
    let request = organiser.request(Method::PUT, &path).json(&json!({"winners": [winner]}));
    Answer::to(request).await.ok();
}

#[tokio::test]
async fn tags_and_cursors_from_the_lost_history_are_not_mistaken_for_new_ones() {
    let mut postgres = Postgres::start().await;
    let node = Node::start(&postgres.db).await;
    let organiser = node.player("Ana").await;
    let request = json!({"name": "Open", "game": "slimetrail", "rounds": 1, "play": "board", "visibility": "unlisted"});
    let event = organiser.post("/tournaments", request).await.created();
    let event = format!("/tournaments/{}", event["id"].as_str().unwrap());
    let roster: Value = (0..4).map(|it| json!({"name": format!("P{it}")})).collect();
    organiser.post(&format!("{event}/entrants"), roster).await.created();
    organiser.post(&format!("{event}/rounds"), json!({})).await.created();
    let id = event.rsplit('/').next().unwrap();
    let feed = async |after: &Value| {
        node.get(&format!("/results?tournament={id}&after={}", after.as_str().unwrap())).await
    };
    enter_result(&organiser, &event, 1, 0).await;
    let kept = feed(&json!("")).await.ok()["next"].take();
    back_up(&mut postgres, &node).await;
    enter_result(&organiser, &event, 2, 0).await;
    let lost = feed(&kept).await.ok()["next"].take();
    let standings = async || node.get(&format!("{event}/standings")).await;
    let before = standings().await;

    restore(&mut postgres, &node).await;
    feed(&lost).await.refused(409, "cursor_ahead");
    feed(&json!("2")).await.refused(409, "cursor_ahead");
    // The same revision and the same entry number, with the other winner.
    enter_result(&organiser, &event, 2, 1).await;
    let after = standings().await;
    assert_ne!(after.text, before.text);
    assert_ne!(after.headers["etag"], before.headers["etag"]);
    feed(&lost).await.refused(409, "cursor_ahead");
    assert_eq!(feed(&kept).await.ok()["items"][0]["result"]["winners"], json!([1]));
}

#[tokio::test]
async fn one_unreadable_log_fails_no_list() {
    let mut node = server().await;
    let ((broken, players), (sound, _)) =
        (node.started(slimetrail()).await, node.started(slimetrail()).await);
    let mut finished = Vec::new();
    for _ in 0..2 {
        let (id, players) = node.started(slimetrail()).await;
        play_out(&id, &players).await;
        finished.push(id);
    }
    let (broken_result, result) = (&finished[0], &finished[1]);
    players[0].go(&broken, "d4").await.ok();
    let [broken_lobby, lobby] =
        [players[0].create(slimetrail()).await, players[0].create(slimetrail()).await];
    let request =
        json!({"name": "Open", "game": "slimetrail", "rounds": 1, "visibility": "public"});
    let (organiser, mut events) = (node.player("Organiser").await, Vec::new());
    for _ in 0..2 {
        events.push(organiser.post("/tournaments", request.clone()).await.created()["id"].take());
    }
    node.kill().await;
    let damage = format!(
        "DELETE FROM events WHERE match_id IN ('{broken}', '{broken_result}') AND version = 2;
         UPDATE events SET body = '{{}}' WHERE match_id = '{broken_lobby}';
         UPDATE tournament_changes SET body = '{{}}' WHERE tournament_id = '{}'",
        events[1].as_str().unwrap()
    );
    node.db.execute(&damage).await;

    let node = Node::start(&node.db).await;
    let ids = async |path: &str| -> Value {
        node.all(path).await.iter().map(|item| item["id"].clone()).collect()
    };
    node.get(&format!("/matches/{broken}")).await.refused(500, "internal");
    // A finished match is listed from its checkpoint, but a record with a gap would be a false one.
    assert_eq!(ids("/matches").await, json!([lobby, result, broken_result, sound]));
    assert_eq!(ids("/matches?limit=1").await, json!([lobby, result, broken_result, sound]));
    node.get(&format!("/matches/{broken_result}/record")).await.refused(500, "internal");
    assert_eq!(ids("/tournaments?limit=1").await, json!([events[0]]));
    assert_eq!(node.get("/records").await.text.lines().count(), 1);
    assert_eq!(players[0].on(&node).delete("/players/me").await.status, 204);
}
