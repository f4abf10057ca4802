//! Reads the feed of finished matches.

use sqlx::PgPool;

use crate::db::Promptly;
use crate::games::Kind;
use crate::ids::{MatchId, PlayerId};
use crate::problem::Result;
use crate::time::Time;

#[derive(sqlx::FromRow)]
pub struct ResultRow {
    pub entry: i64,
    pub match_id: MatchId,
    pub game: Kind,
    pub seats: Vec<PlayerId>,
    pub winners: Vec<i16>,
    pub reason: String,
    /// Each seat's place, if the match was rated.
    pub ranks: Option<Vec<i16>>,
    pub finished_at: Time,
}

/// The results after a cursor that the caller may see, and the cursor to go on from.
pub async fn page(
    pool: &PgPool,
    after: i64,
    limit: usize,
    caller: Option<PlayerId>,
) -> Result<(Vec<ResultRow>, i64)> {
    // Knowing the end lets the cursor pass unlisted results, so that no poll reads them twice.
    let last: i64 = sqlx::query_scalar("SELECT coalesce(max(entry), 0) FROM results")
        .fetch_one(pool)
        .promptly()
        .await?;
    let sql =
        "SELECT * FROM results WHERE entry > $1 AND entry <= $2 AND (listed OR $3 = ANY(seats))
               ORDER BY entry LIMIT $4";
    let query = sqlx::query_as(sql).bind(after).bind(last).bind(caller).bind(limit as i64);
    let rows: Vec<ResultRow> = query.fetch_all(pool).promptly().await?;
    let next = rows.get(limit - 1).map_or(last.max(after), |row| row.entry);
    Ok((rows, next))
}
