//! How far each seat is from the target score.
//!
//! A seat's income grows by about a point per adaptation. With one move a phase it must choose
//! between building and firing, and does best to build first. With more it does both at once.

use super::income::{self, Pulse};
use super::need::Need;
use crate::{Game, Points};

/// How much of a built income is counted on. Rivals can take edges away but not points, and bots
/// that count on all of it undo each other's building for ever, and never fire.
const DURABILITY: f64 = 0.25;

pub(super) fn needs(game: &Game, rule: Points) -> Vec<Need> {
    let earners = Vec::from_iter((0..game.players()).map(|seat| Earner::of(game, seat, rule)));
    // If the phase limit comes first, the race is to whatever the leader will have by then.
    let phases_left = f64::from(game.rules().max_phases - game.phase() + 1);
    let at_limit = game.position.contenders().map(|seat| earners[seat].score_after(phases_left));
    let line = at_limit.fold(f64::MIN, f64::max).min(rule.target as f64);
    let need = |earner: &Earner| Need {
        phases: earner.phases_to(line),
        is_within_a_turn: earner.after_one_turn >= rule.target as f64,
    };
    earners.iter().map(need).collect()
}

struct Earner {
    /// Its points, plus those that its adventurer and its items are about to bring.
    score: f64,
    after_one_turn: f64,
    moves: f64,
    pulse: Pulse,
    /// Points a phase that cost no move.
    free_income: f64,
    /// What an adaptation adds to the adventurer's points a phase.
    free_income_growth: Option<f64>,
}

impl Earner {
    fn of(game: &Game, seat: usize, rule: Points) -> Self {
        let pulses =
            game.position.graphs.iter().map(|graph| income::pulse(graph, seat, rule.firing));
        let pulse = pulses
            .max_by(|a, b| (a.score - a.repairs).total_cmp(&(b.score - b.repairs)))
            .unwrap_or(Pulse { score: 0.0, repairs: 0.0 });
        let ((adventure, trip), trade) = (income::adventure(game, seat), income::trade(game, seat));
        let points = game.position.seats[seat].points as f64;
        let firing = if pulse.repairs == 0.0 { pulse.score.max(0.0) } else { 0.0 };
        let arriving_home = if trip == Some(1.0) { adventure.per_phase } else { 0.0 };
        Self {
            score: points + adventure.pending + trade.pending,
            after_one_turn: points + firing + arriving_home,
            moves: game.allowance(seat) as f64,
            pulse,
            free_income: adventure.per_phase + trade.per_phase,
            free_income_growth: trip.map(|steps| 1.0 / steps),
        }
    }

    fn score_after(&self, phases: f64) -> f64 {
        let score = self.pulse.score - self.pulse.repairs;
        let fired = if self.moves > 1.0 {
            (score + (self.moves - 1.0) * phases / 2.0) * phases
        } else {
            let building = ((phases - score) / 2.0).clamp(0.0, phases);
            (score + building) * (phases - building)
        };
        self.score + self.free_income * phases + fired.max(0.0)
    }

    fn phases_to(&self, line: f64) -> f64 {
        let gap = line - self.score;
        if gap <= 0.0 {
            // Past the line the value keeps falling, so that a bigger lead still counts as better.
            return gap / (1.0 - gap);
        }
        let repairing = self.pulse.repairs / self.moves;
        let by_firing = repairing + self.phases_firing(gap);
        let by_free_income = (self.free_income_growth)
            .map(|growth| phases_to_earn(gap, self.free_income, growth * self.moves));
        by_free_income.map_or(by_firing, |phases| phases.min(by_firing))
    }

    fn phases_firing(&self, gap: f64) -> f64 {
        let income = self.pulse.score + self.free_income;
        let ideal = gap.sqrt();
        let building_first =
            DURABILITY * (ideal - income).max(0.0) / self.moves + gap / income.max(ideal);
        if self.moves > 1.0 {
            building_first.min(phases_to_earn(gap, income, self.moves - 1.0))
        } else {
            building_first
        }
    }
}

/// The time to earn `gap` from an income that rises by `growth` each phase.
fn phases_to_earn(gap: f64, income: f64, growth: f64) -> f64 {
    let last_income = (income * income + 2.0 * growth * gap).sqrt();
    // Two forms of the quadratic formula. Each avoids subtracting nearly equal numbers.
    if income > 0.0 { 2.0 * gap / (last_income + income) } else { (last_income - income) / growth }
}
