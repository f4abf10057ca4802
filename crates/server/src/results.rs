//! The feed of finished matches and of tournaments' results.

use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::db::Promptly;
use crate::games::{Kind, Outcome};
use crate::ids::{MatchId, PlayerId, TournamentId};
use crate::matches::PlayerView;
use crate::problem::{Code, Problem, Result};
use crate::time::Time;

#[derive(Serialize, ToSchema)]
pub struct ResultEntry {
    /// Rises in commit order.
    entry: i64,
    /// Null for a game on a board, a forfeit or a correction.
    #[schema(required)]
    r#match: Option<MatchId>,
    game: Kind,
    seats: Vec<PlayerView>,
    /// With no match, the reason is `entered` or `forfeit`.
    result: Outcome,
    rated: bool,
    finished_at: Time,
    #[serde(flatten)]
    venue: Venue,
}

/// Present for a tournament's game.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct Venue {
    #[sqlx(rename = "tournament_id")]
    tournament: Option<TournamentId>,
    /// The event, if the tournament is one of its groups or its final.
    #[sqlx(rename = "parent_id")]
    parent: Option<TournamentId>,
    round: Option<i32>,
    #[sqlx(rename = "table_number")]
    table: Option<i32>,
    /// The entry that this one corrects.
    supersedes: Option<i64>,
    /// In a draw, the seats that take no share.
    #[sqlx(rename = "seats_out")]
    out: Option<Vec<i32>>,
}

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(flatten)]
    place: Cursor,
    match_id: Option<MatchId>,
    game: Kind,
    seats: Vec<PlayerId>,
    winners: Vec<i16>,
    reason: String,
    ranks: Option<Vec<i16>>,
    finished_at: Time,
    #[sqlx(flatten)]
    venue: Venue,
}

/// A place in the feed: an entry, and the random mark that tells it from an entry that took its
/// number after a restore. It is written as one number, which rises with the entry and which
/// JavaScript can hold. An entry's bare number is a cursor too.
#[derive(Clone, Copy, Default, sqlx::FromRow)]
pub struct Cursor {
    entry: i64,
    mark: Option<i32>,
}

impl Cursor {
    const FIRST_MARKED: i64 = 1_000_000_000_000_000;
    const MARKS: i64 = 1_000_000;

    pub fn from_number(number: i64) -> Self {
        match number - Self::FIRST_MARKED {
            ..0 => Self { entry: number, mark: None },
            rest => Self { entry: rest / Self::MARKS, mark: Some((rest % Self::MARKS) as i32) },
        }
    }

    pub fn number(self) -> i64 {
        let marked = |mark| Self::FIRST_MARKED + self.entry * Self::MARKS + i64::from(mark);
        self.mark.map_or(self.entry, marked)
    }
}

#[derive(Clone, Copy)]
pub enum Scope {
    /// The public results, and those of this player's own matches and tournaments.
    VisibleTo(Option<PlayerId>),
    /// With those of its groups and final. Knowing the id is enough.
    Tournament(TournamentId),
}

const VISIBLE: &str = "
    SELECT * FROM results LEFT JOIN tournament_results t USING (entry)
    WHERE entry > $1 AND entry <= $2 AND (listed OR $4 = ANY(seats) OR EXISTS (
        SELECT FROM tournament_members m
        WHERE player_id = $4 AND m.tournament_id IN (t.tournament_id, t.parent_id) AND organises))
    ORDER BY entry LIMIT $3";

const OF_TOURNAMENT: &str = "
    SELECT * FROM results JOIN tournament_results USING (entry)
    WHERE entry > $1 AND entry <= $2 AND (tournament_id = $4 OR parent_id = $4)
    ORDER BY entry LIMIT $3";

/// The results after a cursor, and the cursor to go on from.
pub async fn page(
    app: &App,
    scope: Scope,
    after: Cursor,
    limit: usize,
) -> Result<(Vec<ResultEntry>, Cursor)> {
    // Knowing the end lets the cursor pass the results out of scope, so that no poll reads them twice.
    let sql = "(SELECT entry, mark FROM results WHERE entry = $1) UNION ALL
               (SELECT entry, mark FROM results ORDER BY entry DESC LIMIT 1)";
    let known: Vec<Cursor> =
        sqlx::query_as(sql).bind(after.entry).fetch_all(&app.db.pool).promptly().await?;
    let last = known.iter().copied().max_by_key(|it| it.entry).unwrap_or_default();
    let is_in_feed = match after.mark {
        Some(_) => known.iter().any(|it| it.number() == after.number()),
        None => after.entry <= last.entry,
    };
    if !is_in_feed {
        return Err(Code::CursorAhead.because(
            "the feed has no such entry, as happens when the database is restored; \
             read on from an earlier cursor, or from the start",
        ));
    }
    let range = |sql| sqlx::query_as(sql).bind(after.entry).bind(last.entry).bind(limit as i64);
    let query = match scope {
        Scope::VisibleTo(caller) => range(VISIBLE).bind(caller),
        Scope::Tournament(id) => range(OF_TOURNAMENT).bind(id),
    };
    let rows: Vec<Row> = query.fetch_all(&app.db.pool).promptly().await?;
    let next = rows.get(limit - 1).map_or(last, |row| row.place);
    Ok((with_names(app, rows).await?, next))
}

pub async fn entry(app: &App, entry: i64) -> Result<ResultEntry> {
    let sql = "SELECT * FROM results LEFT JOIN tournament_results USING (entry) WHERE entry = $1";
    let rows = sqlx::query_as(sql).bind(entry).fetch_all(&app.db.pool).promptly().await?;
    with_names(app, rows).await?.pop().ok_or_else(|| Problem::internal("a result is missing"))
}

async fn with_names(app: &App, rows: Vec<Row>) -> Result<Vec<ResultEntry>> {
    let players = rows.iter().flat_map(|row| row.seats.iter().copied());
    let names = app.identities.names(players.collect()).await?;
    let entries = rows.into_iter().map(|row| ResultEntry {
        entry: row.place.entry,
        r#match: row.match_id,
        game: row.game,
        seats: row.seats.iter().map(|&player| names.player(player)).collect(),
        result: Outcome {
            winners: row.winners.iter().map(|&seat| seat as usize).collect(),
            reason: row.reason,
        },
        rated: row.ranks.is_some(),
        finished_at: row.finished_at,
        venue: row.venue,
    });
    Ok(entries.collect())
}
