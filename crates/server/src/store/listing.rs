//! Finds matches by status, game and player, newest first.

use sqlx::PgPool;

use super::Tip;
use crate::db::Promptly;
use crate::games::Kind;
use crate::ids::{MatchId, PlayerId};
use crate::matches::Status;
use crate::problem::Result;
use crate::time::Time;

/// Keeps a backlog within a query's deadline.
const RESULTS_PER_BATCH: i64 = 2_000;

#[derive(Clone, Copy, Default)]
pub struct Filter {
    pub status: Option<Status>,
    pub game: Option<Kind>,
    pub player: Option<PlayerId>,
    /// Whoever asks for their own matches gets the unlisted ones too.
    pub caller: Option<PlayerId>,
    pub created_from: Option<Time>,
    /// Only ids below this one.
    pub before: Option<MatchId>,
}

// Each status and game is one short scan of an index, so the cost does not grow with the tables.
// The one-element array keeps the status in the ordering. Otherwise, once nearly all matches are
// finished, the planner walks the primary key, and reads it all to find that none is open.

const LISTED: &str = "
    SELECT found.id FROM unnest($1::text[]) s (status), unnest($2::text[]) g (game), LATERAL (
        SELECT id FROM matches m
        WHERE m.listed AND m.status = ANY(ARRAY[s.status]) AND m.game = g.game AND id >= $3 AND id < $4
        ORDER BY m.status DESC, id DESC LIMIT $5
    ) found ORDER BY id DESC LIMIT $5";

const OF_PLAYER: &str = "
    SELECT found.match_id FROM unnest($1::text[]) s (status), unnest($2::text[]) g (game), LATERAL (
        SELECT match_id FROM participants p
        WHERE p.player_id = $6 AND p.status = s.status AND p.game = g.game
          AND match_id >= $3 AND match_id < $4 AND (listed OR $7)
        ORDER BY match_id DESC LIMIT $5
    ) found ORDER BY match_id DESC LIMIT $5";

/// Moves the matches that have finished to their place in the lists. Doing that for many at once
/// costs a fraction of doing it in each one's last commit.
pub async fn file_results(pool: &PgPool) -> Result<()> {
    let batch = || sqlx::query_scalar("SELECT file_results($1)").bind(RESULTS_PER_BATCH);
    while batch().fetch_one(pool).promptly().await? {}
    Ok(())
}

pub async fn find(pool: &PgPool, filter: Filter, limit: usize) -> Result<Vec<MatchId>> {
    if matches!(filter.status, Some(Status::Playing | Status::Finished)) {
        file_results(pool).await?;
    }
    let mut query = sqlx::query_scalar(if filter.player.is_some() { OF_PLAYER } else { LISTED })
        .bind(filter.status.map_or(Status::ALL.to_vec(), |status| vec![status]))
        .bind(filter.game.map_or(Kind::ALL.to_vec(), |game| vec![game]))
        .bind(MatchId::boundary(filter.created_from.unwrap_or_default()))
        .bind(filter.before.unwrap_or(MatchId::LAST))
        .bind(limit as i64);
    if let Some(player) = filter.player {
        query = query.bind(player).bind(filter.caller == Some(player));
    }
    query.fetch_all(pool).promptly().await
}

/// The players' open and running matches, and those that are over from the id `over_from` on.
pub async fn current(
    pool: &PgPool,
    players: &[PlayerId],
    over_from: Option<MatchId>,
) -> Result<Vec<(PlayerId, MatchId, Status)>> {
    file_results(pool).await?;
    let sql = "SELECT player_id, match_id, status FROM participants
               WHERE player_id = ANY($1) AND status IN ('open', 'playing')
               UNION ALL
               SELECT player_id, match_id, status FROM participants
               WHERE player_id = ANY($1) AND status IN ('finished', 'aborted')
                 AND game = ANY($2) AND match_id >= $3";
    let query = sqlx::query_as(sql).bind(players).bind(Kind::ALL);
    query.bind(over_from.unwrap_or(MatchId::LAST)).fetch_all(pool).promptly().await
}

/// The newest public lobbies, each with its last event.
pub async fn lobbies(pool: &PgPool, limit: usize) -> Result<Vec<(MatchId, Tip)>> {
    let sql = "SELECT id, version, at FROM unnest($1::uuid[]) found (id), LATERAL (
                   SELECT version, at FROM events WHERE match_id = id ORDER BY version DESC LIMIT 1
               ) last";
    let ids = find(pool, Filter { status: Some(Status::Open), ..Filter::default() }, limit).await?;
    let rows: Vec<(MatchId, i32, Time)> =
        sqlx::query_as(sql).bind(ids).fetch_all(pool).promptly().await?;
    Ok(rows
        .into_iter()
        .map(|(id, version, at)| (id, Tip { version: version as u32, at }))
        .collect())
}
