//! Profiles, rating histories and leaderboards. Each first counts any results still waiting, so
//! that a player sees the match that they have just finished.

use serde::Serialize;
use sqlx::{FromRow, Row};
use utoipa::ToSchema;

use super::catch_up;
use super::systems::{self, Scale};
use crate::app::App;
use crate::db::Promptly;
use crate::games::Kind;
use crate::ids::{MatchId, PlayerId};
use crate::players::ERASED_NAME;
use crate::problem::{Code, Result};
use crate::time::Time;

/// Glicko-2 from 1,500 for Slimetrail; Weng-Lin from 25 for Graphomic.
#[derive(Serialize, ToSchema)]
pub struct Rating {
    game: Kind,
    rating: f64,
    /// It grows with each day since the last rated match.
    deviation: f64,
    /// What leaderboards sort by: the rating less two deviations, or three for Graphomic.
    score: f64,
    wins: i32,
    draws: i32,
    losses: i32,
}

impl Rating {
    fn at(stored: systems::Rating, now: Time) -> Self {
        let current = stored.at(now);
        let systems::Rating { game, rating, deviation, wins, draws, losses, .. } = current;
        Self { game, rating, deviation, score: current.score(), wins, draws, losses }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Profile {
    id: PlayerId,
    name: String,
    erased: bool,
    created_at: Time,
    /// One for each game in which the player has a rated result.
    ratings: Vec<Rating>,
}

pub async fn profile(app: &App, id: PlayerId) -> Result<Profile> {
    let query = sqlx::query_as("SELECT name, created_at FROM players WHERE id = $1").bind(id);
    let found: Option<(Option<String>, Time)> =
        query.fetch_optional(&app.db.pool).promptly().await?;
    let (name, created_at) = found
        .ok_or_else(|| Code::UnknownPlayer.because(format_args!("there is no player {id}")))?;
    catch_up(app).await?;
    let query =
        sqlx::query_as("SELECT * FROM ratings WHERE player_id = $1 ORDER BY game DESC").bind(id);
    let stored = query.fetch_all(&app.db.pool).promptly().await?;
    let ratings = stored.into_iter().map(|stored| Rating::at(stored, app.cluster.now())).collect();
    Ok(Profile {
        id,
        erased: name.is_none(),
        name: name.unwrap_or_else(|| ERASED_NAME.into()),
        created_at,
        ratings,
    })
}

#[derive(Serialize, ToSchema, FromRow)]
pub struct RatingChange {
    /// The result's place in the results feed.
    pub entry: i64,
    /// Null if the match is unlisted and the caller did not play in it.
    r#match: Option<MatchId>,
    at: Time,
    /// The rating after the match.
    rating: f64,
    deviation: f64,
    change: f64,
}

/// Newest first.
pub async fn history(
    app: &App,
    (player, game): (PlayerId, Kind),
    caller: Option<PlayerId>,
    before: Option<i64>,
    limit: usize,
) -> Result<Vec<RatingChange>> {
    profile(app, player).await?;
    let sql = "SELECT entry, CASE WHEN listed OR $3 = ANY(seats) THEN match_id END AS match,
                   finished_at AS at, rating, deviation, change
               FROM rating_changes c JOIN results USING (entry)
               WHERE player_id = $1 AND c.game = $2 AND entry < $4 ORDER BY entry DESC LIMIT $5";
    let query =
        sqlx::query_as(sql).bind(player).bind(game).bind(caller).bind(before.unwrap_or(i64::MAX));
    query.bind(limit as i64).fetch_all(&app.db.pool).promptly().await
}

#[derive(Serialize, ToSchema)]
pub struct Leader {
    pub rank: i64,
    player: PlayerId,
    name: String,
    #[serde(flatten)]
    rating: Rating,
}

pub async fn leaderboard(
    app: &App,
    game: Kind,
    after_rank: i64,
    limit: usize,
) -> Result<Vec<Leader>> {
    catch_up(app).await?;
    // The order is that of `systems::Rating::score` at this moment.
    let sql = "SELECT name, ratings.* FROM ratings JOIN players ON players.id = player_id
               WHERE game = $1 AND name IS NOT NULL
               ORDER BY rating - $2 * least($3, sqrt(deviation * deviation
                            + $4 * greatest(0, date_part('day', $5 - played_at)))) DESC, player_id
               OFFSET $6 LIMIT $7";
    let (scale, now) = (Scale::of(game), app.cluster.now());
    let query = sqlx::query(sql).bind(game).bind(scale.margin).bind(scale.first_deviation);
    let query = query.bind(scale.variance_per_day).bind(now).bind(after_rank).bind(limit as i64);
    let rows = query.fetch_all(&app.db.pool).promptly().await?;
    let leaders = rows.iter().zip(1..).map(|(row, place)| {
        let stored = systems::Rating::from_row(row)?;
        Ok(Leader {
            rank: after_rank + place,
            player: stored.player_id,
            name: row.try_get("name")?,
            rating: Rating::at(stored, now),
        })
    });
    leaders.collect()
}
