//! `anti_cycle: "v2"`: each edge on a positive cycle that repeats no entity loses 1.

use crate::graph::{EntitySet, Graph, MAX_WEIGHT, edges_on_positive_cycles};
use crate::{Edge, Rules, SetupError, SetupFault};

/// The search more than doubles in cost with each entity.
const MAX_ENTITIES: usize = 12;

pub(super) fn validate(rules: &Rules) -> Result<(), SetupError> {
    let count = rules.entity_count();
    if count > MAX_ENTITIES {
        return Err(
            SetupFault::TooManyEntitiesForAntiCycle { most: MAX_ENTITIES, count }.at("anti_cycle")
        );
    }
    Ok(())
}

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
