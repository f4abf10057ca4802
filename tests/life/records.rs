//! JSON records, out and back in.

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Answer, Client, Node, Player, server};

fn slimetrail_record(cells: &[&str]) -> Value {
    let actions: Vec<_> = cells.iter().map(|cell| json!({"move": {"to": cell}})).collect();
    json!({"game": "slimetrail", "actions": actions})
}

/// Takes a match to another server, and checks that it is the same game there.
async fn assert_travels(home: &Client, id: &str, abroad: &Player) {
    let (original, sent) = (home.look(id).await, record(home, id).await);
    let copy = abroad.post("/records", sent.clone()).await.created();
    for key in ["game", "rules", "state", "result", "created_at"] {
        assert_eq!(copy[key], original[key], "{key}");
    }
    assert_eq!(each(list(&copy["seats"]), "name"), each(list(&original["seats"]), "name"));
    assert_eq!(record(abroad, text(&copy["id"])).await["actions"], sent["actions"]);
}

#[tokio::test]
async fn every_kind_of_ending_travels_to_another_server() {
    let (home, elsewhere) = tokio::join!(server(), server());
    let abroad = elsewhere.player("Collector").await;
    let [ana, rui, eva] = players(&home).await;

    let rules = json!({
        "board": {"type": "graph", "edges": [["Sé", "1."], ["1.", "a b"], ["1.", "\"x\""]]},
        "start": "Sé", "goals": [["a b"], ["\"x\""]],
    });
    let on_graph = seat(&[&ana, &rui], json!({"game": "slimetrail", "rules": rules})).await;
    walk(&on_graph, [&ana, &rui], &["1.", "\"x\""]).await;
    let unfinished = seat(&[&ana, &rui], slimetrail()).await;
    walk(&unfinished, [&ana, &rui], &["d4", "c3"]).await;
    let timed = json!({"game": "slimetrail", "clock": {"initial_ms": HOUR}});
    let flagged = seat(&[&ana, &rui], timed).await;
    ana.go(&flagged, "D4").await.ok();

    let phased = json!({"game": "graphomic", "clock": {"phase_ms": HOUR}});
    let drawn = seat(&[&ana, &rui, &eva], phased).await;
    eva.play(&drawn, strengthen(2, 2)).await.ok();
    home.db.pass_time(HOUR + 5 * MINUTE).await;
    for (player, command) in [(&rui, "resign"), (&ana, "offer-draw"), (&eva, "offer-draw")] {
        player.act(&drawn, command).await.ok();
    }
    let won = seat(&[&ana, &rui, &eva], graphomic()).await;
    rui.play(&won, strengthen(0, 1)).await.ok();
    ana.play(&won, strengthen(1, 2)).await.ok();

    let mut reasons = Vec::new();
    for id in [&on_graph, &unfinished, &flagged, &drawn, &won] {
        assert_travels(&home, id, &abroad).await;
        reasons.push(home.look(id).await["result"]["reason"].take());
    }
    assert_eq!(json!(reasons), json!(["goal", null, "timeout", "agreement", "paths"]));
    let lobby = ana.create(slimetrail()).await;
    home.get(&format!("/matches/{lobby}/record")).await.refused(409, "match_not_started");
}

#[tokio::test]
async fn a_game_under_every_optional_rule_travels() {
    let node = server().await;
    let [ana] = players(&node).await;
    let id = ana.create(json!({"game": "graphomic", "preset": "everything", "seat": "all"})).await;
    let mut now = node.look(&id).await;
    for turn in 0..40 {
        let Some(seat) = list(&now["to_move"]).last() else { break };
        let legal = node.get(&format!("/matches/{id}/legal-moves?seat={seat}")).await.ok();
        let legal = list(&legal["items"]);
        let request = json!({"seat": seat, "move": legal[turn * 37 % legal.len()]});
        now = ana.post(&format!("/matches/{id}/moves"), request).await.ok();
    }
    assert!(now["state"]["phase"].as_u64() > Some(2));
    assert_travels(&node, &id, &ana).await;
}

#[tokio::test]
async fn an_import_is_for_replay_and_reaches_no_rating_or_feed() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = seat(&[&ana, &rui], json!({"game": "slimetrail", "rated": true})).await;
    walk(&id, [&ana, &rui], &BLUE_WINS).await;
    let (sent, profile) = (record(&node, &id).await, ana.get("/players/me").await.ok());

    let copy = ana.post_with_key("/records", "once", sent.clone()).await.created();
    assert_eq!(ana.post_with_key("/records", "once", sent.clone()).await.created(), copy);
    let flags = ["imported", "rated", "visibility"].map(|key| copy[key].clone());
    assert_eq!(flags, [json!(true), json!(false), json!("unlisted")]);
    let copy = text(&copy["id"]);
    let midway = node.get(&format!("/matches/{copy}?version=3")).await.ok();
    assert_eq!(midway["state"], json!({"token": "c3", "slime": ["e5", "d4"]}));

    let mut cut = sent;
    cut["result"].take();
    cut["actions"].as_array_mut().unwrap().truncate(2);
    let stopped = ana.post("/records", cut).await.created();
    assert_eq!(stopped["status"], "aborted");
    refused(&node, ana.go(text(&stopped["id"]), "b2"), 409, "match_over").await;
    refused(&node, ana.act(copy, "rematch"), 403, "not_seated").await;

    let own = format!("player={}", ana.id);
    assert_eq!(each(&ana.all("/results").await, "match"), json!([id]));
    assert_eq!(each(&export(&ana, &own).await, "id"), json!([id]));
    assert_eq!([listed(&ana, &own).await, listed(&ana, "").await], [json!([id]), json!([id])]);
    assert_eq!(ana.get("/players/me").await.ok(), profile);
}

