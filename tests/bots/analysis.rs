//! Analysis, reviews, and the operator's switch.

use std::num::NonZero;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Database, Node, server};
use crate::text;

fn moves_with(analysis: &Value, outcome: &str) -> Vec<String> {
    let moves = analysis["moves"].as_array().unwrap().iter();
    let chosen = moves.filter(|it| it["outcome"] == outcome);
    let mut cells: Vec<_> = chosen.map(|it| text(&it["move"]["to"]).to_owned()).collect();
    cells.sort();
    cells
}

#[tokio::test]
async fn slimetrail_positions_are_proved_or_unknown() {
    let node = server().await;
    let start = node.post("/analysis", json!({"game": "slimetrail"})).await.ok();
    assert_eq!(start["outcome"], "win");
    assert_eq!(moves_with(&start, "win"), ["d4", "d5", "e4", "e6", "f5"]);
    assert_eq!(moves_with(&start, "loss"), ["d6", "f4", "f6"]);
    assert!(moves_with(&start, "win").contains(&text(&start["best"]["to"]).into()));

    let ask = async |request| node.post("/analysis", request).await;
    let slip =
        json!({"game": "slimetrail", "rules": {"variant": "rastros"}, "moves": [{"to": "F6"}]});
    let slip = ask(slip).await.ok();
    assert_eq!(slip["outcome"], "win");
    assert!(moves_with(&slip, "win").contains(&"g7".into()));
    let vast = json!({"board": {"type": "square", "width": 26, "height": 26}, "start": "m13"});
    assert_eq!(ask(json!({"game": "slimetrail", "rules": vast})).await.ok()["outcome"], "unknown");

    let back = json!({"game": "slimetrail", "moves": [{"to": "d4"}, {"to": "e5"}]});
    assert!(ask(back).await.refused(422, "illegal_move").starts_with("move 2: e5"));
    ask(json!({"game": "slimetrail", "moves": [], "seats": [0]}))
        .await
        .refused(422, "invalid_request");
    ask(json!({"game": "slimetrail", "rules": {"variant": "chess"}}))
        .await
        .refused(422, "invalid_rules");
    let long = json!({"game": "slimetrail", "moves": vec![json!({"to": "d4"}); 2_001]});
    ask(long).await.refused(413, "too_large");
}

#[tokio::test]
async fn a_review_marks_each_move_that_threw_away_a_win() {
    let node = server().await;
    let (id, players) = node.started(json!({"game": "slimetrail"})).await;
    let path = format!("/matches/{id}/review");
    node.get(&path).await.refused(409, "match_not_finished");
    // Blue steps next to Red's goal, and Red takes it.
    players[0].go(&id, "f6").await.ok();
    players[1].go(&id, "g7").await.ok();
    let review = node.get(&path).await.ok()["items"].clone();
    assert_eq!(
        json!([review[0]["threw_away_win"], review[1]["threw_away_win"]]),
        json!([true, false])
    );
    let start = node.get(&format!("/matches/{id}/analysis?version=2")).await.ok();
    assert!(moves_with(&start, "win").contains(&text(&review[0]["better"]["to"]).into()));

    let (id, players) = node.started(json!({"game": "graphomic", "rules": {"players": 2}})).await;
    players[0].act(&id, "resign").await.ok();
    node.get(&format!("/matches/{id}/review")).await.refused(404, "no_review");
}

#[tokio::test]
async fn graphomic_analysis_names_missing_paths_and_moves_that_win() {
    let node = server().await;
    let (id, players) = node.started(json!({"game": "graphomic"})).await;
    let first = json!({"type": "adapt", "from": 0, "to": 1, "delta": 1});
    players[1].play(&id, first.clone()).await.ok();
    let request = json!({"game": "graphomic", "moves": [first], "seats": [1]});
    let analysis = node.post("/analysis", request).await.ok();
    assert_eq!(node.get(&format!("/matches/{id}/analysis")).await.ok(), analysis);
    assert_eq!(analysis["missing_paths"], json!([[2], [0, 2], [0, 1]]));

    let win = &analysis["winning_moves"][0];
    let seat = win["seats"][0].as_u64().unwrap() as usize;
    let after = players[seat].play(&id, win["move"].clone()).await.ok();
    assert_eq!(after["result"]["winners"], win["winners"]);
}

