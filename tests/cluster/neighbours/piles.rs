//! What one user can leave running has a limit, and real use stays under it.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::*;
use crate::support::{Database, eventually, server};

const HOUR: i64 = 3_600_000;

fn hot_seat() -> Value {
    json!({"game": "slimetrail", "seat": "all"})
}

#[tokio::test]
async fn a_match_in_which_nobody_moves_ends_after_ten_phases() {
    let node = server().await;
    let rules = json!({"players": 16, "max_phases": 10_000});
    let request =
        json!({"game": "graphomic", "seat": "all", "rules": rules, "clock": {"phase_ms": 100}});
    let id = node.player("Ana").await.create(request).await;
    let aborted = "SELECT count(*) FROM matches WHERE status = 'aborted'";
    eventually("the end", async || (node.db.count(aborted).await == 1).then_some(())).await;

    let events = node.all(&format!("/matches/{id}/events")).await;
    assert_eq!(events.iter().filter(|event| event["forced"] == true).count(), 9 * 16);
    assert_eq!(events.last().unwrap()["reason"], "no_show");
    assert_eq!(node.db.count("SELECT count(*) FROM timers").await, 0);
}

#[tokio::test]
async fn only_the_owner_of_many_deserted_tables_has_their_timers_put_off() {
    let node = server().await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    let request = json!({"game": "graphomic", "seat": "all", "rules": {"players": 16}, "clock": {"phase_ms": HOUR}});
    let mut ids = Vec::new();
    for _ in 0..20 {
        ids.extend(join_all((0..20).map(|_| ana.create(request.clone()))).await);
    }
    let began = Instant::now();
    node.db.pass_time(HOUR + 60_000).await;
    join_all(ids.iter().map(|id| node.look(id))).await;
    // The pace allows these 6,400 moves in 10.8 s, so a machine that took longer owes nothing.
    let outran_the_pace = began.elapsed() < Duration::from_secs(10);
    let id = rui.create(request).await;
    let delays = format!(
        "SELECT max(extract(epoch FROM due_at - last) * 1000 - {HOUR})::bigint
         FROM timers t, LATERAL (SELECT max(at) FROM events WHERE match_id = t.match_id) _ (last)"
    );
    assert!(!outran_the_pace || node.db.count(&delays).await > 0);
    assert_eq!(node.db.count(&format!("{delays} WHERE match_id = '{id}'")).await, 0);
}

#[tokio::test]
async fn one_move_in_ten_phases_keeps_a_match_going() {
    let node = server().await;
    let (id, players) =
        node.started(json!({"game": "graphomic", "clock": {"phase_ms": HOUR}})).await;
    for phase in 1..=12 {
        if phase == 10 {
            players[1].play(&id, json!({"type": "pass"})).await.ok();
        }
        node.db.pass_time(HOUR + 60_000).await;
        let state = node.look(&id).await;
        assert_eq!(
            (&state["status"], &state["state"]["phase"]),
            (&json!("playing"), &json!(phase + 1))
        );
    }
}

#[tokio::test]
async fn a_tournament_waits_300_phases_at_most_for_the_absent() {
    let node = server().await;
    let organiser = node.player("Organiser").await;
    let settings =
        json!({"game": "graphomic", "clock": {"phase_ms": 1_000}, "no_show_ms": 24 * HOUR});
    let event = tournament(&organiser, settings, 3).await;
    let round = organiser.post(&format!("{event}/rounds"), json!({})).await.created();
    let game = node.look(text(&round["tables"][0]["matches"][0])).await;
    assert_eq!(
        (&game["tournament"]["no_show_ms"], &game["move_limit"]["ms"]),
        (&json!(300_000), &json!(300_000))
    );
}

#[tokio::test]
async fn a_player_leaves_2000_matches_unfinished_at_most() {
    let node = Node::start_with(&Database::create().await, &[]).await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    let others = format!(
        "INSERT INTO matches (id, game, status, listed, creator)
         SELECT gen_random_uuid(), 'slimetrail', 'playing', false, '{}' FROM generate_series(1, 1999)",
        ana.id
    );
    node.db.execute(&others).await;
    let last = ana.create(hot_seat()).await;
    assert!(
        ana.post("/matches", hot_seat()).await.refused(429, "too_many_matches").contains("2000")
    );
    rui.create(hot_seat()).await;
    ana.post(&format!("/matches/{last}/resign"), json!({"seat": 0})).await.ok();
    ana.create(hot_seat()).await;
}

#[tokio::test]
async fn a_players_unfinished_matches_have_32_mib_of_rules_at_most() {
    let node = Node::start_with(&Database::create().await, &[]).await;
    let ana = node.player("Ana").await;
    let large = json!({"game": "slimetrail", "seat": "all", "rules": large_rules(20)});
    ana.create(large.clone()).await;
    assert!(node.db.count("SELECT sum(rules_bytes) FROM matches").await > 20_000);
    node.db.execute("UPDATE matches SET rules_bytes = 32 * 1024 * 1024 - 10000").await;
    assert!(ana.post("/matches", large).await.refused(429, "too_many_matches").contains("32 MiB"));
    ana.create(hot_seat()).await;
}

#[tokio::test]
async fn a_bot_in_1000_games_hears_of_them_all_and_moves_in_each_under_the_default_limits() {
    let node = Node::start_with(&Database::create().await, &[]).await;
    let bot = node.player("Bot").await;
    // The opening notices of these come to several times what a socket may leave unread.
    let create =
        json!({"type": "create", "game": "graphomic", "seat": "all", "rules": {"players": 6}});
    join_all((0..4).map(async |_| {
        let mut socket = bot.socket("").await;
        for _ in 0..250 {
            socket.send(create.clone()).await;
            assert_eq!(socket.next().await["type"], "ack");
        }
    }))
    .await;

    let (mut feed, mut moves) = (bot.socket("").await, bot.socket("").await);
    feed.send(json!({"type": "subscribe", "feed": "me"})).await;
    feed.next_of("subscribed").await;
    let mut turns = Vec::new();
    while turns.len() < 1_000 {
        let mut notice = feed.next().await;
        turns.extend((notice["type"] == "your_turn").then(|| notice["match"]["id"].take()));
    }
    drop(feed);
    for some in turns.chunks(100) {
        for id in some {
            moves
                .send(json!({"type": "move", "match": id, "seat": 0, "move": {"type": "pass"}}))
                .await;
        }
        for _ in some {
            assert_eq!(moves.next().await["type"], "ack");
        }
    }
}

#[tokio::test]
async fn a_player_has_their_feed_on_in_100_sockets_at_most() {
    let node = Node::start_with(&Database::create().await, &[]).await;
    let ana = node.player("Ana").await;
    let mut sockets = Vec::new();
    for expected in ["subscribed"; 100].into_iter().chain(["error"]) {
        let mut socket = ana.socket("").await;
        socket.send(json!({"type": "subscribe", "feed": "me"})).await;
        assert_eq!(socket.next().await["type"], expected);
        sockets.push(socket);
    }
}

#[tokio::test]
async fn an_entrant_cannot_use_up_a_tournaments_changes() {
    let node = server().await;
    let (organiser, ana) = (node.player("Organiser").await, node.player("Ana").await);
    let event = tournament(&organiser, json!({"game": "slimetrail"}), 2).await;
    for step in ["join", "leave"].repeat(21) {
        ana.post(&format!("{event}/{step}"), json!({})).await.ok();
    }
    ana.post(&format!("{event}/join"), json!({})).await.refused(403, "sign_up_closed");
    organiser.post(&format!("{event}/entrants/{}/return", ana.id), json!({})).await.ok();
}
