//! `anti_cycle`: a law that wears cycles down after every adaptation.

mod v1;
mod v2;

use crate::position::Position;
use crate::{AntiCycle, Effect};

/// Runs the law once on every graph, whichever one was adapted.
pub(crate) fn enforce(position: &mut Position) -> Vec<Effect> {
    let mut effects = Vec::new();
    let Some(law) = position.rules.anti_cycle else {
        return effects;
    };
    for (index, graph) in position.graphs.iter_mut().enumerate() {
        let edges = match law {
            AntiCycle::V1 => v1::worn_edges(graph),
            AntiCycle::V2 => v2::worn_edges(graph),
        };
        if !edges.is_empty() {
            graph.edit(|matrix| {
                edges.iter().for_each(|edge| matrix.set(edge.from, edge.to, edge.weight))
            });
            effects.push(Effect::LawApplied { law, graph: index, edges });
        }
    }
    effects
}
