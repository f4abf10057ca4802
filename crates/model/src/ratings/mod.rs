//! Ratings, and how rated results change them.

mod places;
mod systems;
mod views;

use std::collections::HashMap;

use places::Places;
pub use places::Turns;
use serde::Serialize;
pub use systems::{Rating, Scale};
pub use views::{Leader, Profile, RatingChange, RatingView};

use crate::games::Kind;
use crate::ids::PlayerId;
use crate::time::Time;

pub struct RatedResult {
    pub entry: i64,
    pub game: Kind,
    pub seats: Vec<PlayerId>,
    /// Each seat's place.
    pub ranks: Vec<i16>,
    pub finished_at: Time,
    pub turns: Turns,
}

/// What one result did to one player's rating, as their history keeps it.
#[derive(Serialize)]
pub struct HistoryRow {
    player_id: PlayerId,
    game: Kind,
    entry: i64,
    rating: f64,
    deviation: f64,
    change: f64,
}

/// Counts results in order. Given their players' ratings, it returns the new ones and their history.
pub fn count(results: &[RatedResult], before: Vec<Rating>) -> (Vec<Rating>, Vec<HistoryRow>) {
    let mut ratings: HashMap<_, _> =
        before.into_iter().map(|rating| ((rating.player_id, rating.game), rating)).collect();
    let mut history = Vec::new();
    for result in results {
        let counted = Places::new(result.ranks.clone()).among_players(&result.turns);
        let Some((seats, places)) = counted else { continue };
        let rating_of = |seat: usize| {
            let (player, now) = (result.seats[seat], result.finished_at);
            let known = ratings.get(&(player, result.game));
            known.map_or_else(|| Rating::initial(player, result.game, now), |known| known.at(now))
        };
        let table: Vec<_> = seats.into_iter().map(rating_of).collect();
        for (seat, old) in table.iter().enumerate() {
            let new @ Rating { player_id, game, rating, deviation, .. } =
                systems::rate(seat, &table, &places);
            let (entry, change) = (result.entry, rating - old.rating);
            history.push(HistoryRow { player_id, game, entry, rating, deviation, change });
            ratings.insert((player_id, game), new);
        }
    }
    (ratings.into_values().collect(), history)
}
