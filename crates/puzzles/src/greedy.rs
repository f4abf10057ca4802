//! The moves that a beginner would make without looking ahead.

use crate::cell::{Cell, Cells, each, widened};
use crate::field::Field;

/// Longer than any path.
const OUT_OF_REACH: f64 = 100.0;

type Distance = fn(Field, Cell, Cell) -> f64;

/// Every way in which one might measure from a cell to a goal.
const DISTANCES: [Distance; 5] = [
    |_, from, goal| from.offsets(goal).into_iter().max().unwrap_or(0).into(),
    |_, from, goal| from.offsets(goal).into_iter().sum::<i32>().into(),
    |_, from, goal| f64::from(from.squared_distance(goal)).sqrt(),
    |field, from, goal| path(field.free, from, goal),
    // As one who forgets that the token's own cell is about to be slimed.
    |field, from, goal| path(field.free | field.token.alone(), from, goal),
];

/// The moves that are, by any distance, nearest to the mover's goal or furthest ahead in the race
/// between the two goals. Ties count.
pub(crate) fn greedy_moves(field: Field) -> Cells {
    let by_distance = DISTANCES.iter().map(|distance| {
        let own = |to| distance(field, to, field.own_goal);
        least(field, own) | least(field, |to| own(to) - distance(field, to, field.other_goal))
    });
    by_distance.fold(0, |all, moves| all | moves)
}

fn least(field: Field, cost: impl Fn(Cell) -> f64) -> Cells {
    const ROUNDING: f64 = 1e-9;
    let lowest = each(field.moves()).map(&cost).fold(f64::INFINITY, f64::min);
    each(field.moves()).filter(|&to| cost(to) < lowest + ROUNDING).map(Cell::alone).sum()
}

fn path(open: Cells, from: Cell, goal: Cell) -> f64 {
    let (mut reached, mut length) = (from.alone(), 0.0);
    while !goal.is_in(reached) {
        let further = widened(reached) & open;
        if further == reached {
            return OUT_OF_REACH;
        }
        (reached, length) = (further, length + 1.0);
    }
    length
}