#[tokio::test]
async fn searches_take_turns_on_threads_that_give_way() {
    let node = server().await;
    let rules = json!({"board": {"type": "square", "width": 26, "height": 26}, "start": "m13"});
    let most = std::thread::available_parallelism().unwrap().get().div_ceil(2);
    let asks =
        (0..=most).map(|_| node.post("/analysis", json!({"game": "slimetrail", "rules": rules})));
    let mut asks = std::pin::pin!(join_all(asks));
    let (mut looks, mut lowest) = (Vec::new(), 0);
    let answers = loop {
        let niceness = search_threads(&node);
        looks.extend(NonZero::new(niceness.len()).map(NonZero::get));
        lowest = niceness.into_iter().fold(lowest, i32::max);
        tokio::select! {
            answers = &mut asks => break answers,
            () = tokio::time::sleep(std::time::Duration::from_millis(50)) => {}
        }
    };
    answers.iter().for_each(|answer| assert_eq!(answer.ok()["outcome"], "unknown"));
    // A thread that has given up its turn takes a moment to end, so a few looks may catch two.
    let crowded = looks.iter().filter(|&&running| running > most).count();
    assert!(crowded * 2 < looks.len(), "searches running at each look: {looks:?}");
    assert_eq!(lowest, (niceness(&format!("/proc/{}/stat", node.pid())).unwrap() + 10).min(19));
}

fn search_threads(node: &Node) -> Vec<i32> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", node.pid())).unwrap().flatten();
    let stats = threads.map(|thread| format!("{}/stat", thread.path().display()));
    let is_search =
        |stat: &String| std::fs::read_to_string(stat).is_ok_and(|it| it.contains("(search) R"));
    stats.filter(is_search).filter_map(|stat| niceness(&stat)).collect()
}

fn niceness(stat: &str) -> Option<i32> {
    std::fs::read_to_string(stat).ok()?.rsplit_once(") ")?.1.split(' ').nth(16)?.parse().ok()
}

#[tokio::test]
async fn the_operator_switches_analysis_and_the_strong_bots_off_on_every_node() {
    let db = Database::create().await;
    let (one, other) = tokio::join!(Node::start(&db), Node::start(&db));
    let switch = async |position| {
        let mut command = Node::command();
        let output = command.args(["analysis", position]).env("DATABASE_URL", &db.url).output();
        assert_eq!(output.await.unwrap().stdout, format!("analysis is {position}\n").as_bytes());
    };
    let ana = one.player("Ana").await;
    let against = |level| json!({"game": "slimetrail", "bots": [level]});
    let id = ana.create(against("best")).await;
    switch("off").await;
    crate::play_on(&ana, &id, 0).await;
    ana.act(&id, "rematch").await.refused(403, "analysis_off");
    let lobby = format!("/matches/{}/bots", ana.create(json!({"game": "slimetrail"})).await);
    let event = json!({"name": "Open", "game": "slimetrail", "rounds": 1});
    let event = ana.post("/tournaments", event).await.created();
    let event = format!("/tournaments/{}/bots", text(&event["id"]));
    for level in ["hard", "best"] {
        ana.on(&other).post("/matches", against(level)).await.refused(403, "analysis_off");
        for path in [&lobby, &event] {
            ana.post(path, json!({"level": level})).await.refused(403, "analysis_off");
        }
    }
    ana.create(against("medium")).await;
    for node in [&one, &other] {
        node.post("/analysis", json!({"game": "graphomic"})).await.refused(403, "analysis_off");
        for path in ["analysis", "review"] {
            node.get(&format!("/matches/{id}/{path}")).await.refused(403, "analysis_off");
        }
    }
    switch("on").await;
    other.get(&format!("/matches/{id}/review")).await.ok();
}

#[tokio::test]
async fn analyses_and_reviews_share_a_quota_that_spares_other_requests() {
    let unlimited = server().await;
    let (id, players) = unlimited.started(json!({"game": "slimetrail"})).await;
    players[0].act(&id, "resign").await.ok();
    // This allows four at once and then one a minute, within ten requests of any kind.
    let node = Node::start_with(&unlimited.db, &["--rate-factor", "0.002"]).await;
    let position = async || node.post("/analysis", json!({"game": "graphomic"})).await;
    let of_match = async |what| node.get(&format!("/matches/{id}/{what}")).await;
    for answer in
        [position().await, position().await, of_match("analysis").await, of_match("review").await]
    {
        answer.ok();
    }
    // A token buys no more, since the quota is the address's.
    let signed_in = players[0].on(&node).get(&format!("/matches/{id}/review")).await;
    for answer in [position().await, of_match("analysis").await, signed_in] {
        assert!(answer.refused(429, "rate_limited").contains("analyses from one address"));
    }
    node.look(&id).await;
}
