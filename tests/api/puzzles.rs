//! Puzzles over HTTP: playing them, progress, worksheets, fair play, and the command that makes them.

use serde_json::{Value, json};

use crate::common::{assert_includes, assert_mentions, column, list, text};
use crate::fixture::Fixture;
use crate::support::{Answer, Client, Node, eventually, server};

fn path(puzzle: &Value, rest: &str) -> String {
    format!("/puzzles/{}{rest}", text(&puzzle["id"]))
}

async fn attempt(client: &Client, puzzle: &Value, moves: &[Value]) -> Answer {
    client.post(&path(puzzle, "/moves"), json!({"moves": moves})).await
}

/// The winning moves and the losing ones, after a line from the puzzle's position.
async fn analysed(client: &Client, puzzle: &Value, line: &[Value]) -> [Vec<Value>; 2] {
    let moves = [list(&puzzle["moves"]), line].concat();
    let position = json!({"game": "slimetrail", "rules": puzzle["rules"], "moves": moves});
    // On a busy machine, the search can run out of time.
    let analysis = eventually("a whole analysis", async || {
        let analysis = client.post("/analysis", position.clone()).await.ok();
        list(&analysis["moves"]).iter().all(|it| it["outcome"] != "unknown").then_some(analysis)
    })
    .await;
    ["win", "loss"].map(|outcome| {
        let found = list(&analysis["moves"]).iter().filter(|it| it["outcome"] == outcome);
        found.map(|it| it["move"].clone()).collect()
    })
}

/// Her own moves in the solution, which is asked for without her token.
async fn answer(client: &Client, puzzle: &Value) -> Vec<Value> {
    let shown = client.anonymous().post(&path(puzzle, "/give-up"), json!({})).await.ok();
    list(&shown["solution"]).iter().step_by(2).cloned().collect()
}

#[tokio::test]
async fn a_visitor_plays_a_puzzle_out_and_nothing_is_kept() {
    let server = server().await;
    assert_eq!(server.get("/puzzles/next").await.ok()["level"], 1);
    let puzzle = server.get("/puzzles/next?level=4&theme=parity").await.ok();
    assert_includes(&puzzle, &json!({"level": 4, "theme": "parity", "moves_to_win": 5}));
    let keys: Vec<_> = puzzle.as_object().unwrap().keys().collect();
    assert_eq!(keys.len(), 7, "a new key must not give the answer away: {keys:?}");
    assert_eq!(server.get(&path(&puzzle, "")).await.ok(), puzzle);

    let [winning, losing] = analysed(&server, &puzzle, &[]).await;
    assert_eq!(winning.len(), 1);
    let failed = attempt(&server, &puzzle, &losing[..1]).await.ok();
    assert_includes(&failed, &json!({"status": "failed", "line": losing[..1], "progress": null}));
    let to_the_end = [&losing[..1], list(&failed["refutation"]["moves"])].concat();
    assert_eq!(analysed(&server, &puzzle, &to_the_end).await, [[], []].map(Vec::<Value>::from));

    let (mut own, mut played) = (Vec::new(), json!({"status": "playing", "line": []}));
    while played["status"] == "playing" {
        own.push(analysed(&server, &puzzle, list(&played["line"])).await[0].remove(0));
        played = attempt(&server, &puzzle, &own).await.ok();
    }
    assert_includes(&played, &json!({"status": "solved", "refutation": null}));
    assert_eq!(server.db.count("SELECT count(*) FROM puzzle_tries").await, 0);

    let sheet = async |query: &str| server.get(&format!("/puzzles/worksheet?{query}")).await.ok();
    let first = sheet("level=3&count=10&seed=7").await;
    assert!(
        first == sheet("level=3&count=10&seed=7").await && first != sheet("level=3&count=10").await
    );
    let puzzles = column(list(&first["items"]), "puzzle");
    assert_eq!(column(list(&puzzles), "level"), json!(vec![3; 10]));
    assert_eq!(list(&puzzles).iter().filter(|it| it["theme"] == "detour").count(), 2);
    assert_eq!(
        analysed(&server, &puzzles[0], &[]).await[0],
        list(&first["items"][0]["solution"])[..1]
    );

    let all = column(list(&sheet("level=4&theme=parity&count=24").await["items"]), "puzzle");
    let ids: Vec<_> = list(&all).iter().map(|it| text(&it["id"])).collect();
    let rest = format!("/puzzles/next?level=4&theme=parity&except={}", ids[1..].join(","));
    assert_eq!(server.get(&rest).await.ok(), all[0]);

    let too_many = format!("next?except={}", ["a"; 201].join(","));
    for (query, status, code) in [
        ("nothing", 404, "unknown_puzzle"),
        ("next?level=7", 422, "invalid_request"),
        ("next?theme=forks", 400, "invalid_query"),
        ("worksheet?count=25", 422, "invalid_request"),
        (&too_many, 422, "invalid_request"),
    ] {
        server.get(&format!("/puzzles/{query}")).await.refused(status, code);
    }
    server.with_token("ew_wrong").get("/puzzles/next").await.refused(401, "invalid_token");
    attempt(&server, &puzzle, &[]).await.refused(422, "invalid_request");
    attempt(&server, &puzzle, &vec![own[0].clone(); 25]).await.refused(413, "too_large");
    for second in [json!({"to": "z9"}), json!({"swap": true}), json!("a1")] {
        let refused = attempt(&server, &puzzle, &[own[0].clone(), second]).await;
        assert_mentions(&refused.refused(422, "illegal_move"), "move 2");
    }
}

