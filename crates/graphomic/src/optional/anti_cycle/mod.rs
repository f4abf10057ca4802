//! `anti_cycle`: a law that wears cycles down after every adaptation.

mod v1;
mod v2;

use serde::{Deserialize, Serialize};

use crate::{Effect, Game, Rules, SetupError};

/// The law against cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicAntiCycle))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AntiCycle {
    /// Each edge on a cycle moves 1 toward 0.
    V1,
    /// Each edge on a cycle with a positive sum loses 1. For 12 entities at most.
    V2,
}

pub(crate) fn validate(rules: &Rules) -> Result<(), SetupError> {
    match rules.anti_cycle {
        Some(AntiCycle::V2) => v2::validate(rules),
        Some(AntiCycle::V1) | None => Ok(()),
    }
}

/// Runs the law once on every graph, whichever one was adapted.
pub(crate) fn enforce(game: &mut Game) -> Vec<Effect> {
    let mut effects = Vec::new();
    let Some(law) = game.rules().anti_cycle else {
        return effects;
    };
    for (index, graph) in game.graphs.iter_mut().enumerate() {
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
