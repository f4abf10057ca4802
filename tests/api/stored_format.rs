//! A database as release 0.1.0 left it must open in every later release, and give the same answers.
//! If this fails, change the code: the fixture stands for data that people already have.

use serde_json::{Value, json};

use crate::common::{assert_includes, list, text};
use crate::support::{Database, Node};

const ROWS: &str = include_str!("fixtures/0.1.0/rows.sql");
/// One request a line, with its answer. One with a `key` is the retry of a stored request.
const ANSWERS: &str = include_str!("fixtures/0.1.0/answers.jsonl");
const LAST_MIGRATION: i64 = 4;
/// Ana's, whose hash is among the rows.
const TOKEN: &str = "ew_fixture";

#[tokio::test]
async fn stored_matches_replay_to_the_same_documents() {
    let db = Database::create().await;
    let migrations = sqlx::migrate!("../../migrations");
    migrations.run_to(LAST_MIGRATION, &mut db.connect().await).await.unwrap();
    db.execute(ROWS).await;
    let server = Node::start(&db).await;
    let ana = server.with_token(TOKEN);

    for line in ANSWERS.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let path = text(&expected["path"]);
        let answer = match expected["key"].as_str() {
            Some(key) => ana.post_with_key(path, key, expected["body"].clone()).await,
            None => ana.get(path).await,
        };
        assert_includes(&answer.json(), &expected["answer"]);
    }

    let playing = ana.get("/matches?status=playing").await.ok();
    let [unfinished] = list(&playing["items"]) else { panic!("{playing}") };
    let moves = format!("/matches/{}/moves", text(&unfinished["id"]));
    let moved = ana.post(&moves, json!({"move": {"to": "b2"}})).await.ok();
    assert_eq!(moved["state"]["slime"], json!(["e5", "d4", "c3"]));
}
