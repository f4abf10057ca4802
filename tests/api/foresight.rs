//! What the list of legal moves tells a player beside the moves.

use serde_json::json;

use crate::common::*;
use crate::support::server;

#[tokio::test]
async fn legal_moves_come_with_each_firings_score_and_the_reasons_for_what_is_missing() {
    let server = server().await;
    let items = json!([{"name": "key", "price": 5}, {"name": "map", "price": 1, "holder": 0}]);
    let start = [[[0, -2, 0], [0, 0, 0], [1, 0, 0]]];
    let rules = json!({"players": 2, "points": {}, "shop": true, "items": items, "start": start});
    let (id, _) = server.started(graphomic(rules)).await;

    let answer = server.get(&format!("/matches/{id}/legal-moves?seat=0")).await.ok();
    let edge = json!({"from": 0, "to": 1, "weight": -2, "crossings": 1, "on_cycle": false});
    let flood = json!({"move": {"type": "fire", "graph": 0}, "points": -2, "endless": false, "edges": [edge]});
    let unavailable = json!([
        {"type": "buy", "item": "key", "reason": "item_unaffordable", "params": {"price": 5, "points": 0}},
        {"type": "give", "item": "map", "reason": "no_positive_path_to_any"},
        {"type": "sell", "item": "map", "reason": "no_path_to_shop", "code": "illegal_move"},
    ]);
    assert_includes(&answer, &json!({"firings": [flood], "unavailable": unavailable}));

    let request = json!({"type": "legal_moves", "match": id, "seat": 0});
    assert_includes(&ask(&mut server.socket("").await, request).await, &answer);
}
