//! Only a named constraint means that another writer came first. Breaking any other is a fault.

use serde_json::json;

use crate::common::*;
use crate::support::{Database, Node, eventually};

fn faults_logged(node: &Node) -> usize {
    node.log().matches("internal error").count()
}

#[tokio::test]
async fn a_move_that_breaks_a_constraint_fails_once_and_alone() {
    let node = Node::start(&Database::create().await).await;
    let ((id, blue, _), (other, other_blue, _)) = (duel(&node).await, duel(&node).await);
    node.db
        .execute("ALTER TABLE events ADD CONSTRAINT no_d4 CHECK (body NOT LIKE '%\"d4\"%')")
        .await;

    let (refused, stored) = tokio::join!(blue.go(&id, "d4"), other_blue.go(&other, "e4"));
    refused.refused(500, "internal");
    stored.ok();
    assert_eq!(faults_logged(&node), 1);
    assert!(node.log().contains("no_d4"));
    assert_eq!(node.metric("edgewise_conflicts_total").await, 0.0);
    blue.go(&id, "e4").await.ok();
}

#[tokio::test]
async fn a_timeout_that_breaks_a_constraint_does_not_spin() {
    let node = Node::start(&Database::create().await).await;
    let clocked = json!({"game": "slimetrail", "clock": {"initial_ms": 60_000}});
    let (id, _) = node.started(clocked).await;
    node.db
        .execute("ALTER TABLE results ADD CONSTRAINT no_timeouts CHECK (reason <> 'timeout')")
        .await;
    node.db.pass_time(61_000).await;

    eventually("the fault", async || (faults_logged(&node) > 0).then_some(())).await;
    node.get(&format!("/matches/{id}")).await.refused(500, "internal");
    assert_eq!(node.metric("edgewise_conflicts_total").await, 0.0);

    node.db.execute("ALTER TABLE results DROP CONSTRAINT no_timeouts").await;
    assert_eq!(node.look(&id).await["result"]["reason"], "timeout");
}

#[tokio::test]
async fn every_raced_constraint_is_in_the_schema() {
    let node = Node::start(&Database::create().await).await;
    for name in store::RACED_CONSTRAINTS {
        let sql = format!(
            "SELECT (SELECT count(*) FROM pg_indexes WHERE indexname = '{name}' AND indexdef LIKE '%UNIQUE%')
                  + (SELECT count(*) FROM pg_proc WHERE prosrc LIKE '%CONSTRAINT = ''{name}''%')"
        );
        assert_eq!(node.db.count(&sql).await, 1, "{name}");
    }
}
