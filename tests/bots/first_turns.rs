//! A person gets to act before bots can end a game of Graphomic.

use serde_json::{Value, json};

use crate::support::{Client, eventually, server};
use crate::{finished, text};

/// The match once the bots have done all that they can.
async fn left_to(node: &Client, id: &str, seat: usize) -> Value {
    let game = eventually("the bots to move", async || {
        let game = node.look(id).await;
        (game["to_move"] == json!([seat]) || game["status"] == "finished").then_some(game)
    });
    let game = game.await;
    assert_eq!((&game["status"], &game["state"]["phase"]), (&json!("playing"), &json!(1)));
    game
}

#[tokio::test]
async fn a_bot_that_could_win_at_once_waits_for_her_first_move() {
    let node = server().await;
    let ana = node.player("Ana").await;
    // With two players the first move wins.
    for order in ["free", "seats"] {
        let request =
            json!({"game": "graphomic", "rules": {"players": 2, "order": order}, "seat": 1});
        let by_lobby = ana.create(request.clone()).await;
        ana.post(&format!("/matches/{by_lobby}/bots"), json!({"level": "beginner"})).await.ok();
        left_to(&node, &by_lobby, 1).await;

        let mut request = request;
        request["bots"] = json!(["best"]);
        let id = ana.create(request).await;
        left_to(&node, &id, 1).await;
        ana.act(&id, "resign").await.ok();
    }

    let rules = json!({"players": 2, "order": "seats"});
    let id = ana.create(json!({"game": "graphomic", "rules": rules, "bots": ["best"]})).await;
    ana.play(&id, json!({"type": "pass"})).await.ok();
    assert_eq!(finished(&node, &id).await["result"]["winners"], json!([1]));
    let rematch = ana.act(&id, "rematch").await.created();
    left_to(&node, text(&rematch["id"]), 1).await;
}
