//! Ratings, kept up by counting the results in order.

use model::access::Viewer;
use model::games::Kind;
use model::ratings;
use model::ratings::{RatedResult, Rating, RatingChange, Scale, Turns};
use sqlx::PgConnection;

use crate::prelude::*;

const MOST_RESULTS: i64 = 500;
/// A batch ends with the match that takes it past this many events, so that it is read in time.
const MOST_EVENTS: i64 = 100_000;

/// Makes a [`Rating`] of a row that has the columns of `ratings`.
macro_rules! rating {
    ($row:ident) => {
        Rating {
            player_id: typed($row.player_id),
            game: variant(&$row.game)?,
            rating: $row.rating,
            deviation: $row.deviation,
            volatility: $row.volatility,
            wins: $row.wins,
            draws: $row.draws,
            losses: $row.losses,
            played_at: typed($row.played_at),
        }
    };
}

/// Counts every rated result that is not counted yet. The cursor moves in the same transaction as
/// the ratings, so each result counts once, whichever node runs this and whenever it dies.
pub async fn catch_up(db: &Database) -> Result<()> {
    let is_behind = || {
        query_scalar!(
            r#"SELECT coalesce((SELECT max(entry) FROM results WHERE ranks IS NOT NULL) > entry, false) AS "is_behind!"
           FROM result_cursors WHERE consumer = 'ratings'"#
        )
    };
    while is_behind().fetch_one(&db.pool).with_deadline().await? {
        let mut transaction = db.begin().await?;
        count_batch(&mut transaction).await?;
        transaction.commit().with_deadline().await?;
    }
    Ok(())
}

async fn count_batch(transaction: &mut PgConnection) -> Result<()> {
    let cursor =
        query_scalar!("SELECT entry FROM result_cursors WHERE consumer = 'ratings' FOR UPDATE");
    let cursor = cursor.fetch_one(&mut *transaction).with_deadline().await?;
    let results = results_after(transaction, cursor).await?;
    let Some(last) = results.last() else { return Ok(()) };
    let players: Vec<_> = results.iter().flat_map(|result| result.seats.iter().copied()).collect();
    let (ratings, history) = ratings::count(&results, read(&mut *transaction, &players).await?);
    let query = query!(
        "WITH changes AS (
             INSERT INTO rating_changes
             SELECT * FROM jsonb_populate_recordset(NULL::rating_changes, $1::text::jsonb)
         ), rated AS (
             INSERT INTO ratings SELECT * FROM jsonb_populate_recordset(NULL::ratings, $2::text::jsonb)
             ON CONFLICT (player_id, game) DO UPDATE
             SET (rating, deviation, volatility, played_at, wins, draws, losses) = (
                 excluded.rating, excluded.deviation, excluded.volatility, excluded.played_at,
                 excluded.wins, excluded.draws, excluded.losses)
         )
         UPDATE result_cursors SET entry = $3 WHERE consumer = 'ratings'",
        to_text(&history), to_text(&ratings), last.entry,
    );
    query.execute(&mut *transaction).with_deadline().await.map(drop)
}

/// An event's text is matched as the server writes it, since parsing each as JSON costs several
/// times as much.
async fn results_after(transaction: &mut PgConnection, cursor: i64) -> Result<Vec<RatedResult>> {
    let query = query! {
        r#"WITH next AS (
               SELECT *, (SELECT max(version) FROM events e WHERE e.match_id = r.match_id) AS events
               FROM results r WHERE ranks IS NOT NULL AND entry > $1 ORDER BY entry LIMIT $2
           ), batch AS (
               SELECT *, sum(events) OVER (ORDER BY entry) - events AS events_before FROM next
           )
           SELECT entry, game, seats, ranks AS "ranks!", finished_at, moved AS "moved!", forced AS "forced!"
           FROM batch, LATERAL (
               SELECT coalesce(array_agg(DISTINCT seat) FILTER (WHERE NOT forced), '{}') AS moved,
                      coalesce(array_agg(DISTINCT seat) FILTER (WHERE forced), '{}') AS forced
               FROM (SELECT split_part(split_part(body, ',', 2), ':', 2)::integer AS seat,
                            body LIKE '%,"forced":true}' AS forced
                     FROM events
                     WHERE match_id = batch.match_id AND body LIKE '{"type":"move","seat":%') moves
           ) turns
           WHERE events_before < $3 ORDER BY entry"#,
        cursor, MOST_RESULTS, MOST_EVENTS,
    };
    let results =
        query.fetch_all(&mut *transaction).with_deadline().await?.into_iter().map(|row| {
            Ok(RatedResult {
                entry: row.entry,
                game: variant(&row.game)?,
                seats: typed(row.seats),
                ranks: row.ranks,
                finished_at: typed(row.finished_at),
                turns: Turns { moved: row.moved, forced: row.forced },
            })
        });
    results.collect()
}

async fn read(connection: impl sqlx::PgExecutor<'_>, players: &[PlayerId]) -> Result<Vec<Rating>> {
    let query = query!(
        "SELECT * FROM ratings WHERE player_id = ANY($1) ORDER BY game DESC",
        &players.sql()
    );
    let rows = query.fetch_all(connection).with_deadline().await?;
    rows.into_iter().map(|row| Ok(rating!(row))).collect()
}

pub async fn of_player(db: &Database, player: PlayerId) -> Result<Vec<Rating>> {
    read(&db.pool, &[player]).await
}

/// Newest first.
pub async fn history(
    db: &Database,
    viewer: Viewer,
    (player, game): (PlayerId, Kind),
    before: Option<i64>,
    limit: usize,
) -> Result<Vec<RatingChange>> {
    let query = query! {
        "SELECT entry, CASE WHEN listed OR $3 = ANY(seats) THEN match_id END AS match_id,
                finished_at, rating, deviation, change
         FROM rating_changes c JOIN results USING (entry)
         WHERE player_id = $1 AND c.game = $2 AND entry < $4 ORDER BY entry DESC LIMIT $5",
        player.sql(), game.sql(), viewer.player.sql(), before.unwrap_or(i64::MAX),
        limit as i64,
    };
    let query = query.map(|row| RatingChange {
        entry: row.entry,
        r#match: typed(row.match_id),
        at: typed(row.finished_at),
        rating: row.rating,
        deviation: row.deviation,
        change: row.change,
    });
    query.fetch_all(&db.pool).with_deadline().await
}

/// With their names, in the order of [`Rating::score`] at this moment. Pupils are left out.
pub async fn leaders(
    db: &Database,
    game: Kind,
    now: Time,
    skip: i64,
    limit: usize,
) -> Result<Vec<(String, Rating)>> {
    let scale = Scale::of(game);
    let query = query! {
        r#"SELECT name AS "name!", ratings.* FROM ratings JOIN players ON players.id = player_id
           WHERE game = $1 AND name IS NOT NULL AND entered_in IS NULL AND NOT is_banned
           ORDER BY rating - $2 * least($3, sqrt(deviation * deviation
                        + $4 * greatest(0, date_part('day', $5 - played_at)))) DESC, player_id
           OFFSET $6 LIMIT $7"#,
        game.sql(), scale.margin, scale.first_deviation, scale.variance_per_day, now.sql(), skip,
        limit as i64,
    };
    let rows = query.fetch_all(&db.pool).with_deadline().await?;
    rows.into_iter().map(|row| Ok((row.name, rating!(row)))).collect()
}
