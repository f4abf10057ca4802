//! The highest sum between each pair of entities, by Floyd and Warshall's method.

use super::{EntitySet, MAX_ENTITIES, Matrix};

/// A sum for each entity. Sixteen bits and a fixed length let whole rows be vectorised.
pub(super) type Row = [i16; MAX_ENTITIES];

pub(super) const NO_PATH: i16 = i16::MIN;

/// Positive cycles would make sums grow without end. No path without repeats comes near this.
const CEILING: i16 = 1_000;

pub(super) struct Sums(Vec<Row>);

impl Sums {
    pub fn of_edges(matrix: &Matrix) -> Self {
        let mut rows = vec![[NO_PATH; MAX_ENTITIES]; matrix.size()];
        for (from, row) in rows.iter_mut().enumerate() {
            for (sum, &weight) in row.iter_mut().zip(matrix.row(from)) {
                *sum = if weight == 0 { NO_PATH } else { weight.into() };
            }
        }
        Self(rows)
    }

    pub fn negated(mut self) -> Self {
        for sum in self.0.as_flattened_mut() {
            *sum = if *sum == NO_PATH { NO_PATH } else { -*sum };
        }
        self
    }

    /// Each result is at least the sum of the best path (or cycle) that repeats no entity, and
    /// at most that of some path that may. It is exact where no positive cycle is on the way.
    pub fn over_paths(mut self) -> Self {
        for via in 0..self.0.len() {
            let onward = self.0[via];
            for row in &mut self.0 {
                extend(row, row[via], &onward);
            }
        }
        self
    }

    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    pub fn reached_from(&self, from: usize) -> EntitySet {
        (0..self.0.len()).filter(|&to| self.0[from][to] != NO_PATH).collect()
    }

    pub fn positive_from(&self, from: usize) -> EntitySet {
        (0..self.0.len()).filter(|&to| self.0[from][to] > 0).collect()
    }

    pub fn positive_diagonal(&self) -> EntitySet {
        (0..self.0.len()).filter(|&entity| self.0[entity][entity] > 0).collect()
    }
}

/// Improves `best` with the paths that sum to `so_far` and then go `onward`.
pub(super) fn extend(best: &mut Row, so_far: i16, onward: &Row) {
    if so_far == NO_PATH {
        return;
    }
    for (best, &onward) in best.iter_mut().zip(onward) {
        let sum = if onward == NO_PATH { NO_PATH } else { (so_far + onward).min(CEILING) };
        *best = sum.max(*best);
    }
}
