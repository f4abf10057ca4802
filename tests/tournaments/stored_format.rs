//! Tournaments as a release stored them must open in every later one, and give the same
//! answers. If this fails, change the code: the fixture stands for data that people already have.

use serde_json::json;

use crate::fixture::Fixture;
use crate::helpers::{column, ids, list, text};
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

#[tokio::test]
async fn a_stored_round_robin_keeps_its_buchholz_and_its_quitters_games() {
    let fixture = Fixture {
        last_migration: 16,
        rows: include_str!("fixtures/0.3.0/quitter/rows.sql"),
        answers: include_str!("fixtures/0.3.0/quitter/answers.jsonl"),
    };
    fixture.check_answers(&Node::start(&fixture.load().await).await.with_token(TOKEN)).await;
}

#[tokio::test]
async fn a_stored_championship_and_steps_that_were_taken_back_replay_to_the_same_answers() {
    let fixture = Fixture {
        last_migration: 17,
        rows: include_str!("fixtures/0.4.0/rows.sql"),
        answers: include_str!("fixtures/0.4.0/answers.jsonl"),
    };
    fixture.check_answers(&Node::start(&fixture.load().await).await.with_token(TOKEN)).await;
}

#[tokio::test]
async fn stored_invitations_and_move_clocks_replay_to_the_same_answers() {
    let fixture = Fixture {
        last_migration: 19,
        rows: include_str!("fixtures/0.4.0/invitations/rows.sql"),
        answers: include_str!("fixtures/0.4.0/invitations/answers.jsonl"),
    };
    fixture.check_answers(&Node::start(&fixture.load().await).await.with_token(TOKEN)).await;
}

#[tokio::test]
async fn games_that_were_stored_with_no_index_are_found_by_their_tournament() {
    let server = Node::start(&FIXTURE.load().await).await;
    let (organiser, mut found) = (server.with_token(TOKEN), 0);
    for event in organiser.all("/players/me/tournaments").await {
        let id = text(&event["id"]);
        let rounds = organiser.all(&format!("/tournaments/{id}/rounds")).await;
        let tables = rounds.iter().flat_map(|round| list(&round["tables"]));
        let listed = ids(&column(&organiser.all(&format!("/matches?tournament={id}")).await, "id"));
        for game in tables.flat_map(|table| ids(&table["matches"])) {
            assert!(listed.contains(&game), "{game}");
            found += 1;
        }
    }
    assert!(found > 0);
}
