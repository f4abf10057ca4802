//! Who is likely to win a position that has not been solved.
//!
//! On a large board, games are won by sealing off the opponent's goal, and hardly ever by running
//! to one's own. So what counts is how hard each goal is to seal, and not how near it is.

use super::arena::Arena;
use super::cells::Cells;
use super::node::{MOVER, Node, WAITER};

/// These weights are logarithms of odds. `docs/solver.md` says how they were fitted.
const BY_SCORING_CELLS: [f32; 4] = [-8.0, -3.4, -0.75, 0.0];
const PER_CELL_OF_PASSAGE: f32 = 0.36;
/// A wider passage is no safer.
const WIDE: u32 = 4;

/// The mover's chance of winning, from 0 to 1. The node must have been reduced.
pub(super) fn chance<const N: usize>(node: &Node<N>, arena: &Arena<N>) -> f32 {
    let safety = |scoring: Cells<N>| {
        BY_SCORING_CELLS[scoring.len().min(3) as usize]
            + PER_CELL_OF_PASSAGE * narrowest_passage(node, arena, scoring) as f32
    };
    1.0 / (1.0 + (safety(node.scoring[WAITER]) - safety(node.scoring[MOVER])).exp())
}

/// Rings spread from the scoring cells until one is beside the token. This is the size of the
/// smallest, not counting the first, which is small around any corner.
fn narrowest_passage<const N: usize>(node: &Node<N>, arena: &Arena<N>, scoring: Cells<N>) -> u32 {
    let (mut ring, mut unseen, mut narrowest) = (scoring, node.open - scoring, WIDE);
    while !ring.is_empty() && !ring.meets(arena.neighbours[node.token]) {
        let is_first = ring == scoring;
        ring = arena.around(ring) & unseen;
        unseen -= ring;
        if !is_first {
            narrowest = narrowest.min(ring.len());
        }
    }
    narrowest
}
