//! Guesses about unsearched positions. They steer the search, and never decide a result.

use super::arena::Arena;
use super::cells::Cells;
use super::node::{MOVER, Node, WAITER};
use super::table::Numbers;

/// Efforts are estimated as logarithms, in sixteenths of a doubling. The weights were fitted to
/// node counts on square boards of 40 to 49 cells.
const DOUBLING: i32 = 16;
const BASE: i32 = 46;
const PER_OPEN_CELL: i32 = 4;
const PER_STEP_AHEAD: i32 = 2;
const PER_SCORING_CELL: i32 = 18;
/// Beyond these, more makes no difference.
const MAX_OPEN_CELLS: u32 = 56;
const MAX_STEPS: u32 = 12;
const MAX_SCORING_CELLS: u32 = 4;

/// The number of steps to each player's nearest scoring cell.
fn distances<const N: usize>(node: &Node<N>, arena: &Arena<N>) -> [Option<u32>; 2] {
    let mut found = [None; 2];
    let (mut front, mut unseen) = (node.moves(arena), node.open);
    for steps in 1.. {
        for player in [MOVER, WAITER] {
            if found[player].is_none() && front.meets(node.scoring[player]) {
                found[player] = Some(steps);
            }
        }
        if front == Cells::EMPTY || found.iter().all(Option::is_some) {
            break;
        }
        unseen -= front;
        front = arena.around(front) & unseen;
    }
    found
}

/// How much better the mover stands.
pub(super) fn lead<const N: usize>(node: &Node<N>, arena: &Arena<N>) -> i32 {
    let far = node.open.len() + 1;
    let [mine, theirs] = distances(node, arena).map(|steps| steps.unwrap_or(far) as i32);
    theirs - mine
}

pub(super) fn numbers<const N: usize>(node: &Node<N>, arena: &Arena<N>) -> Numbers {
    let size = BASE + PER_OPEN_CELL * node.open.len().min(MAX_OPEN_CELLS) as i32;
    let steps =
        distances(node, arena).map(|steps| steps.unwrap_or(MAX_STEPS).min(MAX_STEPS) as i32);
    let scoring = node.scoring.map(|cells| cells.len().min(MAX_SCORING_CELLS) as i32);
    let advantage = PER_STEP_AHEAD * (steps[WAITER] - steps[MOVER])
        + PER_SCORING_CELL * (scoring[MOVER] - scoring[WAITER]);
    let choice = logarithm(node.moves(arena).len().min(8));
    Numbers {
        win: power(size - advantage - choice / 2),
        loss: power(size + advantage + choice),
        work: 0,
    }
}

/// Both curves are straight between doublings, so that every platform gets the same numbers.
fn logarithm(number: u32) -> i32 {
    let doublings = number.max(1).ilog2();
    DOUBLING * (doublings as i32 - 1) + ((DOUBLING * number as i32) >> doublings)
}

fn power(logarithm: i32) -> u32 {
    let logarithm = logarithm.clamp(0, 22 * DOUBLING);
    (((DOUBLING + logarithm % DOUBLING) << (logarithm / DOUBLING)) / DOUBLING) as u32
}
