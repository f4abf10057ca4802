//! What release 0.3.0 added to the stored format must open in every later release. If this fails,
//! change the code: the fixture stands for data that people already have.

use crate::fixture::Fixture;
use crate::support::Node;

const FIXTURE: Fixture = Fixture {
    last_migration: 14,
    rows: include_str!("fixtures/0.3.0/rows.sql"),
    answers: include_str!("fixtures/0.3.0/answers.jsonl"),
};

#[tokio::test]
async fn a_stored_stall_keeps_its_reason_and_params() {
    FIXTURE.check_answers(&*Node::start(&FIXTURE.load().await).await).await;
}
