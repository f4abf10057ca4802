//! What a position is worth to each seat, judged as a race to win.
//!
//! Only arithmetic and square roots are used, which every platform rounds alike.

use super::need::{Need, moves_left};
use super::{paths, race};
use crate::{Game, Order, Outcome};

/// What delaying the rivals by a phase is worth, compared with gaining one. It is low because
/// rivals usually repair damage faster than the estimate says.
const RIVAL_DELAY_WEIGHT: f64 = 0.25;

/// The chance that a seat which can win on its next turn does.
const THREAT: f64 = 0.9;

struct Prospect {
    /// The phase, with a fraction, in which the seat would win.
    finish: f64,
    threatens: bool,
    /// Lower for a seat that acts sooner, and equal where free order leaves that open.
    queue: usize,
}

pub(super) struct Judge {
    watches_rivals: bool,
    /// The mean of the seats' `finish` when the search began.
    pace: f64,
    /// The lead, in phases, that counts as a clear one.
    clear_lead: f64,
}

impl Judge {
    pub fn new(game: &Game, watches_rivals: bool) -> Self {
        let prospects = prospects(game);
        let finishes = game.position.contenders().map(|seat| prospects[seat].finish);
        let pace = finishes.sum::<f64>() / game.position.contenders().count() as f64;
        let phases_to_go = (pace - f64::from(game.phase())).max(0.0);
        Self { watches_rivals, pace, clear_lead: 1.5 + phases_to_go / 4.0 }
    }

    /// Roughly the seat's chance of winning, from 0 to 1.
    pub fn worth(&self, game: &Game, seat: usize) -> f64 {
        match game.outcome() {
            Some(outcome) => final_worth(game, outcome, seat),
            None => self.chance(game, &prospects(game), seat),
        }
    }

    /// The worth to every seat.
    pub fn worths(&self, game: &Game) -> Vec<f64> {
        let seats = 0..game.players();
        if let Some(outcome) = game.outcome() {
            return seats.map(|seat| final_worth(game, outcome, seat)).collect();
        }
        let prospects = prospects(game);
        seats.map(|seat| self.chance(game, &prospects, seat)).collect()
    }

    fn chance(&self, game: &Game, prospects: &[Prospect], seat: usize) -> f64 {
        let own = &prospects[seat];
        let rivals = || game.rivals(seat).map(|rival| &prospects[rival]);
        let count = rivals().count() as f64;
        let first = rivals().map(|rival| rival.finish).fold(f64::INFINITY, f64::min);
        let mean = rivals().map(|rival| rival.finish).sum::<f64>() / count;
        let rival_weight = if self.watches_rivals { RIVAL_DELAY_WEIGHT } else { 0.0 };
        let lead = self.pace - own.finish + rival_weight * ((first + mean) / 2.0 - self.pace);

        // Grows like an exponential near 0, and never flattens out completely.
        let leads = lead / self.clear_lead;
        let rise = leads.abs() + (1.0 + leads * leads).sqrt();
        let odds = if leads < 0.0 { 1.0 / (rise * rise) } else { rise * rise };
        let mut chance = odds / (odds + count);
        if self.watches_rivals {
            let sooner = |it: &&Prospect| it.queue < own.queue;
            let level = || rivals().filter(|rival| rival.queue == own.queue);
            let first_up = 1.0 / (1 + level().count()) as f64;
            let level_threats = level().filter(|rival| rival.threatens).count() as f64;
            let unopposed = own.threatens && !rivals().any(|rival| sooner(&rival));
            let strike = if unopposed { THREAT * first_up } else { 0.0 };
            let struck = THREAT * first_up * level_threats;
            chance = strike + (1.0 - strike - struck) * chance;
            if rivals().filter(sooner).any(|rival| rival.threatens) {
                chance *= 1.0 - THREAT;
            }
        }
        chance
    }
}

pub(super) fn final_worth(game: &Game, outcome: &Outcome, seat: usize) -> f64 {
    match outcome.winners.len() {
        0 => 0.5 / game.position.contenders().count() as f64,
        sharing if outcome.winners.contains(&seat) => 1.0 / sharing as f64,
        _ => 0.0,
    }
}

fn prospects(game: &Game) -> Vec<Prospect> {
    let players = game.players();
    let needs = match game.rules().points {
        Some(rule) => race::needs(game, rule),
        None => (0..players).map(|seat| paths::need(game, seat)).collect(),
    };
    let prospect = |(seat, need): (usize, Need)| {
        let left = moves_left(game, seat);
        let place = if game.rules().order == Order::Seats { seat } else { 0 };
        let head_start = left as f64 / game.allowance(seat) as f64;
        let wait = f64::from(game.phase()) + place as f64 / players as f64;
        Prospect {
            finish: wait + need.phases - head_start,
            threatens: need.is_within_a_turn,
            queue: if left > 0 { place } else { players + place },
        }
    };
    needs.into_iter().enumerate().map(prospect).collect()
}
