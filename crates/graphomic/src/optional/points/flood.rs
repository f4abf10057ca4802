//! `"firing": "flood"`: the pulse takes every route, and each crossing scores.

use std::cmp::Reverse;

use crate::graph::{Graph, MAX_ENTITIES};

pub(super) const ENDLESS_SCORE: i64 = -10;

/// The sum over all crossings, or `None` if the pulse reaches a cycle and never finishes.
///
/// There can be 2³¹ routes, so they are counted, not walked.
pub(super) fn score(graph: &Graph, source: usize) -> Option<i64> {
    if graph.reaches_cycle(source) {
        return None;
    }
    // With no cycle, an entity reaches more than any entity downstream of it does.
    let mut upstream_first = Vec::from_iter(graph.reachable(source).with(source));
    upstream_first.sort_unstable_by_key(|&entity| Reverse(graph.reachable(entity).len()));

    let mut routes_to = [0_i64; MAX_ENTITIES];
    routes_to[source] = 1;
    let mut score = 0;
    for edge in upstream_first.into_iter().flat_map(|from| graph.matrix().edges_from(from)) {
        score += routes_to[edge.from] * i64::from(edge.weight);
        routes_to[edge.to] += routes_to[edge.from];
    }
    Some(score)
}
