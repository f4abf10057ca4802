//! The server's search helps nobody in a rated or tournament game.

use serde_json::{Value, json};

use crate::support::{Answer, Client, Database, Node, Player, server};
use crate::text;

const OPENING: [&str; 3] = ["d5", "c4", "c3"];

#[track_caller]
fn refused(answer: Answer) {
    answer.refused(403, "analysis_in_play");
}

async fn analyse(node: &Client, rules: Value, cells: &[&str]) -> Answer {
    let moves: Vec<_> = cells.iter().map(|cell| json!({"to": cell})).collect();
    node.post("/analysis", json!({"game": "slimetrail", "rules": rules, "moves": moves})).await
}

async fn walk(id: &str, players: &[Player], cells: &[&str]) {
    for (cell, player) in cells.iter().zip(players.iter().cycle()) {
        player.go(id, cell).await.ok();
    }
}

/// A paired tournament of these players and bots, and its first match.
async fn tournament_game(node: &Client, players: &[&Player], bots: &[&str]) -> String {
    let organiser = node.player("Organiser").await;
    let request =
        json!({"name": "Open", "game": "slimetrail", "rounds": 1, "visibility": "unlisted"});
    let event = organiser.post("/tournaments", request).await.created();
    let path = |rest| format!("/tournaments/{}/{rest}", text(&event["id"]));
    for player in players {
        player.post(&path("join"), json!({})).await.ok();
    }
    for level in bots {
        organiser.post(&path("bots"), json!({"level": level})).await.created();
    }
    let round = organiser.post(&path("rounds"), json!({})).await.created();
    text(&round["tables"][0]["matches"][0]).into()
}

#[tokio::test]
async fn the_position_of_a_rated_game_is_refused_in_every_disguise_on_every_node() {
    let db = Database::create().await;
    let (one, other) = tokio::join!(Node::start(&db), Node::start(&db));
    let (id, players) = one.started(json!({"game": "slimetrail", "rated": true})).await;
    let of_match = async |id: &str, rest: &str| other.get(&format!("/matches/{id}/{rest}")).await;
    refused(of_match(&id, "analysis").await);
    walk(&id, &players, &OPENING[..2]).await;
    analyse(&other, json!({}), &OPENING[..2]).await.ok();
    players[0].go(&id, OPENING[2]).await.ok();
    refused(of_match(&id, "analysis?version=1").await);

    refused(analyse(&other, json!({}), &OPENING).await);
    refused(analyse(&other, json!({}), &["e4", "d3", "c3"]).await);
    refused(analyse(&other, json!({"variant": "rastros"}), &OPENING).await);
    refused(analyse(&other, json!({}), &["d5", "c4", "c3", "b3"]).await);
    // Turned half round, so that Blue stands in for Red.
    refused(analyse(&other, json!({"start": "e5", "slime": ["c3", "d3", "e4"]}), &[]).await);
    let board = other.get(&format!("/matches/{id}/board")).await.ok();
    let renamed = json!({
        "board": {"type": "graph", "edges": board["edges"]},
        "start": "c3", "slime": ["e5", "d5", "c4"], "goals": [["g7"], ["a1"]],
    });
    let renamed = renamed.to_string().replace("\"c", "\"x").replace("\"a", "\"z");
    refused(analyse(&other, serde_json::from_str(&renamed).unwrap(), &[]).await);

    let eva = [other.player("Eva").await];
    let copy = eva[0].create(json!({"game": "slimetrail", "seat": "all"})).await;
    walk(&copy, &eva, &OPENING).await;
    refused(of_match(&copy, "analysis").await);
    walk(&copy, &eva, &["b3", "b2", "a1"]).await;
    refused(of_match(&copy, "analysis?version=4").await);
    refused(of_match(&copy, "review").await);

    // The same cells with the other player to move are another position, as is another opening.
    analyse(&other, json!({"start": "c3", "slime": ["e5", "d5", "c4"]}), &[]).await.ok();
    analyse(&other, json!({}), &["d5", "c4", "b3"]).await.ok();
    players[1].go(&id, "d3").await.ok();
    analyse(&other, json!({}), &OPENING).await.ok();
    players[0].act(&id, "resign").await.ok();
    analyse(&other, json!({}), &["d5", "c4", "c3", "d3"]).await.ok();
    of_match(&id, "analysis?version=5").await.ok();
    assert_eq!(db.count("SELECT count(*) FROM games_in_play").await, 0);
}

