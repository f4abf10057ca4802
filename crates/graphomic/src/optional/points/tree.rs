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
            "{from}→{to} is not an edge"
        );
        require!(to != root, "{from}→{to} would bring the pulse back to you");
        require!(!entered.contains(to), "the pulse would enter entity {to} twice");
        entered = entered.with(to);
    }

    let mut reached = EntitySet::only(root);
    while let Some(&[_, to]) =
        edges.iter().find(|&&[from, to]| reached.contains(from) && !reached.contains(to))
    {
        reached = reached.with(to);
    }
    if let Some([from, to]) = edges.iter().find(|&&[from, _]| !reached.contains(from)) {
        return Err(MoveError::illegal(format!(
            "the listed edges do not lead from you to {from}→{to}"
        )));
    }
    match (graph.reachable(root) - reached).into_iter().next() {
        Some(missed) => Err(MoveError::illegal(format!(
            "the pulse can reach entity {missed}, so it must enter it"
        ))),
        None => Ok(()),
    }
}
