//! Voting and proposing, by what a change of the rules would do to each seat's chances.

use rand::seq::SliceRandom;

use super::Random;
use super::judge::{Judge, final_worth};
use crate::optional::{nomic, power_debuff};
use crate::{Changes, Game, Move};

/// A chance of winning that moves by less than this counts as unchanged.
const NEGLIGIBLE: f64 = 0.002;
/// The gain in its chance of winning for which a bot makes a proposal.
const WORTH_PROPOSING: f64 = 0.01;

/// A vote that the seat has yet to cast, or else a proposal that is worth making.
pub(super) fn choose(game: &Game, seat: usize, random: &mut Random) -> Option<Move> {
    if game.rules().nomic.is_none() || power_debuff::is_owed(&game.position, seat) {
        return None;
    }
    if let Some(proposal) = nomic::awaiting_vote(&game.position, seat).next() {
        let now = chances(game, &Changes::default(), proposal.closes_after);
        let then = chances(game, &proposal.changes, proposal.closes_after);
        let in_favour = favours(game, now[seat], then[seat]);
        return Some(Move::Vote { proposal: proposal.number, in_favour });
    }
    best_proposal(game, seat, random).map(|changes| Move::Propose { changes: Box::new(changes) })
}

/// The change that gains the seat most, of those that enough players would vote for.
fn best_proposal(game: &Game, seat: usize, random: &mut Random) -> Option<Changes> {
    let (position, closes_after) = (&game.position, game.phase() + 1);
    let needed = nomic::votes_needed(position)?;
    let mut menu = nomic::simple_proposals(position, seat);
    menu.retain(|changes| position.agenda.open.iter().all(|open| open.changes != *changes));
    menu.shuffle(random);
    let now = chances(game, &Changes::default(), closes_after);
    let with_gain = |changes: Changes| {
        let then = chances(game, &changes, closes_after);
        let votes = position.contenders().filter(|&it| favours(game, now[it], then[it])).count();
        let gain = then[seat] - now[seat];
        (gain > WORTH_PROPOSING && votes >= needed).then_some((changes, gain))
    };
    let best = menu.into_iter().filter_map(with_gain).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(changes, _)| changes)
}

/// Where a change does nothing to its chance yet, only a seat that is ahead has cause to fear it.
fn favours(game: &Game, now: f64, then: f64) -> bool {
    let fair_share = 1.0 / game.position.contenders().count() as f64;
    if (then - now).abs() > NEGLIGIBLE { then > now } else { now <= fair_share + NEGLIGIBLE }
}

/// Each seat's chance of winning, if the changes passed at the end of that phase and the graphs
/// were as they are now.
fn chances(game: &Game, changes: &Changes, closes_after: u32) -> Vec<f64> {
    let mut then = game.clone();
    then.position.phase = closes_after.min(game.rules().max_phases);
    if closes_after <= game.rules().max_phases {
        nomic::enact(&mut then.position, changes);
    }
    let is_last_phase = then.phase() == then.rules().max_phases;
    if let Some(outcome) = then.win().or_else(|| is_last_phase.then(|| then.at_phase_limit())) {
        // A win that is voted to everyone beats nobody, and only cuts the game short.
        let is_for_all =
            !is_last_phase && outcome.winners.len() == then.position.contenders().count();
        let worth = |seat| if is_for_all { 0.0 } else { final_worth(&then, &outcome, seat) };
        return (0..game.players()).map(worth).collect();
    }
    then.renew_turns();
    // Worths under different rules compare only as shares: a rule that helps all alike helps nobody.
    let worths = Judge::new(&then, true).worths(&then);
    let total: f64 = then.position.contenders().map(|seat| worths[seat]).sum();
    worths.iter().map(|worth| worth / total).collect()
}
