//! Weighted directed graphs, and the questions that the rules ask of them.
//!
//! Nothing here knows about seats, phases or rules.

mod arborescence;
mod edge;
mod entity_set;
mod matrix;
mod simple_cycles;
mod sums;
mod walks;

pub(crate) use arborescence::{best_arborescence, has_one_arborescence};
pub use edge::Edge;
pub(crate) use entity_set::EntitySet;
pub(crate) use matrix::Matrix;
pub(crate) use simple_cycles::edges_on_positive_cycles;
pub(crate) use walks::Walks;

use sums::Sums;

pub(crate) const MAX_ENTITIES: usize = 32;
pub(crate) const MAX_WEIGHT: i32 = 10;

/// A matrix with its paths worked out, so that each question is a look-up.
///
/// A path has one or more edges, and may repeat them.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    matrix: Matrix,
    reachable: [EntitySet; MAX_ENTITIES],
    positively_reachable: [EntitySet; MAX_ENTITIES],
    on_positive_cycle: EntitySet,
    on_negative_cycle: EntitySet,
}

impl Graph {
    pub fn new(matrix: Matrix) -> Self {
        let highest = Sums::of_edges(&matrix).over_paths();
        let mut reachable = [EntitySet::EMPTY; MAX_ENTITIES];
        let mut positively_reachable = reachable;
        for from in 0..matrix.size() {
            reachable[from] = highest.reached_from(from);
            positively_reachable[from] = highest.positive_from(from);
        }
        // Whatever lies beyond a positive cycle can be reached with any sum one likes.
        let on_positive_cycle = highest.positive_diagonal();
        for from in 0..matrix.size() {
            for on_cycle in reachable[from] & on_positive_cycle {
                positively_reachable[from] |= reachable[on_cycle];
            }
        }
        let on_negative_cycle = Sums::of_edges(&matrix).negated().over_paths().positive_diagonal();
        Self { matrix, reachable, positively_reachable, on_positive_cycle, on_negative_cycle }
    }

    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    pub fn reachable(&self, from: usize) -> EntitySet {
        self.reachable[from]
    }

    pub fn positively_reachable(&self, from: usize) -> EntitySet {
        self.positively_reachable[from]
    }

    pub fn has_path(&self, from: usize, to: usize) -> bool {
        self.reachable[from].contains(to)
    }

    pub fn has_positive_path(&self, from: usize, to: usize) -> bool {
        self.positively_reachable[from].contains(to)
    }

    pub fn reaches_cycle(&self, from: usize) -> bool {
        self.reachable[from].into_iter().any(|entity| self.has_path(entity, entity))
    }

    /// Every entity on a simple cycle with a positive sum. It may also hold entities that can only
    /// reach such a cycle and be reached from it.
    pub fn on_positive_cycle(&self) -> EntitySet {
        self.on_positive_cycle
    }

    pub fn reaches_positive_cycle(&self, from: usize) -> bool {
        self.reachable[from] & self.on_positive_cycle != EntitySet::EMPTY
    }

    pub fn reaches_negative_cycle(&self, from: usize) -> bool {
        self.reachable[from] & self.on_negative_cycle != EntitySet::EMPTY
    }

    /// Changes the matrix, then works its paths out afresh.
    pub fn edit(&mut self, change: impl FnOnce(&mut Matrix)) {
        let mut matrix = self.matrix.clone();
        change(&mut matrix);
        *self = Self::new(matrix);
    }
}