#[tokio::test]
async fn a_bad_record_is_refused_by_its_cause_and_a_bad_move_by_its_number() {
    let node = server().await;
    let [ana] = players(&node).await;
    let with = |key: &str, value: Value| {
        let mut record = slimetrail_record(&BLUE_WINS);
        record[key] = value;
        record
    };
    let table = |actions: Value| json!({"game": "graphomic", "actions": actions});
    let twice = json!([{"seat": 1, "move": pass()}, {"seat": 1, "move": pass()}]);
    let wrong = [
        (slimetrail_record(&["d4", "c3", "d4"]), "move 3: d4 is slimed"),
        (slimetrail_record(&["d4", "c3", "b2", "a1", "a2"]), "move 5: the game is already over"),
        (with("actions", json!([{"seat": 1, "move": {"to": "d4"}}])), "move 1: it is Blue's turn"),
        (with("actions", json!([{"move": {"to": "d4"}}, {"mvoe": {}}])), "move 2: mvoe"),
        (with("actions", json!([{"move": {"to": "d4"}}, "c3"])), "move 2: expected a JSON object"),
        (with("actions", json!([{"type": "resign"}])), "move 1: `seat` is needed"),
        (with("actions", json!([{"type": "timeout", "seat": 2}])), "move 1: there is no seat 2"),
        (table(json!([{"move": pass()}])), "move 1: `seat` is needed"),
        (table(twice), "move 2: "),
        (with("result", json!({"winners": [1], "reason": "goal"})), "result: the record says"),
        (with("players", json!([{"name": "Ana"}])), "players: the rules have 2 seats, not 1"),
        (with("players", json!([{"name": "Ana"}, {"name": " "}])), "players[1].name: "),
        (with("format_version", json!(2)), "format_version: this server reads up to 1"),
    ];
    for (record, start) in wrong {
        let detail = refused(&node, ana.post("/records", record), 422, "invalid_record").await;
        assert!(detail.starts_with(start), "{detail}");
    }
    let unplayable = with("rules", json!({"start": "a1"}));
    refused(&node, ana.post("/records", unplayable), 422, "invalid_rules").await;
    let endless = format!(r#"{{"game":"graphomic","actions":[{}0]}}"#, "0, ".repeat(1_690_016));
    let detail = refused(&node, ana.post_bytes("/records", endless), 413, "too_large").await;
    assert!(detail.contains("1690016 actions"), "{detail}");
    let bloated = table(json!([{"seat": 0, "move": pass()}, {"move": "x".repeat(5 << 20)}]));
    let detail = refused(&node, ana.post("/records", bloated), 413, "too_large").await;
    assert!(detail.starts_with("move 2 is larger"), "{detail}");
}

#[tokio::test]
async fn a_long_match_travels_and_a_retry_stores_it_once() {
    let node = server().await;
    let [ana] = players(&node).await;
    let actions: Vec<_> = (0..21_000).map(|it| json!({"seat": it % 3, "move": pass()})).collect();
    let played = json!({"game": "graphomic", "rules": {"max_phases": 7_000}, "actions": actions});
    let first = ana.post("/records", played).await.created();
    assert_eq!(first["result"]["reason"], "phase_limit");

    // Laid out for reading, it is also past the size that is parsed in one piece.
    let exported = record(&node, text(&first["id"])).await;
    let spaced =
        serde_json::to_string_pretty(&exported).unwrap().replace('\n', &format!("\n{:16}", ""));
    assert!(spaced.len() > 4 << 20);
    let request = ana.request(Method::POST, "/records").header("Idempotency-Key", "once");
    let (copy, retry) = tokio::join!(
        Answer::to(request.body(spaced)),
        ana.post_with_key("/records", "once", exported.clone())
    );
    assert_eq!(copy.created(), retry.created());
    assert_eq!(node.db.count("SELECT count(*) FROM events").await, 2 * 21_001);
    let elsewhere = Node::start(&node.db).await;
    assert!(record(&elsewhere, text(&copy.json()["id"])).await["actions"] == exported["actions"]);
}
