//! The arithmetic: Glicko-2 for Slimetrail, and Weng-Lin for Graphomic's tables and shared wins.

use std::cmp::Ordering;

use serde::Serialize;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use skillratings::{MultiTeamOutcome, Outcomes};

use crate::games::Kind;
use crate::ids::PlayerId;

/// The rank of a seat that won. In a draw nobody has it.
const WINNER: i16 = 1;
/// The rank of a seat that played to the end without winning.
const SURVIVOR: i16 = 2;

#[derive(Clone, Copy, Serialize, sqlx::FromRow)]
pub struct Rating {
    pub player_id: PlayerId,
    pub game: Kind,
    pub rating: f64,
    pub deviation: f64,
    volatility: Option<f64>,
    score: f64,
    wins: i32,
    draws: i32,
    losses: i32,
}

impl Rating {
    pub fn initial(player_id: PlayerId, game: Kind) -> Self {
        let blank = Self {
            player_id,
            game,
            rating: 0.0,
            deviation: 0.0,
            volatility: None,
            score: 0.0,
            wins: 0,
            draws: 0,
            losses: 0,
        };
        match game {
            Kind::Slimetrail => blank.with_glicko(Glicko2Rating::new()),
            Kind::Graphomic => blank.with_weng_lin(WengLinRating::new()),
        }
    }

    fn glicko(&self) -> Glicko2Rating {
        let volatility = self.volatility.unwrap_or(Glicko2Rating::new().volatility);
        Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility }
    }

    fn with_glicko(self, Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self {
            rating,
            deviation,
            volatility: Some(volatility),
            score: rating - 2.0 * deviation,
            ..self
        }
    }

    fn with_weng_lin(self, WengLinRating { rating, uncertainty }: WengLinRating) -> Self {
        Self { rating, deviation: uncertainty, score: rating - 3.0 * uncertainty, ..self }
    }
}

/// The seats' ratings after a match in which they took these ranks.
pub fn rate(seats: &[Rating], ranks: &[i16]) -> Vec<Rating> {
    let mut rated = match seats[0].game {
        Kind::Slimetrail => rate_pair(seats, ranks),
        Kind::Graphomic => rate_table(seats, ranks),
    };
    let is_draw = !ranks.contains(&WINNER);
    for (rating, &rank) in rated.iter_mut().zip(ranks) {
        match rank {
            WINNER => rating.wins += 1,
            SURVIVOR if is_draw => rating.draws += 1,
            _ => rating.losses += 1,
        }
    }
    rated
}

fn rate_pair(seats: &[Rating], ranks: &[i16]) -> Vec<Rating> {
    let outcome = match ranks[0].cmp(&ranks[1]) {
        Ordering::Less => Outcomes::WIN,
        Ordering::Equal => Outcomes::DRAW,
        Ordering::Greater => Outcomes::LOSS,
    };
    let (first, second) =
        glicko2(&seats[0].glicko(), &seats[1].glicko(), &outcome, &Glicko2Config::new());
    vec![seats[0].with_glicko(first), seats[1].with_glicko(second)]
}

fn rate_table(seats: &[Rating], ranks: &[i16]) -> Vec<Rating> {
    let teams: Vec<_> = seats
        .iter()
        .map(|seat| [WengLinRating { rating: seat.rating, uncertainty: seat.deviation }])
        .collect();
    let ranked: Vec<_> = teams
        .iter()
        .zip(ranks)
        .map(|(team, &rank)| (&team[..], MultiTeamOutcome::new(rank as usize)))
        .collect();
    let rated = weng_lin_multi_team(&ranked, &WengLinConfig::new());
    seats.iter().zip(rated).map(|(seat, team)| seat.with_weng_lin(team[0])).collect()
}
