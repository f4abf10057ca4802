//! Graphomic over HTTP: phases, wins, and what the optional rules show a player.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::common::{adapt, apply, assert_includes, assert_mentions, graphomic, list, pass};
use crate::support::{Database, Node, server};

fn matrix(size: usize, weight: impl Fn(usize, usize) -> i32) -> Value {
    (0..size).map(|from| Value::from_iter((0..size).map(|to| weight(from, to)))).collect()
}

fn sparse(size: usize, edges: &[(usize, usize, i32)]) -> Value {
    matrix(size, |from, to| {
        edges.iter().find(|edge| (edge.0, edge.1) == (from, to)).map_or(0, |edge| edge.2)
    })
}

#[tokio::test]
async fn simultaneous_moves_all_apply_at_the_largest_table() {
    let server = server().await;
    let rules = json!({"players": 16, "neutrals": 16, "graphs": 2});
    let (id, players) = server.started(graphomic(rules)).await;
    let mut spectator = server.socket(&format!("?match={id}")).await;
    let mut seen = spectator.next_of("snapshot").await["match"].take();
    let legal = format!("/matches/{id}/legal-moves");
    server.get(&legal).await.refused(422, "seat_required");
    let offered = server.get(&format!("{legal}?seat=15")).await.ok();
    assert_eq!(list(&offered["items"]).len(), 2 * 32 * 32 * 2 + 1);

    let moves = format!("/matches/{id}/moves");
    let answers = join_all(players.iter().enumerate().map(|(seat, player)| {
        player.post(&moves, json!({"move": adapt(seat, 31, -1), "expected_phase": 1}))
    }));
    let mut answers: Vec<_> = answers.await.iter().map(|answer| answer.ok()).collect();
    answers.sort_by_key(|answer| answer["version"].as_u64());
    for answer in &answers {
        apply(&mut seen, &spectator.next().await);
        assert_eq!(&seen, answer);
    }
    let played = matrix(32, |from, to| -i32::from(from < 16 && to == 31));
    assert_includes(&seen["state"], &json!({"phase": 2, "graphs": [played, sparse(32, &[])]}));
    assert_eq!(seen["to_move"], Value::from_iter(0..16));

    let late = players[0].post(&moves, json!({"move": pass(), "expected_phase": 1})).await;
    assert_mentions(&late.refused(409, "stale_version"), "phase 2");
}

#[tokio::test]
async fn a_seat_acts_only_when_it_can() {
    let server = server().await;
    let (id, players) = server.started(graphomic(json!({"order": "seats"}))).await;
    players[1].play(&id, pass()).await.refused(409, "not_your_turn");
    assert_eq!(players[0].play(&id, pass()).await.ok()["to_move"], json!([1]));

    let (id, players) = server.started(graphomic(json!({"max_phases": 1}))).await;
    let twice = join_all([(); 2].map(|()| players[1].play(&id, adapt(1, 1, -1)))).await;
    let (applied, refused): (Vec<_>, _) = twice.iter().partition(|answer| answer.status == 200);
    assert_eq!(applied[0].ok()["to_move"], json!([0, 2]));
    refused[0].refused(409, "not_your_turn");
    assert_eq!(players[2].act(&id, "resign").await.ok()["to_move"], json!([0]));
    players[2].act(&id, "resign").await.refused(409, "already_resigned");
    players[2].play(&id, pass()).await.refused(409, "already_resigned");
    let ended = players[0].play(&id, pass()).await.ok();
    assert_eq!(ended["result"], json!({"winners": [], "reason": "phase_limit"}));

    let id = players[0].create(json!({"game": "graphomic", "seat": "all"})).await;
    players[0].play(&id, pass()).await.refused(422, "seat_required");
    for seat in [2, 0] {
        let action = json!({"move": pass(), "seat": seat});
        players[0].post(&format!("/matches/{id}/moves"), action).await.ok();
    }
    assert_eq!(players[0].play(&id, pass()).await.ok()["state"]["phase"], 2);
}

#[tokio::test]
async fn a_win_comes_with_a_witness_for_each_opponent() {
    let server = server().await;
    let (id, players) = server.started(graphomic(json!({}))).await;
    assert_eq!(players[0].play(&id, adapt(0, 1, 1)).await.ok()["state"].get("witnesses"), None);
    let won = players[1].play(&id, adapt(2, 0, 1)).await.ok();
    assert_eq!(won["result"], json!({"winners": [2], "reason": "paths"}));
    let witnesses = json!([
        {"from": 2, "to": 0, "graph": 0, "path": [2, 0], "sum": 1},
        {"from": 2, "to": 1, "graph": 0, "path": [2, 0, 1], "sum": 2},
    ]);
    assert_includes(&won["state"]["witnesses"], &witnesses);

    let start = [sparse(3, &[(0, 2, -10), (2, 1, -1)])];
    let (id, players) =
        server.started(graphomic(json!({"players": 2, "neutrals": 1, "start": start}))).await;
    let won = players[0].play(&id, adapt(2, 2, 1)).await.ok();
    let round_the_loop =
        json!({"path": [0, 2, 1], "cycle": {"entities": [2, 2], "times": 12}, "sum": 1});
    assert_includes(&won["state"]["witnesses"], &json!([round_the_loop]));
}

