//! Practice against a bot: taking back, hints, the review's stories, and trying again.

use serde_json::{Value, json};

use crate::support::{Answer, Node, Player, eventually, server};
use crate::text;

fn steps(cells: &[&str]) -> Value {
    cells
        .iter()
        .map(|&it| if it == "swap" { json!({"swap": true}) } else { json!({"to": it}) })
        .collect()
}

fn against(level: &str, rules: Value, seat: usize, cells: &[&str]) -> Value {
    json!({"game": "slimetrail", "rules": rules, "seat": seat, "bots": [level], "moves": steps(cells)})
}

fn large() -> Value {
    json!({"board": {"type": "square", "width": 19, "height": 19}, "start": "j10"})
}

async fn on_turn(player: &Player, id: &str, seat: usize) -> Value {
    eventually("the bot to move", async || {
        Some(player.look(id).await).filter(|it| it["to_move"] != json!([1 - seat]))
    })
    .await
}

async fn hint(player: &Player, id: &str) -> Answer {
    player.get(&format!("/matches/{id}/hint")).await
}

#[tokio::test]
async fn a_take_back_is_at_once_and_a_move_thought_out_before_it_never_lands() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let id = ana.create(against("best", large(), 0, &[])).await;
    let start = json!({"token": "j10", "slime": []});
    // The bot thinks for a second here.
    ana.go(&id, "j9").await.ok();
    assert_eq!(ana.act(&id, "take-back").await.ok()["state"], start);
    let moved = ana.go(&id, "i9").await.ok();
    let replied = on_turn(&ana, &id, 0).await;
    assert_eq!(replied["state"]["slime"], json!(["j10", "i9"]));
    let after = format!("/matches/{id}/events?after={}", moved["version"]);
    assert_eq!(ana.get(&after).await.ok()["items"].as_array().unwrap().len(), 1);

    let back = ana.act(&id, "take-back").await.ok();
    assert_eq!((&back["state"], &back["to_move"]), (&start, &json!([0])));
    assert_eq!(node.db.count("SELECT count(*) FROM timers").await, 0);

    let guess = hint(&ana, &id).await.ok();
    assert_eq!((&guess["outcome"], &guess["version"]), (&json!("unknown"), &back["version"]));
    ana.play(&id, guess["move"].clone()).await.ok();
}

#[tokio::test]
async fn hints_win_a_won_game_and_obey_fair_play() {
    let node = server().await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    let id = ana.create(against("best", json!({"pie": true}), 1, &["d4"])).await;
    let swap = json!({"version": 2, "seat": 1, "move": {"swap": true}, "outcome": "win"});
    assert_eq!(hint(&ana, &id).await.ok(), swap);
    hint(&rui, &id).await.refused(403, "not_seated");
    for (player, kind, key, value) in
        [(&ana, "hint", "move", &swap["move"]), (&rui, "error", "code", &json!("not_seated"))]
    {
        let mut socket = player.socket("").await;
        socket.send(json!({"type": "hint", "id": "help", "match": id})).await;
        let answer = socket.next_of(kind).await;
        assert_eq!((&answer["id"], &answer[key]), (&json!("help"), value));
    }
    while on_turn(&ana, &id, 1).await["status"] == "playing" {
        // On a busy machine, the proof can run out of time.
        let proved =
            async || Some(hint(&ana, &id).await.ok()).filter(|it| it["outcome"] != "unknown");
        let advice = eventually("a proof", proved).await;
        assert_eq!(advice["outcome"], "win");
        ana.play(&id, advice["move"].clone()).await.ok();
    }
    assert_eq!(ana.look(&id).await["result"]["winners"], json!([1]));
    hint(&ana, &id).await.refused(409, "match_over");

    let (between_people, table) = node.started(json!({"game": "slimetrail", "rated": true})).await;
    hint(&table[0], &between_people).await.refused(403, "no_hints");
    let opening = ["d5", "c4", "c3"];
    let practice = ana.create(against("easy", json!({}), 1, &opening)).await;
    let lost = ana.create(against("easy", json!({}), 1, &["d4"])).await;
    assert_eq!(hint(&ana, &lost).await.ok()["outcome"], "loss");
    for (cell, player) in opening.iter().zip(table.iter().cycle()) {
        player.go(&between_people, cell).await.ok();
    }
    hint(&ana, &practice).await.refused(403, "analysis_in_play");
    let copy = against("best", json!({}), 0, &opening);
    ana.post("/matches", copy).await.refused(403, "analysis_in_play");

    let bots =
        json!({"game": "graphomic", "rules": {"players": 2, "order": "seats"}, "bots": ["easy"]});
    let graphomic = ana.create(bots).await;
    let advice = hint(&ana, &graphomic).await.ok();
    assert_eq!(advice["outcome"], "win");
    let won = ana.play(&graphomic, advice["move"].clone()).await.ok();
    assert_eq!(won["result"]["winners"], json!([0]));

    let mut switch = Node::command();
    switch.args(["analysis", "off", "--database-url", &node.db.url]);
    assert!(switch.output().await.unwrap().status.success());
    hint(&ana, &lost).await.refused(403, "analysis_off");
}

