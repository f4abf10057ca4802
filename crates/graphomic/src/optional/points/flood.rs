//! `"firing": "flood"`: the pulse takes every route, and each crossing scores.

use std::cmp::Reverse;

use crate::graph::{Graph, MAX_ENTITIES};

pub(crate) const ENDLESS_SCORE: i64 = -10;

/// The sum over all crossings, or `None` if the pulse reaches a cycle and never finishes.
pub(super) fn score(graph: &Graph, source: usize) -> Option<i64> {
    let routes_to = routes(graph, source)?;
    let reached = graph.reachable(source).with(source);
    let edges = reached.into_iter().flat_map(|from| graph.matrix().edges_from(from));
    Some(edges.map(|edge| routes_to[edge.from] * i64::from(edge.weight)).sum())
}

/// How often the pulse leaves each entity, or `None` if it never finishes.
///
/// There can be 2³¹ routes, so they are counted, not walked.
pub(crate) fn routes(graph: &Graph, source: usize) -> Option<[i64; MAX_ENTITIES]> {
    if graph.reaches_cycle(source) {
        return None;
    }
    // With no cycle, an entity reaches more than any entity downstream of it does.
    let mut upstream_first = Vec::from_iter(graph.reachable(source).with(source));
    upstream_first.sort_unstable_by_key(|&entity| Reverse(graph.reachable(entity).len()));

    let mut routes_to = [0; MAX_ENTITIES];
    routes_to[source] = 1;
    for edge in upstream_first.into_iter().flat_map(|from| graph.matrix().edges_from(from)) {
        routes_to[edge.to] += routes_to[edge.from];
    }
    Some(routes_to)
}