#[tokio::test]
async fn no_bot_starts_from_the_position_of_a_rated_game() {
    let node = server().await;
    let (id, players) = node.started(json!({"game": "slimetrail", "rated": true})).await;
    walk(&id, &players, &OPENING).await;
    let rules = json!({"start": "c3", "slime": ["e5", "d5", "c4"], "goals": [["g7"], ["a1"]]});
    let (eva, mut request) =
        (node.player("Eva").await, json!({"game": "slimetrail", "rules": rules}));
    let lobby = eva.post("/matches", request.clone()).await.created();
    let best = json!({"level": "best"});
    refused(eva.post(&format!("/matches/{}/bots", text(&lobby["id"])), best.clone()).await);
    request["bots"] = json!(["best"]);
    refused(eva.post("/matches", request).await);

    let request = json!({"name": "Open", "game": "slimetrail", "rounds": 1, "rules": rules});
    let event = eva.post("/tournaments", request).await.created();
    let path = |rest| format!("/tournaments/{}/{rest}", text(&event["id"]));
    for _ in 0..2 {
        eva.post(&path("bots"), best.clone()).await.created();
    }
    refused(eva.post(&path("rounds"), json!({})).await);
    players[1].act(&id, "resign").await.ok();
    eva.post(&path("rounds"), json!({})).await.created();
}

#[tokio::test]
async fn an_entrant_in_play_enters_no_bot_in_a_tournament_of_her_own() {
    let node = server().await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    tournament_game(&node, &[&ana, &rui], &[]).await;
    let request = json!({"name": "Mine", "game": "slimetrail", "rounds": 1});
    let event = ana.post("/tournaments", request).await.created();
    let path = format!("/tournaments/{}/bots", text(&event["id"]));
    refused(ana.post(&path, json!({"level": "best"})).await);
}

#[tokio::test]
async fn a_graphomic_position_is_refused_with_its_seats_in_any_order() {
    let node = server().await;
    let rules = json!({"players": 4});
    let (id, players) =
        node.started(json!({"game": "graphomic", "rules": rules, "rated": true})).await;
    let adapt =
        |(from, to, delta)| json!({"type": "adapt", "from": from, "to": to, "delta": delta});
    let edges = [(0, 1, 1), (1, 2, 1), (3, 0, -1)];
    for (player, edge) in players.iter().zip(edges) {
        player.play(&id, adapt(edge)).await.ok();
    }
    let ask = async |edges: [_; 3]| {
        let request = json!({"game": "graphomic", "rules": rules, "moves": edges.map(adapt)});
        node.post("/analysis", request).await
    };
    refused(ask(edges).await);
    refused(ask([(0, 3, -1), (3, 2, 1), (2, 1, 1)]).await);
    ask([(0, 1, 1), (1, 2, 1), (0, 3, -1)]).await.ok();
}

#[tokio::test]
async fn an_abandoned_game_does_not_close_its_position_for_good() {
    let node = server().await;
    let (id, players) = node.started(json!({"game": "slimetrail", "rated": true})).await;
    walk(&id, &players, &OPENING).await;
    node.db.pass_time(8 * 24 * 3_600_000).await;
    analyse(&node, json!({}), &OPENING).await.ok();
    refused(node.get(&format!("/matches/{id}/analysis")).await);
}

#[tokio::test]
async fn an_entrant_in_play_gets_no_analysis_and_no_bot() {
    let node = server().await;
    let (ana, rui, eva) =
        (node.player("Ana").await, node.player("Rui").await, node.player("Eva").await);
    let against_bot = json!({"game": "slimetrail", "bots": ["best"]});
    let (waiting, finished) =
        (ana.create(against_bot.clone()).await, ana.create(against_bot.clone()).await);
    ana.act(&finished, "resign").await.ok();
    let hosted = eva.create(json!({"game": "slimetrail", "seat": "none", "bots": ["best"]})).await;
    let own_event = tournament_game(&node, &[&ana], &["best"]).await;
    ana.get(&format!("/matches/{own_event}/hint")).await.refused(403, "no_hints");
    ana.go(&own_event, "d4").await.ok();
    ana.act(&own_event, "take-back").await.refused(403, "no_take_backs");
    let id = tournament_game(&node, &[&ana, &rui], &[]).await;

    refused(node.get(&format!("/matches/{id}/analysis")).await);
    refused(analyse(&ana, json!({}), &[]).await);
    refused(ana.get(&format!("/matches/{finished}/review")).await);
    refused(ana.get(&format!("/matches/{waiting}/hint")).await);
    refused(ana.post("/matches", against_bot).await);
    refused(ana.act(&finished, "rematch").await);
    refused(ana.act(&hosted, "join").await);
    refused(ana.go(&waiting, "d4").await);
    refused(ana.go(&own_event, "a1").await);
    let lobby = ana.create(json!({"game": "slimetrail"})).await;
    refused(ana.post(&format!("/matches/{lobby}/bots"), json!({"level": "easy"})).await);
    let mut socket = ana.socket("").await;
    socket.send(json!({"type": "move", "match": waiting, "move": {"to": "d4"}})).await;
    assert_eq!(socket.next_of("error").await["code"], "analysis_in_play");
    analyse(&eva, json!({}), &[]).await.ok();

    ana.go(&id, "d4").await.ok();
    for game in [&id, &own_event] {
        ana.act(game, "resign").await.ok();
    }
    ana.go(&waiting, "d4").await.ok();
    analyse(&ana, json!({}), &[]).await.ok();
}