#[tokio::test]
async fn states_and_events_show_what_the_optional_rules_did() {
    let server = server().await;
    let effects = async |id: &str| {
        server.all(&format!("/matches/{id}/events")).await.last().unwrap()["effects"].clone()
    };

    let edges = [(0, 0, 3), (0, 1, 1), (0, 2, 1), (0, 3, 1), (0, 4, 1)];
    let rules = json!({
        "players": 2, "neutrals": 1, "bonus": true, "shop": true, "power_debuff": true,
        "adventurer": true, "anti_cycle": "v1", "points": {}, "start": [sparse(5, &edges)],
    });
    let (id, players) = server.started(graphomic(rules)).await;
    let state = json!({
        "entities": ["player", "player", "bonus", "shop", "neutral"],
        "players": [
            {"moves_used": 0, "moves_allowed": 2, "bonuses": ["bonus"], "weakening_owed": true},
            {"moves_used": 0, "moves_allowed": 1, "bonuses": [], "weakening_owed": false},
        ],
    });
    assert_includes(&server.look(&id).await["state"], &state);
    assert_mentions(&players[0].play(&id, pass()).await.refused(422, "illegal_move"), "weaken");
    players[0].play(&id, json!({"type": "weaken", "to": 4})).await.ok();
    players[0].play(&id, json!({"type": "advance", "to": 0})).await.ok();
    let gold = json!([{"type": "gold_gained", "gold": 3}, {"type": "gold_deposited", "gold": 3}]);
    assert_includes(&effects(&id).await, &gold);
    players[1].play(&id, adapt(4, 3, -1)).await.ok();
    let law = json!([{"type": "law_applied", "edges": [{"from": 0, "to": 0, "weight": 2}]}]);
    assert_includes(&effects(&id).await, &law);

    let start = [sparse(3, &[(0, 1, 1), (0, 2, 2), (1, 2, 5)])];
    let rules = json!({"points": {"firing": "tree"}, "start": start});
    let (id, players) = server.started(graphomic(rules)).await;
    let ambiguous = players[0].play(&id, json!({"type": "fire"})).await;
    assert_mentions(&ambiguous.refused(422, "illegal_move"), "ambiguous");
    assert_mentions(&ambiguous.text, "[[0, 1], [1, 2]]");
    let legal = server.get(&format!("/matches/{id}/legal-moves?seat=0")).await.ok();
    let firings: Vec<_> = list(&legal["items"]).iter().filter(|it| it["type"] == "fire").collect();
    assert_includes(&json!(firings), &json!([{"edges": [[0, 1], [1, 2]]}]));
    players[0].play(&id, firings[0].clone()).await.ok();
    assert_includes(&effects(&id).await, &json!([{"type": "fired", "seat": 0, "points": 6}]));
}

/// The processor time that a process or a thread has used, from its `stat` file.
fn ticks(stat: &str) -> u64 {
    let stat = std::fs::read_to_string(stat).unwrap();
    let after_name = stat.rsplit_once(") ").unwrap().1;
    after_name.split(' ').skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

/// Other matches stall exactly when the one thread that serves clients does the sums. Which thread
/// did them shows in processor time, however loaded the machine is.
#[tokio::test]
async fn costly_moves_leave_the_serving_thread_free() {
    let flags = ["--no-rate-limits", "--threads", "1"];
    let server = Node::start_with(&Database::create().await, &flags).await;
    let ana = server.player("Ana").await;
    let dense = matrix(12, |_, _| 9);
    let rules = json!({
        "players": 12, "anti_cycle": "v2", "points": {}, "graphs": 2, "start": [dense, dense],
    });
    let pid = server.pid();
    let used = || {
        [format!("{pid}/task/{pid}"), pid.to_string()].map(|of| ticks(&format!("/proc/{of}/stat")))
    };
    let (mut serving, mut all) = (0, 0);
    while all < 100 {
        let id = ana.create(json!({"game": "graphomic", "rules": rules, "seat": "all"})).await;
        let before = used();
        for seat in 0..8 {
            let action = json!({"move": adapt(seat, 0, 1), "seat": seat});
            ana.post(&format!("/matches/{id}/moves"), action).await.ok();
        }
        let after = used();
        (serving, all) = (serving + after[0] - before[0], all + after[1] - before[1]);
    }
    assert!(serving * 4 < all * 3, "the serving thread used {serving} of {all} ticks");
}
