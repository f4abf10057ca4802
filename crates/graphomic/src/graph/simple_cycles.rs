//! The edges that lie on a positive cycle with no repeated entity.
//!
//! The problem is NP-hard, so this is a dynamic programme over sets of entities, in O(2ⁿn²).
//! Each cycle is found from its highest entity, the anchor, which halves the sets to visit with
//! each lower anchor. An edge is on a positive cycle when the best way out from the anchor to
//! the edge, the edge itself and the best way home through unused entities sum to more than 0.

use super::{EntitySet, Matrix};
use crate::Edge;

pub(crate) fn edges_on_positive_cycles(matrix: &Matrix) -> impl Iterator<Item = Edge> {
    let successors = matrix.successors();
    let mut found = vec![EntitySet::EMPTY; matrix.size()];
    for anchor in 0..matrix.size() {
        let search =
            Search { matrix, successors: &successors, anchor, lower: (0..anchor).collect() };
        search.mark_edges(&search.ways_out(), &mut found);
    }
    matrix.edges().filter(move |edge| found[edge.from].contains(edge.to))
}

/// A best sum for each set of visited entities and the entity where the path stands.
struct Table {
    width: usize,
    sums: Vec<i32>,
}

impl Table {
    const NONE: i32 = i32::MIN;

    fn new(anchor: usize) -> Self {
        let width = anchor + 1;
        Self { width, sums: vec![Self::NONE; width << anchor] }
    }

    fn get(&self, visited: EntitySet, at: usize) -> Option<i32> {
        let sum = self.sums[visited.rank() * self.width + at];
        (sum != Self::NONE).then_some(sum)
    }

    fn improve(&mut self, visited: EntitySet, at: usize, sum: i32) {
        let best = &mut self.sums[visited.rank() * self.width + at];
        *best = sum.max(*best);
    }
}

struct Search<'a> {
    matrix: &'a Matrix,
    successors: &'a [EntitySet],
    anchor: usize,
    lower: EntitySet,
}

impl Search<'_> {
    /// Where a path from the anchor can stand after visiting exactly these entities.
    fn ends(&self, visited: EntitySet) -> EntitySet {
        if visited == EntitySet::EMPTY { EntitySet::only(self.anchor) } else { visited }
    }

    fn next_steps(&self, visited: EntitySet, at: usize) -> EntitySet {
        self.successors[at] & (self.lower - visited)
    }

    fn ways_out(&self) -> Table {
        let mut ways_out = Table::new(self.anchor);
        ways_out.improve(EntitySet::EMPTY, self.anchor, 0);
        for visited in EntitySet::subsets_below(self.anchor) {
            for at in self.ends(visited) {
                let Some(so_far) = ways_out.get(visited, at) else {
                    continue;
                };
                for next in self.next_steps(visited, at) {
                    ways_out.improve(
                        visited.with(next),
                        next,
                        so_far + self.matrix.weight(at, next),
                    );
                }
            }
        }
        ways_out
    }

    fn mark_edges(&self, ways_out: &Table, found: &mut [EntitySet]) {
        let mut ways_home = Table::new(self.anchor);
        for visited in EntitySet::subsets_below(self.anchor).rev() {
            for at in self.ends(visited) {
                let Some(so_far) = ways_out.get(visited, at) else {
                    continue;
                };
                let (mut best, mut positive) = (Table::NONE, EntitySet::EMPTY);
                let mut consider = |next, rest: i32| {
                    let way_home = self.matrix.weight(at, next) + rest;
                    best = way_home.max(best);
                    if so_far + way_home > 0 {
                        positive = positive.with(next);
                    }
                };
                if self.successors[at].contains(self.anchor) {
                    consider(self.anchor, 0);
                }
                for next in self.next_steps(visited, at) {
                    if let Some(rest) = ways_home.get(visited.with(next), next) {
                        consider(next, rest);
                    }
                }
                ways_home.improve(visited, at, best);
                found[at] |= positive;
            }
        }
    }
}
