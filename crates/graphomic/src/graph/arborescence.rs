//! Spanning arborescences: trees of edges that enter, once, everything that a root reaches.

use super::{EntitySet, Graph, MAX_ENTITIES};
use crate::Edge;

/// Whether there is exactly one, decided without listing any.
pub(crate) fn has_one_arborescence(graph: &Graph, root: usize) -> bool {
    let successors = graph.matrix().successors();
    // An edge is in some arborescence exactly when its start can be reached without its end.
    graph.reachable(root).without(root).into_iter().all(|entity| {
        let before = reached_avoiding(&successors, root, entity);
        before.into_iter().filter(|&from| successors[from].contains(entity)).count() == 1
    })
}

fn reached_avoiding(successors: &[EntitySet], root: usize, avoided: usize) -> EntitySet {
    let (mut reached, mut expanded) = (EntitySet::only(root), EntitySet::EMPTY);
    while let Some(entity) = (reached - expanded).into_iter().next() {
        reached |= successors[entity].without(avoided);
        expanded = expanded.with(entity);
    }
    reached
}

/// One with the highest sum, by the method of Chu, Liu and Edmonds, in matrix order.
pub(crate) fn best_arborescence(graph: &Graph, root: usize) -> Vec<Edge> {
    let candidates: Vec<Edge> = (graph.reachable(root).with(root).into_iter())
        .flat_map(|from| graph.matrix().edges_from(from))
        .filter(|edge| edge.to != root && edge.to != edge.from)
        .collect();
    let mut chosen = choose(&candidates);
    chosen.sort_unstable();
    chosen.into_iter().map(|index| candidates[index]).collect()
}

/// The indices of the best tree among `edges`, none of which enters the root or is a self-loop.
fn choose(edges: &[Edge]) -> Vec<usize> {
    let mut best_into = [None::<usize>; MAX_ENTITIES];
    for (index, edge) in edges.iter().enumerate() {
        if best_into[edge.to].is_none_or(|best| edge.weight > edges[best].weight) {
            best_into[edge.to] = Some(index);
        }
    }
    let best_edge_into = |entity: usize| best_into[entity].map(|index| edges[index]);
    let Some((merged, cycle)) = find_cycle(|entity| Some(best_edge_into(entity)?.from)) else {
        return best_into.into_iter().flatten().collect();
    };

    // Shrink the cycle to one entity. An edge into it is worth what it gains over the edge of
    // the cycle that it would replace.
    let (mut shrunk, mut origins) =
        (Vec::with_capacity(edges.len()), Vec::with_capacity(edges.len()));
    for (index, &edge) in edges.iter().enumerate() {
        shrunk.push(match (cycle.contains(edge.from), cycle.contains(edge.to)) {
            (true, true) => continue,
            (true, false) => Edge { from: merged, ..edge },
            (false, true) => {
                let replaced = best_edge_into(edge.to).map_or(0, |best| best.weight);
                Edge { to: merged, weight: edge.weight - replaced, ..edge }
            }
            (false, false) => edge,
        });
        origins.push(index);
    }

    let mut chosen: Vec<usize> = choose(&shrunk).into_iter().map(|index| origins[index]).collect();
    let entered: EntitySet = chosen.iter().map(|&index| edges[index].to).collect();
    chosen.extend((cycle - entered).into_iter().filter_map(|entity| best_into[entity]));
    chosen
}

/// A cycle of parents: one of its entities, and all of them.
fn find_cycle(parent: impl Fn(usize) -> Option<usize>) -> Option<(usize, EntitySet)> {
    let ancestors = |entity| std::iter::successors(Some(entity), |&child| parent(child));
    // A line of ancestors that outlasts the entities has come round on itself.
    let on_cycle = (0..MAX_ENTITIES).find_map(|entity| ancestors(entity).nth(MAX_ENTITIES))?;
    Some((on_cycle, ancestors(on_cycle).take(MAX_ENTITIES).collect()))
}
