//! Tournaments as release 0.1.0 stored them must open in every later release, and give the same
//! answers. If this fails, change the code: the fixture stands for data that people already have.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Database, Node};

const ROWS: &str = include_str!("fixtures/0.1.0/rows.sql");
/// One request a line, with its answer. One with a `key` is the retry of a stored request.
const ANSWERS: &str = include_str!("fixtures/0.1.0/answers.jsonl");
const LAST_MIGRATION: i64 = 6;
/// The organiser's, whose hash is among the rows.
const TOKEN: &str = "ew_fixture";
/// An entrant's, likewise.
const CODE: &str = "2222-3333-4444-5555";

#[tokio::test]
async fn stored_tournaments_replay_to_the_same_answers() {
    let db = Database::create().await;
    let migrations = sqlx::migrate!("../../migrations");
    migrations.run_to(LAST_MIGRATION, &mut db.connect().await).await.unwrap();
    db.execute(ROWS).await;
    let server = Node::start(&db).await;
    let organiser = server.with_token(TOKEN);

    let mut changes = BTreeSet::new();
    for line in ANSWERS.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let path = text(&expected["path"]);
        let answer = match expected["key"].as_str() {
            Some(key) => organiser.post_with_key(path, key, expected["body"].clone()).await,
            None => organiser.get(path).await,
        };
        assert_includes(&answer.json(), &expected["answer"]);
        if path.ends_with("/changes") {
            changes.extend(ids(&column(list(&answer.json()["items"]), "type")));
        }
    }
    assert_eq!(changes.len(), 17, "every type of change that 0.1.0 has: {changes:?}");
    assert_eq!(server.post("/sign-in", json!({"code": CODE})).await.created()["name"], "Inês");
}
