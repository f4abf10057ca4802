//! Guesses about unsearched positions. They steer the search, and never decide a result.

use super::arena::Arena;
use super::cells::Cells;
use super::node::{MOVER, Node, WAITER};
use super::table::Numbers;

/// Efforts are estimated as logarithms, in sixteenths of a doubling. The weights were fitted to
/// node counts on square boards of 42 to 56 cells.
const DOUBLING: i32 = 16;
const BASE: i32 = 16;
const PER_TWO_OPEN_CELLS: i32 = 9;
/// For each way in to the goal that is nearer to being sealed off.
const PER_APPROACH: i32 = 7;
const PER_SCORING_CELL: i32 = 51;
const FOR_THE_MOVE: i32 = 12;
/// Play close to a goal slimes the ways in, so up close it is better to be the farther.
const PER_STEP_FARTHER: i32 = 6;

/// The number of steps from `front` to each player's nearest scoring cell, or else `limit`.
fn distances<const N: usize>(
    node: &Node<N>,
    arena: &Arena<N>,
    mut front: Cells<N>,
    limit: i32,
) -> [i32; 2] {
    let (mut found, mut unseen) = ([limit; 2], node.open);
    for steps in 0..limit {
        for player in [MOVER, WAITER] {
            if front.meets(node.scoring[player]) {
                found[player] = found[player].min(steps);
            }
        }
        if front.is_empty() || !found.contains(&limit) {
            break;
        }
        unseen -= front;
        front = arena.around(front) & unseen;
    }
    found
}

/// How many steps nearer the mover's goal is than the waiter's.
pub(super) fn lead<const N: usize>(node: &Node<N>, arena: &Arena<N>) -> i32 {
    let steps = distances(node, arena, Cells::only(node.token), arena.neighbours.len() as i32);
    steps[WAITER] - steps[MOVER]
}

pub(super) fn numbers<const N: usize>(node: &Node<N>, arena: &Arena<N>) -> Numbers {
    let count = |cells: Cells<N>, most: u32| cells.len().min(most) as i32;
    let moves = node.moves(arena);
    let steps = distances(node, arena, moves, 3);
    let scoring = node.scoring.map(|cells| count(cells, 4));
    let approaches = node.scoring.map(|cells| count((arena.around(cells) & node.open) - cells, 6));

    let size = BASE
        + PER_TWO_OPEN_CELLS * count(node.open, 56) / 2
        + PER_APPROACH * approaches[MOVER].min(approaches[WAITER]);
    let advantage = FOR_THE_MOVE
        + PER_SCORING_CELL * (scoring[MOVER] - scoring[WAITER])
        + PER_STEP_FARTHER * (steps[MOVER] - steps[WAITER]);
    let choice = logarithm(count(moves, 8));
    let (win, loss) = (size - advantage - choice / 5, size + advantage + choice * 6 / 5);
    Numbers { win: power(win), loss: power(loss), work: 0 }
}

/// Both curves are straight between doublings, so that every platform gets the same numbers.
fn logarithm(number: i32) -> i32 {
    let doublings = number.max(1).ilog2() as i32;
    DOUBLING * (doublings - 1) + ((DOUBLING * number) >> doublings)
}

fn power(logarithm: i32) -> u32 {
    let logarithm = logarithm.clamp(0, 24 * DOUBLING);
    (((DOUBLING + logarithm % DOUBLING) << (logarithm / DOUBLING)) / DOUBLING) as u32
}
