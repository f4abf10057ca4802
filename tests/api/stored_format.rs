//! A database as a release left it must open in every later one, and give the same answers.
//! If this fails, change the code: the fixture stands for data that people already have.

use serde_json::json;

use crate::common::{list, text};
use crate::fixture::Fixture;
use crate::support::Node;

const FIXTURE: Fixture = Fixture {
    last_migration: 4,
    rows: include_str!("fixtures/0.1.0/rows.sql"),
    answers: include_str!("fixtures/0.1.0/answers.jsonl"),
};
/// Ana's, whose hash is among the rows.
const TOKEN: &str = "ew_fixture";

#[tokio::test]
async fn stored_matches_replay_to_the_same_documents() {
    let server = Node::start(&FIXTURE.load().await).await;
    let ana = server.with_token(TOKEN);
    FIXTURE.check_answers(&ana).await;

    let playing = ana.get("/matches?status=playing").await.ok();
    let [unfinished] = list(&playing["items"]) else { panic!("{playing}") };
    let moves = format!("/matches/{}/moves", text(&unfinished["id"]));
    let moved = ana.post(&moves, json!({"move": {"to": "b2"}})).await.ok();
    assert_eq!(moved["state"]["slime"], json!(["e5", "d4", "c3"]));
}

#[tokio::test]
async fn shared_rules_and_checkpoints_open_to_the_same_documents() {
    let fixture = Fixture {
        last_migration: 15,
        rows: include_str!("fixtures/0.3.0/rows.sql"),
        answers: include_str!("fixtures/0.3.0/answers.jsonl"),
    };
    let server = Node::start(&fixture.load().await).await;
    fixture.check_answers(&server.with_token(TOKEN)).await;
}

#[tokio::test]
async fn proposals_and_fixed_phases_open_to_the_same_documents() {
    let fixture = Fixture {
        last_migration: 18,
        rows: include_str!("fixtures/0.4.0/rows.sql"),
        answers: include_str!("fixtures/0.4.0/answers.jsonl"),
    };
    let server = Node::start(&fixture.load().await).await;
    fixture.check_answers(&server.with_token(TOKEN)).await;
}