#[tokio::test]
async fn progress_is_her_own_counts_once_and_is_erased_with_her() {
    let server = server().await;
    let (ana, rui) = (server.player("Ana").await, server.player("Rui").await);
    let progress = async |client: &Client| {
        let found = client.get("/players/me/puzzles").await.ok();
        ["level", "stars", "tried", "solved"].map(|key| found[key].as_u64().unwrap())
    };
    for solved in 1..=5 {
        let puzzle = ana.get("/puzzles/next").await.ok();
        assert_eq!(puzzle["level"], if solved <= 4 { 1 } else { 2 });
        let own = answer(&ana, &puzzle).await;
        let (first, retry) =
            tokio::join!(attempt(&ana, &puzzle, &own), attempt(&ana, &puzzle, &own));
        assert_eq!(first.ok(), retry.ok());
        assert_includes(&first.ok(), &json!({"status": "solved", "progress": {"solved": solved}}));
        ana.post(&path(&puzzle, "/give-up"), json!({})).await.ok();
    }
    assert_eq!(progress(&ana).await, [2, 1, 5, 5]);

    let missed = ana.get("/puzzles/next").await.ok();
    let [winning, losing] = analysed(&server, &missed, &[]).await;
    assert_eq!(attempt(&ana, &missed, &winning).await.ok()["status"], "playing");
    assert_eq!(progress(&ana).await, [2, 1, 5, 5]);
    for wrong in losing {
        attempt(&ana, &missed, &[wrong]).await.ok();
    }
    assert_eq!(progress(&ana).await, [2, 0, 6, 5]);
    attempt(&ana, &missed, &answer(&ana, &missed).await).await.ok();
    assert_eq!(progress(&ana).await, [2, 0, 6, 6]);
    ana.post(&path(&ana.get("/puzzles/next").await.ok(), "/give-up"), json!({})).await.ok();
    assert_eq!(progress(&ana).await, [1, 3, 7, 6]);

    assert_eq!(progress(&rui).await, [1, 0, 0, 0]);
    server.get("/players/me/puzzles").await.refused(401, "missing_token");
    rui.post(&path(&missed, "/give-up"), json!({})).await.ok();
    ana.delete("/players/me").await.done();
    assert_eq!(server.db.count("SELECT count(*) FROM puzzle_tries").await, 1);
    assert_eq!(progress(&rui).await, [1, 0, 1, 0]);
}

