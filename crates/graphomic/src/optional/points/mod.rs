//! `points`: firing pulses for points, and winning on them instead of on paths.

pub(crate) mod flood;
mod tree;

use crate::error::require;
use crate::position::Position;
use crate::{Effect, Firing, Move, MoveError, OptionalRule, Outcome, Points, Reason};

pub(crate) fn win(position: &Position, rule: &Points) -> Option<Outcome> {
    // Only a vote can put several past the target at once, since an action changes one score.
    let is_reached = position.contenders().any(|seat| position.seats[seat].points >= rule.target);
    is_reached.then(|| Outcome::without_witnesses(leaders(position), Reason::Points))
}

/// Who has the highest score: nobody, if the rule is off.
pub(crate) fn leaders(position: &Position) -> Vec<usize> {
    if position.rules.points.is_none() {
        return Vec::new();
    }
    let highest = position.contenders().map(|seat| position.seats[seat].points).max();
    position.contenders().filter(|&seat| Some(position.seats[seat].points) == highest).collect()
}

pub(crate) fn legal_moves(position: &Position, seat: usize) -> Vec<Move> {
    let Some(rule) = position.rules.points.filter(|_| !position.seats[seat].this_phase.fired)
    else {
        return Vec::new();
    };
    let firings = position.graphs.iter().enumerate().map(|(index, graph)| Move::Fire {
        graph: index,
        edges: (rule.firing == Firing::Tree).then(|| tree::best_traversal(graph, seat)),
    });
    firings.collect()
}

pub(crate) fn fire(
    position: &mut Position,
    seat: usize,
    graph: usize,
    edges: Option<&[[usize; 2]]>,
) -> Result<Vec<Effect>, MoveError> {
    let rule =
        position.rules.points.ok_or(MoveError::OptionalRuleOff { rule: OptionalRule::Points })?;
    require!(!position.seats[seat].this_phase.fired, MoveError::AlreadyFired);
    let graph = position.graphs.get(graph)?;
    let (points, endless) = match rule.firing {
        Firing::Flood => {
            require!(edges.is_none(), MoveError::FloodTakesNoEdges);
            let score = flood::score(graph, seat);
            (score.unwrap_or(flood::ENDLESS_SCORE), score.is_none())
        }
        Firing::Tree => (tree::score(graph, seat, edges)?, false),
    };

    let player = &mut position.seats[seat];
    player.points += points;
    player.this_phase.fired = true;
    player.this_phase.moves_used += 1;
    Ok(vec![Effect::Fired { seat, points, endless }])
}
