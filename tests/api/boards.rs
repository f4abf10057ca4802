//! A Slimetrail board laid out before any match is played on it.

use serde_json::json;

use crate::support::server;

#[tokio::test]
async fn a_board_alone_gets_its_matchs_geometry_or_its_refusal() {
    let server = server().await;
    let board = json!({"type": "graph", "edges": [["a", "b"], ["b", "c"], ["c", "d"], ["d", "b"]]});
    let rules = json!({"board": board, "start": "b", "goals": [["d"], ["a"]]});
    let id = server.player("Ana").await.create(json!({"game": "slimetrail", "rules": rules})).await;
    let played_on = server.get(&format!("/matches/{id}/board")).await.ok();
    assert_eq!(server.post("/boards", board).await.ok(), played_on);

    let split = json!({"type": "graph", "edges": [["a", "b"], ["c", "d"]]});
    let refusal = server.post("/boards", split).await;
    refusal.refused(422, "invalid_rules");
    assert_eq!(refusal.json()["params"]["key"], "board.edges");
}
