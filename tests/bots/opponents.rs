//! Built-in opponents in lobbies and tournaments.

use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Client, Database, Node, eventually, server};
use crate::{finished, play_on, text};

async fn at_version(node: &Client, id: &str, version: u64) -> Value {
    eventually("a bot to move", async || {
        Some(node.look(id).await).filter(|game| game["version"].as_u64() >= Some(version))
    })
    .await
}

#[tokio::test]
async fn the_best_bot_wins_from_the_first_seat_and_accepts_a_rematch() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let id = ana.create(json!({"game": "slimetrail", "seat": 1, "bots": ["best"]})).await;
    let game = play_on(&ana, &id, 1).await;
    assert_eq!(game["result"]["winners"], json!([0]));
    assert_eq!(
        (&game["seats"][0]["name"], &game["seats"][0]["bot"]),
        (&json!("Best bot"), &json!("best"))
    );
    assert_eq!(game["seats"][1], json!({"id": ana.id, "name": "Ana"}));

    let rematch = ana.act(&id, "rematch").await.created();
    assert_eq!((&rematch["status"], &rematch["seats"][1]), (&json!("playing"), &game["seats"][0]));
    ana.go(text(&rematch["id"]), "d4").await.ok();
    assert_eq!(at_version(&node, text(&rematch["id"]), 3).await["to_move"], json!([0]));
}

#[tokio::test]
async fn only_the_creator_seats_bots() {
    let node = server().await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    let id = ana.create(json!({"game": "graphomic", "rules": {"players": 4}})).await;
    let path = format!("/matches/{id}/bots");
    rui.post(&path, json!({"level": "easy"})).await.refused(403, "not_creator");
    ana.post(&path, json!({"level": "easy", "seat": 0})).await.refused(409, "seat_taken");
    ana.post(&path, json!({"level": "easy", "seat": 3})).await.ok();
    let mut socket = ana.socket("").await;
    socket.send(json!({"type": "add_bot", "match": id, "level": "easy"})).await;
    socket.next_of("ack").await;
    let seats = node.look(&id).await["seats"].clone();
    let names: Vec<_> = (0..4).map(|seat| seats[seat]["name"].as_str()).collect();
    assert_eq!(names, [Some("Ana"), Some("Easy bot 2"), None, Some("Easy bot")]);
    assert_eq!(ana.act(&id, "leave").await.ok()["status"], "aborted");

    let ask = async |request| ana.post("/matches", request).await;
    ask(json!({"game": "slimetrail", "rated": true, "bots": ["easy"]}))
        .await
        .refused(422, "bots_unrated");
    ask(json!({"game": "slimetrail", "bots": ["easy", "easy"]})).await.refused(422, "invalid_seat");
    ask(json!({"game": "slimetrail", "bots": ["genius"]})).await.refused(422, "invalid_request");
    ask(json!({"game": "slimetrail", "invite": [seats[1]["id"]]}))
        .await
        .refused(422, "invalid_invitation");
}

#[tokio::test]
async fn bots_are_never_rated_renamed_or_signed_in_and_rematches_are_metered() {
    let node = Node::start_with(&Database::create().await, &["--rate-factor", "0.06"]).await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    let easy = json!({"level": "easy"});
    let event = async |rated| {
        let request = json!({"name": "Club", "game": "slimetrail", "rounds": 1, "rated": rated});
        format!("/tournaments/{}", text(&ana.post("/tournaments", request).await.created()["id"]))
    };
    let lobby = ana.create(json!({"game": "slimetrail", "rated": true})).await;
    for path in [format!("/matches/{lobby}"), event(true).await] {
        ana.post(&format!("{path}/bots"), easy.clone()).await.refused(422, "bots_unrated");
    }
    let path = event(false).await;
    let bot = ana.post(&format!("{path}/bots"), easy).await.created()["id"].clone();
    let link = ana.post(&format!("{path}/links"), json!({"entrants": [bot]})).await;
    link.refused(403, "not_your_entrant");
    let rename = ana.request(Method::PATCH, &format!("{path}/entrants/{}", text(&bot)));
    Answer::to(rename.json(&json!({"name": "Mine"}))).await.refused(403, "not_your_entrant");

    // The quota allows three at once, and then one a minute.
    let id = rui.create(json!({"game": "slimetrail", "bots": ["easy"]})).await;
    rui.act(&id, "resign").await.ok();
    for _ in 0..10 {
        let rematch = rui.act(&id, "rematch").await;
        if rematch.status != 201 {
            assert!(rematch.refused(429, "rate_limited").contains("bots"));
            return;
        }
        rui.act(text(&rematch.json()["id"]), "abort").await.ok();
    }
    panic!("ten rematches against a bot were not metered");
}