#[tokio::test]
async fn puzzles_help_nobody_in_a_contested_game_and_outlast_the_analysis_switch() {
    let server = server().await;
    let sheet = "/puzzles/worksheet?level=5&theme=detour&count=24";
    let held = server.get(sheet).await.ok()["items"][0].clone();
    let (puzzle, own) = (&held["puzzle"], answer(&server, &held["puzzle"]).await);
    let request = json!({"game": "slimetrail", "rules": puzzle["rules"], "rated": true});
    let (id, players) = server.started(request).await;
    let mut turns = players.iter().cycle();
    for step in list(&puzzle["moves"]) {
        turns.next().unwrap().play(&id, step.clone()).await.ok();
    }
    let give_up = async |client: &Client| client.post(&path(puzzle, "/give-up"), json!({})).await;
    attempt(&server, puzzle, &own[..1]).await.refused(403, "analysis_in_play");
    give_up(&server).await.refused(403, "analysis_in_play");
    let others = column(list(&server.get(sheet).await.ok()["items"]), "puzzle");
    assert!(list(&others).len() == 23 && !list(&others).contains(puzzle));
    let ids: Vec<_> = list(&others).iter().map(|it| text(&it["id"])).collect();
    let last_left = format!("/puzzles/next?level=5&theme=detour&except={}", ids.join(","));
    assert_ne!(server.get(&last_left).await.ok(), *puzzle);

    for step in &list(&held["solution"])[..2] {
        turns.next().unwrap().play(&id, step.clone()).await.ok();
    }
    attempt(&server, puzzle, &own[..1]).await.ok();
    attempt(&server, puzzle, &own[..2]).await.refused(403, "analysis_in_play");
    give_up(&server).await.refused(403, "analysis_in_play");
    players[0].act(&id, "resign").await.ok();

    let request =
        json!({"name": "Open", "game": "slimetrail", "rounds": 1, "visibility": "unlisted"});
    let event = players[0].post("/tournaments", request).await.created();
    let in_event = |rest| format!("/tournaments/{}/{rest}", text(&event["id"]));
    for player in &players {
        player.post(&in_event("join"), json!({})).await.ok();
    }
    let round = players[0].post(&in_event("rounds"), json!({})).await.created();
    let entrant = &players[1];
    for refused in
        [attempt(entrant, puzzle, &own).await, give_up(entrant).await, entrant.get(sheet).await]
    {
        assert_mentions(&refused.refused(403, "analysis_in_play"), "you have a tournament game");
    }
    entrant.act(text(&round["tables"][0]["matches"][0]), "resign").await.ok();

    let [_, losing] = analysed(&server, puzzle, &[]).await;
    server.db.execute("UPDATE cluster SET analysis = false").await;
    assert_eq!(attempt(entrant, puzzle, &own).await.ok()["progress"]["stars"], 1);
    assert_eq!(attempt(entrant, puzzle, &losing[..1]).await.ok()["status"], "failed");
}

#[tokio::test]
async fn stored_tries_give_the_same_progress() {
    let fixture = Fixture {
        last_migration: 20,
        rows: include_str!("fixtures/0.4.0/puzzles/rows.sql"),
        answers: include_str!("fixtures/0.4.0/puzzles/answers.jsonl"),
    };
    let server = Node::start(&fixture.load().await).await;
    fixture.check_answers(&server.with_token("ew_fixture")).await;
}

#[tokio::test]
async fn the_command_proves_a_collection_or_names_its_false_line() {
    let lines: Vec<_> = include_str!("../../crates/puzzles/collection.txt").lines().collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    let check = async |text: String| {
        std::fs::write(&file, text).unwrap();
        Node::command().args(["puzzles", "--check"]).arg(file.path()).output().await.unwrap()
    };
    assert_eq!(check(lines[..3].join("\n")).await.stdout, b"3 puzzles proved\n");
    let disproved = check(format!("{}\n6{}", lines[0], &lines[1][1..])).await;
    assert!(!disproved.status.success());
    assert_mentions(&String::from_utf8(disproved.stderr).unwrap(), "line 2 is not a puzzle");
}
