//! What release 0.2.0 added to the stored format must open in every later release. If this fails,
//! change the code: the fixture stands for data that people already have.

use serde_json::{Value, json};

use crate::fixture::Fixture;
use crate::helpers::*;
use crate::stored_work::go_back_to_a_minute_after_the_kill;
use crate::support::{Node, eventually};

const FIXTURE: Fixture = Fixture {
    last_migration: 13,
    rows: include_str!("fixtures/0.2.0/rows.sql"),
    answers: include_str!("fixtures/0.2.0/answers.jsonl"),
};
/// What was left waiting, and the secrets whose hashes are among the rows.
const WAITING: &str = include_str!("fixtures/0.2.0/waiting.json");

#[tokio::test]
async fn stored_absences_links_and_games_in_play_still_hold() {
    let waiting: Value = serde_json::from_str(WAITING).unwrap();
    let db = FIXTURE.load().await;
    go_back_to_a_minute_after_the_kill(&db).await;
    let node = Node::start(&db).await;
    FIXTURE.check_answers(&node.with_token(text(&waiting["token"]))).await;

    let position = waiting["position_in_play"].clone();
    node.post("/analysis", position).await.refused(403, "analysis_in_play");
    node.post("/sign-in", json!({"link": waiting["used_link"]})).await.refused(404, "unknown_code");
    node.post("/sign-in", json!({"link": waiting["unused_link"]})).await.created();

    db.pass_time(11 * MINUTE).await;
    let path = text(&waiting["round_that_nobody_came_to"]);
    let result = eventually("the forfeit", async || {
        Some(node.get(path).await.ok()["tables"][0]["result"].take()).filter(Value::is_object)
    });
    assert_eq!(result.await, json!({"winners": [], "forfeit": true}));
    let result = eventually("the move limit", async || {
        let path = text(&waiting["match_in_play"]);
        Some(node.get(path).await.ok()["result"].take()).filter(Value::is_object)
    });
    assert_includes(&result.await, &json!({"winners": [0], "reason": "timeout"}));
}
