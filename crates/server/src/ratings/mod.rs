//! Ratings, kept up by consuming the results in order.

mod places;
pub mod queries;
mod systems;

use std::collections::HashMap;

use serde_json::json;
use sqlx::PgConnection;

use places::{Places, Turns};
use systems::Rating;

use crate::app::App;
use crate::db::Promptly;
use crate::games::Kind;
use crate::ids::PlayerId;
use crate::json::to_text;
use crate::problem::Result;
use crate::time::Time;

const MOST_RESULTS: i64 = 500;
/// A batch ends with the match that takes it past this many events, so that it is read in time.
const MOST_EVENTS: i64 = 100_000;

/// The next batch of results. An event's text is matched as the server writes it, since parsing
/// each as JSON costs several times as much.
const NEXT_RESULTS: &str = r#"
    WITH next AS (
        SELECT *, (SELECT max(version) FROM events e WHERE e.match_id = r.match_id) AS events
        FROM results r WHERE ranks IS NOT NULL AND entry > $1 ORDER BY entry LIMIT $2
    ), batch AS (
        SELECT *, sum(events) OVER (ORDER BY entry) - events AS events_before FROM next
    )
    SELECT * FROM batch, LATERAL (
        SELECT coalesce(array_agg(DISTINCT seat) FILTER (WHERE NOT forced), '{}') AS moved,
               coalesce(array_agg(DISTINCT seat) FILTER (WHERE forced), '{}') AS forced
        FROM (SELECT split_part(split_part(body, ',', 2), ':', 2)::integer AS seat,
                     body LIKE '%,"forced":true}' AS forced
              FROM events WHERE match_id = batch.match_id AND body LIKE '{"type":"move","seat":%') moves
    ) turns
    WHERE events_before < $3 ORDER BY entry"#;

#[derive(sqlx::FromRow)]
struct RatedResult {
    entry: i64,
    game: Kind,
    seats: Vec<PlayerId>,
    /// Each seat's place.
    ranks: Vec<i16>,
    finished_at: Time,
    #[sqlx(flatten)]
    turns: Turns,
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
    let query = sqlx::query_as(NEXT_RESULTS).bind(cursor).bind(MOST_RESULTS).bind(MOST_EVENTS);
    let results: Vec<RatedResult> = query.fetch_all(&mut *connection).await?;
    let Some(last) = results.last() else { return Ok(()) };

    let players: Vec<_> = results.iter().flat_map(|result| result.seats.iter().copied()).collect();
    let query = sqlx::query_as("SELECT * FROM ratings WHERE player_id = ANY($1)").bind(players);
    let stored: Vec<Rating> = query.fetch_all(&mut *connection).await?;
    let mut ratings: HashMap<(PlayerId, Kind), Rating> =
        stored.into_iter().map(|rating| ((rating.player_id, rating.game), rating)).collect();

    let mut changes = Vec::new();
    for result in &results {
        let counted = Places::new(result.ranks.clone()).among_players(&result.turns);
        let Some((seats, places)) = counted else { continue };
        let rating_of = |seat: usize| {
            let (player, now) = (result.seats[seat], result.finished_at);
            let known = ratings.get(&(player, result.game));
            known.map_or_else(|| Rating::initial(player, result.game, now), |known| known.at(now))
        };
        let table: Vec<_> = seats.into_iter().map(rating_of).collect();
        for (seat, old) in table.iter().enumerate() {
            let new = systems::rate(seat, &table, &places);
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
                   SET (rating, deviation, volatility, played_at, wins, draws, losses) = (
                       excluded.rating, excluded.deviation, excluded.volatility, excluded.played_at,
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