#[tokio::test]
async fn bots_play_every_graphomic_preset_to_its_end() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let games = node.all("/games").await;
    let presets = games.iter().find(|game| game["name"] == "graphomic").unwrap()["presets"].clone();
    let mut ids = Vec::new();
    for preset in presets.as_array().unwrap() {
        let mut rules = preset["rules"].clone();
        rules["max_phases"] = json!(2);
        let bots = vec!["easy"; rules["players"].as_u64().unwrap() as usize];
        let request = json!({"game": "graphomic", "rules": rules, "seat": "none", "bots": bots});
        ids.push(ana.create(request).await);
    }
    for id in ids {
        assert!(finished(&node, &id).await["version"].as_u64() > Some(2));
    }
}

#[tokio::test]
async fn a_bot_thinks_less_when_its_clock_is_short() {
    let node = server().await;
    let ana = node.player("Ana").await;
    // Unhurried, these two take a second a move on this board, and the fifth would be too late.
    let rules = json!({"board": {"type": "square", "width": 26, "height": 26}, "start": "m13"});
    let clock = json!({"initial_ms": 4_500, "increment_ms": 0});
    let request = json!({"game": "slimetrail", "rules": rules, "clock": clock, "seat": "none", "bots": ["best", "best"]});
    let id = ana.create(request).await;
    let game = eventually("ten moves, or the end", async || {
        let game = node.look(&id).await;
        (game["version"].as_u64() >= Some(11) || game["status"] != "playing").then_some(game)
    });
    assert!(game.await["version"].as_u64() >= Some(11));
}

#[tokio::test]
async fn another_node_carries_on_for_one_that_died_and_each_move_is_made_once() {
    let db = Database::create().await;
    let mut first = Node::start(&db).await;
    let ana = first.player("Ana").await;
    // The bot thinks for a second here, so the node dies before it has moved.
    let rules = json!({"board": {"type": "square", "width": 20, "height": 20}, "start": "j10"});
    let id = ana
        .create(json!({"game": "slimetrail", "rules": rules, "seat": 1, "bots": ["best"]}))
        .await;
    first.signal(Signal::SIGKILL);
    first.exited().await;

    let (second, third) = tokio::join!(Node::start(&db), Node::start(&db));
    // Nobody reads the match, so only its timer can wake the bot.
    let moves = format!("SELECT count(*) FROM events WHERE match_id = '{id}' AND version > 1");
    eventually("the bot to move", async || (db.count(&moves).await > 0).then_some(())).await;
    for node in [&second, &third] {
        let game = node.look(&id).await;
        assert_eq!((&game["version"], &game["to_move"]), (&json!(2), &json!([1])));
    }
    assert_eq!(db.count("SELECT count(*) FROM timers").await, 0);
}

#[tokio::test]
async fn bots_play_a_tournament_by_themselves() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let request = json!({"name": "Bots", "game": "slimetrail", "format": "round_robin", "double": true, "auto_advance": true, "visibility": "unlisted"});
    let path =
        format!("/tournaments/{}", text(&ana.post("/tournaments", request).await.created()["id"]));
    for (level, name) in
        [("beginner", "Beginner bot"), ("beginner", "Beginner bot 2"), ("best", "Best bot")]
    {
        assert_eq!(
            ana.post(&format!("{path}/bots"), json!({"level": level})).await.created()["name"],
            name
        );
    }
    let stranger = node.player("Rui").await;
    stranger
        .post(&format!("{path}/bots"), json!({"level": "easy"}))
        .await
        .refused(403, "not_organiser");
    ana.post(&format!("{path}/rounds"), json!({})).await.created();
    eventually("the tournament to finish", async || {
        (node.get(&path).await.ok()["status"] == "finished").then_some(())
    })
    .await;
    let games = node.get(&format!("{path}/games")).await.ok()["items"].as_array().unwrap().clone();
    assert_eq!(games.len(), 6);
    for game in games.iter().filter(|game| game["seats"][0]["bot"] == "best") {
        assert_eq!(game["result"], json!({"winners": [0], "forfeit": false}));
    }

    let board = json!({"name": "Boards", "game": "slimetrail", "rounds": 1, "play": "board"});
    let board = ana.post("/tournaments", board).await.created();
    let path = format!("/tournaments/{}/bots", text(&board["id"]));
    ana.post(&path, json!({"level": "easy"})).await.refused(422, "invalid_entrant");
}
