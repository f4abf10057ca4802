//! Tournaments as release 0.1.0 stored them must open in every later release, and give the same
//! answers. If this fails, change the code: the fixture stands for data that people already have.

use serde_json::json;

use crate::fixture::Fixture;
use crate::support::Node;

const FIXTURE: Fixture = Fixture {
    last_migration: 6,
    rows: include_str!("fixtures/0.1.0/rows.sql"),
    answers: include_str!("fixtures/0.1.0/answers.jsonl"),
};
/// The organiser's, whose hash is among the rows.
const TOKEN: &str = "ew_fixture";
/// An entrant's, likewise.
const CODE: &str = "2222-3333-4444-5555";

#[tokio::test]
async fn stored_tournaments_replay_to_the_same_answers() {
    let server = Node::start(&FIXTURE.load().await).await;
    FIXTURE.check_answers(&server.with_token(TOKEN)).await;
    assert_eq!(server.post("/sign-in", json!({"code": CODE})).await.created()["name"], "Inês");
}
