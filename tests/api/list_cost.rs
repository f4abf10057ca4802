//! A list reads the rows that it returns, however many others are stored.

use serde_json::json;

use crate::common::text;
use crate::support::{Database, eventually, server};

#[tokio::test]
async fn a_list_does_not_read_the_matches_that_it_leaves_out() {
    let mut node = server().await;
    node.db
        .execute(
            "INSERT INTO matches (id, game, status, listed)
             SELECT lpad(to_hex(n), 32, '0')::uuid, 'slimetrail', 'finished', true
             FROM generate_series(1, 20000) n;
             ANALYZE matches",
        )
        .await;
    for query in ["status=open", "game=graphomic", "status=aborted&game=slimetrail"] {
        assert!(node.all(&format!("/matches?limit=10&{query}")).await.is_empty());
    }

    // A connection reports what it has read when it ends.
    node.kill().await;
    let total = |column| {
        format!("SELECT sum({column})::bigint FROM pg_stat_user_indexes WHERE relname = 'matches'")
    };
    let all_scanned = async || (node.db.count(&total("idx_scan")).await >= 7).then_some(());
    eventually("the scans to be counted", all_scanned).await;
    assert!(node.db.count(&total("idx_tup_read")).await < 100);
}

#[tokio::test]
async fn a_tournaments_list_does_not_read_the_games_of_others() {
    let mut node = server().await;
    let request =
        json!({"name": "Open", "game": "slimetrail", "rounds": 1, "visibility": "public"});
    let event = node.player("Ana").await.post("/tournaments", request).await.created();
    node.db
        .execute(
            "INSERT INTO matches (id, game, status, listed, tournament_id, parent_id)
             SELECT gen_random_uuid(), 'slimetrail', 'finished', true, stage, stage
             FROM generate_series(1, 20000) n, CAST(lpad(to_hex(n / 1000), 32, '0') AS uuid) stage;
             ANALYZE matches",
        )
        .await;
    assert!(
        node.all(&format!("/matches?limit=10&tournament={}", text(&event["id"]))).await.is_empty()
    );

    node.kill().await;
    let total = |column| {
        format!(
            "SELECT sum({column})::bigint FROM pg_stat_user_indexes
             WHERE indexrelname IN ('matches_by_tournament', 'matches_by_parent')"
        )
    };
    let both_scanned = async || (node.db.count(&total("idx_scan")).await >= 2).then_some(());
    eventually("the scans to be counted", both_scanned).await;
    assert!(node.db.count(&total("idx_tup_read")).await < 100);
}

#[tokio::test]
async fn filing_a_result_does_not_read_other_matches_participants() {
    let db = Database::create().await;
    // The planner is told that there are millions of results, which is when it used to go wrong.
    db.execute(
        "INSERT INTO participants SELECT gen_random_uuid(), 'finished', 'slimetrail', gen_random_uuid(), true
         FROM generate_series(1, 20000);
         INSERT INTO results (entry, match_id, game, listed, seats, winners, reason, finished_at)
         VALUES (1, gen_random_uuid(), 'slimetrail', true, ARRAY[gen_random_uuid()], '{}', 'goal', now());
         ANALYZE participants, results;
         UPDATE pg_class SET reltuples = 1e7 WHERE relname = 'results'",
    )
    .await;
    let pages = "SELECT pg_stat_get_xact_blocks_fetched('participants_pkey'::regclass) FROM file_results(10)";
    assert!((1..20).contains(&db.count(pages).await));
}
