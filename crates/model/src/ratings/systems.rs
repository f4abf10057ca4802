//! The arithmetic: Glicko-2 for Slimetrail, and Weng-Lin for Graphomic's tables and shared wins.

use std::cmp::Ordering;

use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};

use super::places::Places;
use crate::games::Kind;
use crate::ids::PlayerId;
use crate::time::{DAY, Time};

/// The figures of one game's ratings.
pub struct Scale {
    first_rating: f64,
    /// A newcomer's, and the most that absence brings.
    pub first_deviation: f64,
    /// A smaller one would all but freeze the rating.
    least_deviation: f64,
    /// What each whole day away adds to the square of the deviation.
    pub variance_per_day: f64,
    /// How many deviations the score lies below the rating.
    pub margin: f64,
}

impl Scale {
    pub fn of(game: Kind) -> Self {
        match game {
            Kind::Slimetrail => Self {
                first_rating: 1_500.0,
                first_deviation: 350.0,
                least_deviation: 60.0,
                variance_per_day: 64.0,
                margin: 2.0,
            },
            Kind::Graphomic => Self {
                first_rating: 25.0,
                first_deviation: 25.0 / 3.0,
                least_deviation: 2.0,
                variance_per_day: 0.04,
                margin: 3.0,
            },
        }
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Rating {
    pub player_id: PlayerId,
    pub game: Kind,
    pub rating: f64,
    pub deviation: f64,
    /// Glicko-2 only.
    pub volatility: Option<f64>,
    pub wins: i32,
    pub draws: i32,
    pub losses: i32,
    pub played_at: Time,
}

impl Rating {
    pub fn initial(player_id: PlayerId, game: Kind, now: Time) -> Self {
        let scale = Scale::of(game);
        Self {
            player_id,
            game,
            rating: scale.first_rating,
            deviation: scale.first_deviation,
            volatility: None,
            wins: 0,
            draws: 0,
            losses: 0,
            played_at: now,
        }
    }

    /// With the deviation widened by the time since the last match.
    pub fn at(self, now: Time) -> Self {
        let (scale, days_away) = (Scale::of(self.game), (now - self.played_at).max(0) / DAY);
        let variance = self.deviation.powi(2) + scale.variance_per_day * days_away as f64;
        Self { deviation: variance.sqrt().min(scale.first_deviation), played_at: now, ..self }
    }

    pub fn score(&self) -> f64 {
        self.rating - Scale::of(self.game).margin * self.deviation
    }

    /// After a match between these two alone.
    fn against(self, other: &Self, outcome: Outcomes) -> Self {
        match self.game {
            Kind::Slimetrail => {
                let glicko = |&Self { rating, deviation, volatility, .. }| Glicko2Rating {
                    rating,
                    deviation,
                    volatility: volatility.unwrap_or(Glicko2Rating::new().volatility),
                };
                let (Glicko2Rating { rating, deviation, volatility }, _) =
                    glicko2(&glicko(&self), &glicko(other), &outcome, &Glicko2Config::new());
                Self { rating, deviation, volatility: Some(volatility), ..self }
            }
            Kind::Graphomic => {
                let [own, other] = [&self, other]
                    .map(|it| WengLinRating { rating: it.rating, uncertainty: it.deviation });
                let (after, _) = weng_lin(&own, &other, &outcome, &WengLinConfig::new());
                Self { rating: after.rating, deviation: after.uncertainty, ..self }
            }
        }
    }

    /// A loss to a far better player narrows the deviation by more than it lowers the rating, and
    /// that must not pay.
    fn keep_score_within(&mut self, highest: f64) {
        let widest_needed = (self.rating - highest) / Scale::of(self.game).margin;
        self.deviation = self.deviation.max(widest_needed);
        // Rounding can leave it a hair too high.
        while self.score() > highest {
            self.deviation = self.deviation.next_up();
        }
    }
}

/// One seat's rating after a match. It changes by the mean of what a match against each opponent
/// would do, so a table of any size weighs as one match.
pub fn rate(seat: usize, table: &[Rating], places: &Places) -> Rating {
    let (before, has_lost) = (table[seat], places.has_lost(seat));
    let (mut after, opponents) = (before, (table.len() - 1) as f64);
    for other in (0..table.len()).filter(|&other| other != seat) {
        let outcome = match places.compare(seat, other) {
            Ordering::Greater => Outcomes::LOSS,
            // A loser gains nothing from the other losers.
            _ if has_lost => continue,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::WIN,
        };
        let alone = before.against(&table[other], outcome);
        after.rating += (alone.rating - before.rating) / opponents;
        after.deviation += (alone.deviation - before.deviation) / opponents;
        after.volatility = alone.volatility;
    }
    let scale = Scale::of(before.game);
    after.deviation = after.deviation.clamp(scale.least_deviation, scale.first_deviation);
    if has_lost {
        after.keep_score_within(before.score());
        after.losses += 1;
    } else if places.has_won(seat) {
        after.wins += 1;
    } else {
        after.draws += 1;
    }
    after
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomers(game: Kind, count: usize) -> Vec<Rating> {
        vec![Rating::initial(uuid::Uuid::nil().into(), game, Time::default()); count]
    }

    fn play(table: &[Rating], ranks: &[i16]) -> Vec<Rating> {
        let places = Places::new(ranks.to_vec());
        (0..table.len()).map(|seat| rate(seat, table, &places)).collect()
    }

    #[test]
    fn a_win_at_any_table_is_worth_one_win() {
        let duel = play(&newcomers(Kind::Graphomic, 2), &[1, 2])[0];
        for seats in 3..=16 {
            let (table, mut ranks) = (newcomers(Kind::Graphomic, seats), vec![2; seats]);
            ranks[0] = 1;
            let after = play(&table, &ranks);
            assert!((after[0].score() - duel.score()).abs() < 1e-9, "{seats} seats");
            assert!(after[1..].iter().all(|loser| loser.score() < table[1].score()));
        }
    }

    #[test]
    fn no_loss_raises_a_rating_or_a_score() {
        let duels: &[&[i16]] = &[&[2, 1], &[3, 1]];
        let tables: &[&[i16]] = &[&[2, 1], &[2, 1, 3, 3, 3, 3], &[3, 2, 2], &[2, 1, 1, 2]];
        for (game, all_ranks) in [(Kind::Slimetrail, duels), (Kind::Graphomic, tables)] {
            let scale = Scale::of(game);
            for (ranks, gap) in all_ranks.iter().flat_map(|it| (-9..=9).map(move |gap| (it, gap))) {
                for deviation in [scale.least_deviation, scale.first_deviation] {
                    let mut table = newcomers(game, ranks.len());
                    table[0].rating += f64::from(gap) * scale.first_deviation / 2.0;
                    table[0].deviation = deviation;
                    let after = play(&table, ranks)[0];
                    assert!(after.rating < table[0].rating, "{ranks:?} {gap}");
                    assert!(after.score() <= table[0].score(), "{ranks:?} {gap}");
                }
            }
        }
    }

    #[test]
    fn a_veteran_s_rating_still_moves() {
        for (game, seats, least_gain) in [(Kind::Slimetrail, 2, 100.0), (Kind::Graphomic, 9, 3.0)] {
            let mut table = newcomers(game, seats);
            (0..2_000).for_each(|_| table = play(&table, &vec![2; seats]));
            assert_eq!(table[0].deviation, Scale::of(game).least_deviation);
            let (before, mut ranks) = (table[0].rating, vec![2; seats]);
            ranks[0] = 1;
            (0..20).for_each(|_| table = play(&table, &ranks));
            assert!(table[0].rating - before > least_gain, "{}", table[0].rating - before);
        }
    }
}
