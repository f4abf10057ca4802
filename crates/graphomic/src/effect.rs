//! What an action brings about beyond what it says.

use serde::Serialize;

use crate::{AntiCycle, Edge, Proposal, Verdict};

/// Something that followed from an action by itself. An action's effects are listed in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicEffect))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// An anti-cycle law changed edges of one graph.
    #[non_exhaustive]
    LawApplied {
        /// The law in force.
        law: AntiCycle,
        /// The graph it changed.
        #[cfg_attr(feature = "openapi", schema(maximum = 1))]
        graph: usize,
        /// The edges that changed, with their new weights.
        #[cfg_attr(feature = "openapi", schema(min_items = 1, max_items = 1024))]
        edges: Vec<Edge>,
    },
    /// A firing was scored.
    #[non_exhaustive]
    Fired {
        /// The seat that fired.
        #[cfg_attr(feature = "openapi", schema(maximum = 15))]
        seat: usize,
        /// What it scored, which may be negative.
        points: i64,
        /// Whether a flood ran into a cycle, and so scored -10.
        endless: bool,
    },
    /// An adventurer crossed an edge.
    #[non_exhaustive]
    GoldGained {
        /// The adventurer's owner.
        #[cfg_attr(feature = "openapi", schema(maximum = 15))]
        seat: usize,
        /// The edge's weight.
        #[cfg_attr(feature = "openapi", schema(minimum = -10, maximum = 10))]
        gold: i64,
    },
    /// An adventurer came home, and its gold became points.
    #[non_exhaustive]
    GoldDeposited {
        /// The adventurer's owner.
        #[cfg_attr(feature = "openapi", schema(maximum = 15))]
        seat: usize,
        /// All that it carried, which may be negative.
        gold: i64,
    },
    /// Points changed hands at the Shop.
    #[non_exhaustive]
    Traded {
        /// The customer.
        #[cfg_attr(feature = "openapi", schema(maximum = 15))]
        seat: usize,
        /// The item bought or sold.
        item: String,
        /// The change in the seat's points: minus the price, or plus the value.
        #[cfg_attr(feature = "openapi", schema(minimum = -1000000000, maximum = 1000000000))]
        points: i64,
    },
    /// A proposal was put to the vote.
    #[non_exhaustive]
    ProposalOpened {
        /// Its number.
        #[cfg_attr(feature = "openapi", schema(minimum = 1))]
        proposal: u32,
        /// The phase at whose end it closes.
        #[cfg_attr(feature = "openapi", schema(minimum = 2, maximum = 10001))]
        closes_after: u32,
    },
    /// The vote on a proposal ended.
    #[non_exhaustive]
    ProposalClosed {
        /// The proposal, with its final votes.
        #[serde(flatten)]
        proposal: Box<Proposal>,
        /// What became of it.
        result: Verdict,
    },
    /// A phase ended, and the next began.
    #[non_exhaustive]
    PhaseStarted {
        /// The new phase's number.
        #[cfg_attr(feature = "openapi", schema(minimum = 2, maximum = 10000))]
        phase: u32,
    },
}
