//! Ratings, kept up by consuming the results in order.

pub mod queries;
mod systems;

use std::collections::HashMap;

use serde_json::json;
use sqlx::PgConnection;

use systems::Rating;

use crate::app::App;
use crate::db::Promptly;
use crate::games::Kind;
use crate::ids::PlayerId;
use crate::json::to_text;
use crate::problem::Result;

const BATCH: i64 = 500;

#[derive(sqlx::FromRow)]
struct RatedResult {
    entry: i64,
    game: Kind,
    seats: Vec<PlayerId>,
    /// Each seat's place.
    ranks: Vec<i16>,
}

/// Counts every rated result that is not counted yet. The cursor moves in the same transaction as
/// the ratings, so each result counts once, whichever node runs this and whenever it dies.
pub async fn catch_up(app: &App) -> Result<()> {
    let sql =
        "SELECT coalesce((SELECT max(entry) FROM results WHERE ranks IS NOT NULL) > entry, false)
               FROM result_cursors WHERE consumer = 'ratings'";
    while sqlx::query_scalar(sql).fetch_one(&app.db.pool).promptly().await? {
        let mut transaction = app.db.begin().await?;
        count_batch(&mut transaction).promptly().await?;
        transaction.commit().promptly().await?;
    }
    Ok(())
}

async fn count_batch(connection: &mut PgConnection) -> sqlx::Result<()> {
    let sql = "SELECT entry FROM result_cursors WHERE consumer = 'ratings' FOR UPDATE";
    let cursor: i64 = sqlx::query_scalar(sql).fetch_one(&mut *connection).await?;
    let sql =
        "SELECT * FROM results WHERE ranks IS NOT NULL AND entry > $1 ORDER BY entry LIMIT $2";
    let results: Vec<RatedResult> =
        sqlx::query_as(sql).bind(cursor).bind(BATCH).fetch_all(&mut *connection).await?;
    let Some(last) = results.last() else { return Ok(()) };

    let players: Vec<_> = results.iter().flat_map(|result| result.seats.iter().copied()).collect();
    let query = sqlx::query_as("SELECT * FROM ratings WHERE player_id = ANY($1)").bind(players);
    let stored: Vec<Rating> = query.fetch_all(&mut *connection).await?;
    let mut ratings: HashMap<(PlayerId, Kind), Rating> =
        stored.into_iter().map(|rating| ((rating.player_id, rating.game), rating)).collect();

    let mut changes = Vec::new();
    for result in &results {
        let rating_of = |&player: &PlayerId| {
            ratings
                .get(&(player, result.game))
                .copied()
                .unwrap_or_else(|| Rating::initial(player, result.game))
        };
        let before: Vec<_> = result.seats.iter().map(rating_of).collect();
        for (old, new) in before.iter().zip(systems::rate(&before, &result.ranks)) {
            changes.push(json!({
                "player_id": new.player_id, "game": new.game, "entry": result.entry,
                "rating": new.rating, "deviation": new.deviation, "change": new.rating - old.rating,
            }));
            ratings.insert((new.player_id, new.game), new);
        }
    }

    let sql = "WITH changes AS (
                   INSERT INTO rating_changes SELECT * FROM jsonb_populate_recordset(NULL::rating_changes, $1::jsonb)
               ), rated AS (
                   INSERT INTO ratings SELECT * FROM jsonb_populate_recordset(NULL::ratings, $2::jsonb)
                   ON CONFLICT (player_id, game) DO UPDATE
                   SET (rating, deviation, volatility, score, wins, draws, losses) = (
                       excluded.rating, excluded.deviation, excluded.volatility, excluded.score,
                       excluded.wins, excluded.draws, excluded.losses)
               )
               UPDATE result_cursors SET entry = $3 WHERE consumer = 'ratings'";
    let ratings: Vec<_> = ratings.into_values().collect();
    sqlx::query(sql)
        .bind(to_text(&changes))
        .bind(to_text(&ratings))
        .bind(last.entry)
        .execute(connection)
        .await?;
    Ok(())
}