#[tokio::test]
async fn a_match_can_start_after_given_moves() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let mut request = against("easy", json!({"pie": true}), 1, &["D4", "swap", "d5"]);
    request["clock"] = json!({"initial_ms": 600_000, "increment_ms": 60_000});
    let created = ana.post_with_key("/matches", "again", request.clone()).await.created();
    assert_eq!(created["state"], json!({"token": "d5", "slime": ["e5", "d4"], "swapped": true}));
    assert_eq!((&created["to_move"], &created["given_moves"]), (&json!([1]), &json!(3)));
    assert_eq!(created["clock"]["remaining_ms"], json!([600_000, 600_000]));
    assert_eq!(ana.post_with_key("/matches", "again", request).await.created(), created);
    let id = text(&created["id"]);
    ana.act(id, "take-back").await.refused(409, "nothing_to_take_back");
    ana.go(id, "c5").await.ok();
    assert_eq!(ana.act(id, "take-back").await.ok()["state"], created["state"]);
    ana.act(id, "resign").await.ok();
    let list = ana.get(&format!("/matches/{id}/move-list")).await.text;
    assert_eq!(list, "1. d4 swap 2. d5 1-0\n");
    let mut record = ana.get(&format!("/matches/{id}/record")).await.ok();
    assert_eq!(ana.post("/records", record.clone()).await.created()["given_moves"], 3);
    record["given_moves"] = json!(99);
    ana.post("/records", record).await.refused(422, "invalid_record");

    // The first given move throws a win away.
    let again = ana.create(against("easy", json!({"start": "b2"}), 0, &["b1", "c1"])).await;
    ana.act(&again, "resign").await.ok();
    let review = ana.get(&format!("/matches/{again}/review")).await.ok();
    assert_eq!(review["items"][0]["threw_away_win"], true);
    for seat in [0, 1] {
        let after_move = review["summaries"][seat]["after_move"].as_u64();
        assert!(after_move.is_none_or(|moves| moves == 2), "{review}");
    }
    let rematch = ana.act(id, "rematch").await.created();
    assert_eq!((&rematch["version"], rematch.get("given_moves")), (&json!(1), None));

    let ask = async |request| ana.post("/matches", request).await;
    let classic = |cells| against("easy", json!({}), 0, cells);
    assert!(ask(classic(&["d4", "e5"])).await.refused(422, "illegal_move").starts_with("move 2"));
    ask(classic(&["f6", "g7"])).await.refused(422, "invalid_request");
    ask(classic(&["d4"; 1_025])).await.refused(413, "too_large");
    ask(json!({"game": "slimetrail", "moves": steps(&["d4"])}))
        .await
        .refused(422, "invalid_request");
    let pass = json!({"game": "graphomic", "seat": "all", "moves": [{"type": "pass"}]});
    ask(pass).await.refused(422, "invalid_request");
}

#[tokio::test]
async fn a_review_tells_each_seat_how_its_game_went() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let review = async |rules: Value, script: &[&str]| {
        let id = ana.create(json!({"game": "slimetrail", "rules": rules, "seat": "all"})).await;
        for &word in script {
            match word {
                "take-back" => ana.act(&id, word).await,
                "resign" => ana.post(&format!("/matches/{id}/resign"), json!({"seat": 0})).await,
                _ => ana.play(&id, steps(&[word])[0].clone()).await,
            }
            .ok();
        }
        ana.get(&format!("/matches/{id}/review")).await.ok()
    };
    let small = json!({"board": {"type": "square", "width": 5, "height": 5}, "start": "b2"});
    let told = |story: &str, after_move: Value| json!({"story": story, "after_move": after_move});
    for (rules, script, blue, red) in [
        (
            small,
            &["b1", "take-back", "a1"][..],
            ("kept_win", json!(0)),
            ("never_had_win", json!(null)),
        ),
        (json!({}), &["f6", "g7"], ("let_win_go", json!(0)), ("kept_win", json!(1))),
        (json!({}), &["d4", "resign"], ("stopped_early", json!(1)), ("never_had_win", json!(null))),
        (json!({"start": "b2"}), &["b1", "a1"], ("won_back", json!(0)), ("let_win_go", json!(1))),
        (
            json!({"pie": true}),
            &["d4", "swap", "resign"],
            ("never_had_win", json!(null)),
            ("kept_win", json!(0)),
        ),
    ] {
        let reviewed = review(rules, script).await;
        assert_eq!(
            reviewed["summaries"],
            json!([told(blue.0, blue.1), told(red.0, red.1)]),
            "{script:?}"
        );
        assert_eq!(reviewed["unjudged_moves"], 0);
    }
}
