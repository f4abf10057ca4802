//! The feed of results.

use chrono::{DateTime, Utc};
use model::access::Viewer;
use model::games::Outcome;
use model::matches::Names;
use model::results::{Cursor, ResultEntry, Venue};
use uuid::Uuid;

use crate::prelude::*;

#[derive(Clone, Copy)]
pub enum Scope {
    /// The public results that have no pupil in them, and those of the viewer's own games and events.
    VisibleTo(Viewer),
    /// With those of its groups and final.
    Tournament(TournamentId),
}

/// An entry of the feed, which lacks only its players' names.
pub struct StoredResult {
    entry: i64,
    mark: Option<i32>,
    match_id: Option<Uuid>,
    game: String,
    seats: Vec<Uuid>,
    winners: Vec<i16>,
    reason: String,
    ranks: Option<Vec<i16>>,
    finished_at: DateTime<Utc>,
    tournament_id: Option<Uuid>,
    parent_id: Option<Uuid>,
    round: Option<i32>,
    table_number: Option<i32>,
    supersedes: Option<i64>,
    seats_out: Option<Vec<i32>>,
}

impl StoredResult {
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().copied().map(typed)
    }

    /// The whole event, if it is a tournament's.
    pub fn event(&self) -> Option<TournamentId> {
        typed(self.parent_id.or(self.tournament_id))
    }

    pub fn with_names(self, names: &Names) -> Result<ResultEntry> {
        Ok(ResultEntry {
            entry: self.entry,
            r#match: typed(self.match_id),
            game: variant(&self.game)?,
            seats: self.players().map(|player| names.player(player)).collect(),
            result: Outcome {
                winners: self.winners.iter().map(|&seat| seat as usize).collect(),
                reason: self.reason,
            },
            rated: self.ranks.is_some(),
            finished_at: typed(self.finished_at),
            venue: Venue {
                tournament: typed(self.tournament_id),
                parent: typed(self.parent_id),
                round: self.round,
                table: self.table_number,
                supersedes: self.supersedes,
                out: self.seats_out,
            },
        })
    }
}

/// The results after a cursor, and the cursor to go on from.
pub async fn page(
    db: &Database,
    scope: Scope,
    after: Cursor,
    limit: usize,
) -> Result<(Vec<StoredResult>, Cursor)> {
    // Knowing the end lets the cursor pass the results out of scope, so that no poll reads them twice.
    let last = end_of_feed(db, after).await?;
    let rows = match scope {
        Scope::VisibleTo(viewer) => {
            let query = sqlx::query_as! {
                StoredResult,
                r#"SELECT entry, mark, match_id, game, seats, winners, reason, ranks, finished_at,
                      tournament_id AS "tournament_id?", parent_id, round AS "round?",
                      table_number AS "table_number?", supersedes, seats_out
                   FROM results LEFT JOIN tournament_results t USING (entry)
                   WHERE entry > $1 AND entry <= $2 AND (
                       listed
                       AND (tournament_id IS NULL OR (SELECT listed FROM tournaments WHERE id = tournament_id))
                       AND NOT EXISTS (SELECT FROM players WHERE id = ANY(seats) AND entered_in IS NOT NULL)
                       OR $4 = ANY(seats) OR EXISTS (
                           SELECT FROM tournament_members m
                           WHERE player_id = $4 AND m.tournament_id IN (t.tournament_id, t.parent_id) AND organises))
                   ORDER BY entry LIMIT $3"#,
                after.entry, last.entry, limit as i64, viewer.player.sql(),
            };
            query.fetch_all(&db.pool).with_deadline().await?
        }
        Scope::Tournament(id) => {
            let query = sqlx::query_as! {
                StoredResult,
                r#"SELECT entry, mark, match_id, game, seats, winners, reason, ranks, finished_at,
                      tournament_id AS "tournament_id?", parent_id, round AS "round?",
                      table_number AS "table_number?", supersedes, seats_out
                   FROM results JOIN tournament_results USING (entry)
                   WHERE entry > $1 AND entry <= $2 AND (tournament_id = $4 OR parent_id = $4)
                   ORDER BY entry LIMIT $3"#,
                after.entry, last.entry, limit as i64, id.sql(),
            };
            query.fetch_all(&db.pool).with_deadline().await?
        }
    };
    let next = rows.get(limit - 1).map_or(last, |row| Cursor { entry: row.entry, mark: row.mark });
    Ok((rows, next))
}

/// Refuses a cursor whose place the feed no longer has.
async fn end_of_feed(db: &Database, after: Cursor) -> Result<Cursor> {
    let query = sqlx::query_as!(
        Cursor,
        r#"(SELECT entry AS "entry!", mark FROM results WHERE entry = $1) UNION ALL
           (SELECT entry, mark FROM results ORDER BY entry DESC LIMIT 1)"#,
        after.entry,
    );
    let known = query.fetch_all(&db.pool).with_deadline().await?;
    let last = known.iter().copied().max_by_key(|it| it.entry).unwrap_or_default();
    let is_in_feed = match after.mark {
        Some(_) => known.iter().any(|it| it.number() == after.number()),
        None => after.entry <= last.entry,
    };
    if is_in_feed { Ok(last) } else { Err(Refusal::CursorAhead.into()) }
}

pub async fn entry(db: &Database, entry: i64) -> Result<StoredResult> {
    let query = sqlx::query_as!(
        StoredResult,
        r#"SELECT entry, mark, match_id, game, seats, winners, reason, ranks, finished_at,
                  tournament_id AS "tournament_id?", parent_id, round AS "round?",
                  table_number AS "table_number?", supersedes, seats_out
           FROM results LEFT JOIN tournament_results USING (entry) WHERE entry = $1"#,
        entry,
    );
    query.fetch_one(&db.pool).with_deadline().await
}
