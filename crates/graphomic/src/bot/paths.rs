//! How far a seat is from a win by paths.

use super::need::{Need, moves_left};
use crate::Game;
use crate::graph::EntitySet;
use crate::limits::MAX_GRAPHS;
use crate::optional::own_edges;

/// The cost put on an opponent that the seat cannot link to without help.
const OUT_OF_REACH: i32 = 4;

pub(super) fn need(game: &Game, seat: usize) -> Need {
    let (moves, allowance) = (adaptations_needed(game, seat), game.allowance(seat));
    let next_turn = match moves_left(game, seat) {
        0 => allowance,
        left => left,
    };
    Need {
        phases: f64::from(moves) / allowance as f64,
        is_within_a_turn: moves as usize <= next_turn,
    }
}

/// Making one edge positive, from where the seat already has a positive path.
struct Link {
    graph: usize,
    /// What it brings within reach, and how many missing opponents are among that.
    beyond: EntitySet,
    gain: i32,
    cost: i32,
}

/// A greedy cover: takes the link with the most opponents per adaptation, until none is missing.
fn adaptations_needed(game: &Game, seat: usize) -> i32 {
    let mut reached = [EntitySet::EMPTY; MAX_GRAPHS];
    for (reached, graph) in reached.iter_mut().zip(game.position.graphs.iter()) {
        *reached = graph.positively_reachable(seat).with(seat);
    }
    let (mut missing, mut total) = (game.missing_paths(seat), 0);
    while missing != EntitySet::EMPTY {
        let Some(link) = best_link(game, seat, &reached, missing) else {
            return total + OUT_OF_REACH * missing.len() as i32;
        };
        total += link.cost;
        missing = missing - link.beyond;
        reached[link.graph] |= link.beyond;
    }
    total
}

fn best_link(game: &Game, seat: usize, reached: &[EntitySet], missing: EntitySet) -> Option<Link> {
    let mut best: Option<Link> = None;
    for (index, graph) in game.position.graphs.iter().enumerate() {
        for to in 0..graph.matrix().size() {
            let beyond = graph.positively_reachable(to).with(to);
            let gain = (beyond & missing).len() as i32;
            let beats_best = |cost| best.as_ref().is_none_or(|it| gain * it.cost > it.gain * cost);
            if gain == 0 || !beats_best(1) {
                continue;
            }
            let cost = (reached[index].into_iter())
                .filter(|&from| own_edges::allows(game.rules(), seat, from, to))
                .map(|from| (1 - graph.matrix().weight(from, to)).max(1))
                .min();
            if let Some(cost) = cost.filter(|&cost| beats_best(cost)) {
                best = Some(Link { graph: index, beyond, gain, cost });
            }
        }
    }
    best
}
