//! `anti_cycle: "v1"`: each edge on a cycle moves 1 toward 0.

use crate::Edge;
use crate::graph::Graph;

/// The edges that the law changes, with their new weights.
pub(super) fn worn_edges(graph: &Graph) -> Vec<Edge> {
    let on_cycles = graph.matrix().edges().filter(|edge| graph.has_path(edge.to, edge.from));
    on_cycles.map(|edge| Edge { weight: edge.weight - edge.weight.signum(), ..edge }).collect()
}
