//! `"firing": "tree"`: the pulse enters each reachable entity exactly once.

use crate::MoveError;
use crate::error::require;
use crate::graph::{EntitySet, Graph, best_arborescence, has_one_arborescence};

pub(super) fn best_traversal(graph: &Graph, root: usize) -> Vec<[usize; 2]> {
    best_arborescence(graph, root).into_iter().map(|edge| [edge.from, edge.to]).collect()
}

/// The sum of the given traversal, or of the only one if none is given.
pub(super) fn score(
    graph: &Graph,
    root: usize,
    edges: Option<&[[usize; 2]]>,
) -> Result<i64, MoveError> {
    let sum = |edges: &[[usize; 2]]| {
        edges.iter().map(|&[from, to]| i64::from(graph.matrix().weight(from, to))).sum()
    };
    if let Some(edges) = edges {
        check_traversal(graph, root, edges)?;
        return Ok(sum(edges));
    }
    let best = best_traversal(graph, root);
    if has_one_arborescence(graph, root) {
        Ok(sum(&best))
    } else {
        Err(MoveError::AmbiguousFiring { best })
    }
}

fn check_traversal(graph: &Graph, root: usize, edges: &[[usize; 2]]) -> Result<(), MoveError> {
    let matrix = graph.matrix();
    let mut entered = EntitySet::EMPTY;
    // However long the list, some entity is entered twice within its first 32 edges.
    for &[from, to] in edges {
        require!(
            from.max(to) < matrix.size() && matrix.weight(from, to) != 0,
            MoveError::PulseEdgeMissing { from, to }
        );
        require!(to != root, MoveError::PulseReturns { from, to });
        require!(!entered.contains(to), MoveError::PulseEntersTwice { entity: to });
        entered = entered.with(to);
    }

    let mut reached = EntitySet::only(root);
    while let Some(&[_, to]) =
        edges.iter().find(|&&[from, to]| reached.contains(from) && !reached.contains(to))
    {
        reached = reached.with(to);
    }
    if let Some(&[from, to]) = edges.iter().find(|&&[from, _]| !reached.contains(from)) {
        return Err(MoveError::PulseEdgeUnreached { from, to });
    }
    match (graph.reachable(root) - reached).into_iter().next() {
        Some(entity) => Err(MoveError::PulseMissesEntity { entity }),
        None => Ok(()),
    }
}
