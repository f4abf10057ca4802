//! `anti_cycle: "v2"`: each edge on a positive cycle that repeats no entity loses 1.

use crate::Edge;
use crate::graph::{EntitySet, Graph, MAX_WEIGHT, edges_on_positive_cycles};

/// The edges that the law changes, with their new weights.
pub(super) fn worn_edges(graph: &Graph) -> Vec<Edge> {
    if graph.on_positive_cycle() == EntitySet::EMPTY {
        return Vec::new();
    }
    edges_on_positive_cycles(graph.matrix())
        .filter(|edge| edge.weight > -MAX_WEIGHT)
        .map(|edge| Edge { weight: edge.weight - 1, ..edge })
        .collect()
}
