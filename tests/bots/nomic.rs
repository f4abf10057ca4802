//! Built-in opponents in a nomic.

use serde_json::json;

use crate::support::{eventually, server};
use crate::text;

#[tokio::test]
async fn bots_vote_on_a_persons_proposal_in_a_tournament_game() {
    let node = server().await;
    let ana = node.player("Ana").await;
    let rules = json!({"nomic": {}, "order": "seats", "points": {}});
    let request = json!({"name": "Club", "game": "graphomic", "rules": rules, "rounds": 1});
    let event = ana.post("/tournaments", request).await.created();
    let path = |end| format!("/tournaments/{}/{end}", text(&event["id"]));
    ana.post(&path("join"), json!({})).await.ok();
    for _ in 0..2 {
        ana.post(&path("bots"), json!({"level": "easy"})).await.created();
    }
    let round = ana.post(&path("rounds"), json!({})).await.created();
    let id = text(&round["tables"][0]["matches"][0]);

    let her_turn = async || {
        eventually("her turn", async || {
            let game = ana.look(id).await;
            let seat = game["to_move"][0].as_u64()? as usize;
            (game["seats"][seat]["id"] == ana.id).then_some(game)
        })
        .await
    };
    her_turn().await;
    let changes = json!({"max_phases": 101});
    ana.play(id, json!({"type": "propose", "changes": changes})).await.ok();
    ana.play(id, json!({"type": "pass"})).await.ok();
    let game = her_turn().await;
    let open = game["state"]["proposals"].as_array().unwrap();
    let hers = open.iter().find(|proposal| proposal["changes"] == changes).unwrap();
    assert!(hers["votes"].as_array().unwrap().iter().all(|vote| vote.is_boolean()), "{hers}");
}
