//! The actions a player can take.

mod json;
#[cfg(feature = "openapi")]
mod schema;

use serde::Serialize;

use crate::Changes;

/// One action. Adapting and firing use up a move; the rest are free.
///
/// ```
/// use graphomic::Move;
///
/// let parsed: Move = serde_json::from_str(r#"{"type":"adapt","from":0,"to":2,"delta":-1}"#)?;
/// assert_eq!(parsed, Move::Adapt { from: 0, to: 2, delta: -1, graph: 0 });
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// Add +1 or -1 to one entry of a matrix.
    Adapt {
        /// The entity that the edge leaves.
        from: usize,
        /// The entity that the edge enters.
        to: usize,
        /// +1 or -1.
        delta: i32,
        /// The graph to change.
        graph: usize,
    },
    /// Give up the rest of the phase.
    Pass,
    /// Send a pulse from your entity and score it (`points`).
    Fire {
        /// The graph to fire on.
        graph: usize,
        /// Tree firing only: the traversal, as `[from, to]` pairs.
        #[serde(skip_serializing_if = "Option::is_none")]
        edges: Option<Vec<[usize; 2]>>,
    },
    /// Move your adventurer along a highest-weight edge (`adventurer`).
    Advance {
        /// The entity it goes to.
        to: usize,
    },
    /// Take 1 off a positive edge that leaves your entity (`power_debuff`).
    Weaken {
        /// The entity that the edge enters.
        to: usize,
        /// The graph that the edge is in.
        graph: usize,
    },
    /// Hand an item to an entity that you have a positive path to (`items`).
    Give {
        /// The item's name.
        item: String,
        /// The entity that receives it.
        to: usize,
    },
    /// Pay an item's price to take it from the Shop (`shop`).
    Buy {
        /// The item's name.
        item: String,
    },
    /// Hand an item to the Shop for its value (`shop`).
    Sell {
        /// The item's name.
        item: String,
    },
    /// Put a change of the rules to the vote, and vote for it (`nomic`).
    Propose {
        /// The new values.
        changes: Box<Changes>,
    },
    /// Vote on an open proposal, once and for all (`nomic`).
    Vote {
        /// Its number.
        proposal: u32,
        /// Whether the vote is for it.
        #[serde(rename = "for")]
        in_favour: bool,
    },
}
