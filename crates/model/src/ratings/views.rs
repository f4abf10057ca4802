//! Ratings as clients see them: in profiles, histories and leaderboards.

use serde::Serialize;
use utoipa::ToSchema;

use super::systems;
use crate::games::Kind;
use crate::ids::{MatchId, PlayerId};
use crate::time::Time;

/// Glicko-2 from 1,500 for Slimetrail; Weng-Lin from 25 for Graphomic.
#[derive(Serialize, ToSchema)]
#[schema(as = Rating)]
pub struct RatingView {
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

impl RatingView {
    pub fn at(stored: systems::Rating, now: Time) -> Self {
        let current = stored.at(now);
        let systems::Rating { game, rating, deviation, wins, draws, losses, .. } = current;
        Self { game, rating, deviation, score: current.score(), wins, draws, losses }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    pub erased: bool,
    pub created_at: Time,
    /// One for each game in which the player has a rated result.
    pub ratings: Vec<RatingView>,
}

#[derive(Serialize, ToSchema)]
pub struct RatingChange {
    /// The result's place in the results feed.
    pub entry: i64,
    /// Null if the match is unlisted and the caller did not play in it.
    pub r#match: Option<MatchId>,
    pub at: Time,
    /// The rating after the match.
    pub rating: f64,
    pub deviation: f64,
    pub change: f64,
}

#[derive(Serialize, ToSchema)]
pub struct Leader {
    pub rank: i64,
    pub player: PlayerId,
    pub name: String,
    #[serde(flatten)]
    pub rating: RatingView,
}
