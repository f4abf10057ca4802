//! What is looked up about matches without reading their logs, and their timers.

use model::matches::Receipt;

use crate::prelude::*;

pub async fn with_join_code(db: &Database, code: &str) -> Result<Option<MatchId>> {
    query_scalar!("SELECT id FROM matches WHERE join_code = $1", code)
        .fetch_optional(&db.pool)
        .with_deadline()
        .await
        .map(typed)
}

pub async fn join_code(db: &Database, id: MatchId) -> Result<Option<String>> {
    query_scalar!("SELECT join_code FROM matches WHERE id = $1", id.sql())
        .fetch_one(&db.pool)
        .with_deadline()
        .await
}

/// Each with its creator.
pub async fn open_lobbies_of(
    db: &Database,
    creators: &[PlayerId],
) -> Result<Vec<(PlayerId, MatchId)>> {
    let query = query!(
        r#"SELECT creator AS "creator!", id FROM matches WHERE creator = ANY($1) AND status = 'open'"#,
        &creators.sql()
    );
    query.map(|row| (typed(row.creator), typed(row.id))).fetch_all(&db.pool).with_deadline().await
}

pub async fn count_running(db: &Database) -> Result<i64> {
    crate::listing::file_results(db).await?;
    let query =
        query_scalar!(r#"SELECT count(*) AS "count!" FROM matches WHERE status = 'playing'"#);
    query.fetch_one(&db.pool).with_deadline().await
}

/// What a player has created that is not over.
pub struct Unfinished {
    pub lobbies: i64,
    /// Lobbies too.
    pub matches: i64,
    pub rules_bytes: i64,
}

/// A match that has just finished still counts, until [`crate::listing::file_results`] has run.
pub async fn unfinished_by(db: &Database, creator: PlayerId) -> Result<Unfinished> {
    let query = sqlx::query_as! {
        Unfinished,
        r#"SELECT count(*) FILTER (WHERE status = 'open') AS "lobbies!", count(*) AS "matches!",
                  coalesce(sum(rules_bytes), 0) AS "rules_bytes!"
           FROM matches WHERE creator = $1 AND status IN ('open', 'playing')"#,
        creator.sql(),
    };
    query.fetch_one(&db.pool).with_deadline().await
}

/// Whether the match, or the first in its chain of rematches, had a join code.
pub async fn began_with_code(db: &Database, id: MatchId) -> Result<bool> {
    let query = query_scalar!(
        r#"WITH RECURSIVE chain AS (
               SELECT rematch_of, join_code FROM matches WHERE id = $1
               UNION ALL SELECT m.rematch_of, m.join_code FROM chain JOIN matches m ON m.id = chain.rematch_of)
           SELECT EXISTS (SELECT FROM chain WHERE join_code IS NOT NULL) AS "any!""#,
        id.sql()
    );
    query.fetch_one(&db.pool).with_deadline().await
}

/// The one that was not aborted.
pub async fn rematch_of(db: &Database, original: MatchId) -> Result<Option<MatchId>> {
    let query = query_scalar!(
        "SELECT id FROM matches WHERE rematch_of = $1 AND status <> 'aborted'",
        original.sql()
    );
    query.fetch_optional(&db.pool).with_deadline().await.map(typed)
}

/// Those of the matches whose rematch is being played or has a result, each with that rematch.
pub async fn started_rematches(
    db: &Database,
    originals: &[MatchId],
) -> Result<Vec<(MatchId, MatchId)>> {
    let query = query!(
        r#"SELECT rematch_of AS "original!", id FROM matches
           WHERE rematch_of = ANY($1) AND status <> 'aborted' AND status <> 'open'"#,
        &originals.sql()
    );
    query.map(|row| (typed(row.original), typed(row.id))).fetch_all(&db.pool).with_deadline().await
}

/// The rematch that a request with this receipt accepted, and the version that this led to.
pub async fn accepted_rematch(
    db: &Database,
    original: MatchId,
    receipt: Receipt,
) -> Result<Option<(MatchId, u32)>> {
    let query = query! {
        r#"SELECT id, version AS "version!" FROM matches, find_receipt(id, $2) WHERE rematch_of = $1"#,
        original.sql(), receipt.key,
    };
    query
        .map(|row| (typed(row.id), row.version as u32))
        .fetch_optional(&db.pool)
        .with_deadline()
        .await
}

/// Takes timers that are due, and makes them due again at `until` in case this node fails.
pub async fn claim_timers(
    db: &Database,
    now: Time,
    until: Time,
    most: usize,
) -> Result<Vec<MatchId>> {
    let query = query_scalar! {
        "UPDATE timers SET due_at = $2 WHERE match_id = ANY(ARRAY(
             SELECT match_id FROM timers WHERE due_at <= $1
             ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED))
         RETURNING match_id",
        now.sql(), until.sql(), most as i64,
    };
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}
