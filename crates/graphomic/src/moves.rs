//! The actions a player can take, and their JSON.

use serde::{Deserialize, Deserializer, Serialize};

use crate::json::Object;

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
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicMove, description = "One action. Adapting and firing use up a move; the rest are free."))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Move {
    /// Add +1 or -1 to one entry of a matrix.
    Adapt {
        /// The entity that the edge leaves.
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        from: usize,
        /// The entity that the edge enters.
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        to: usize,
        /// +1 or -1.
        #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::delta))]
        delta: i32,
        /// The graph to change.
        #[serde(default)]
        #[cfg_attr(feature = "openapi", schema(maximum = 1, default = 0))]
        graph: usize,
    },
    /// Give up the rest of the phase.
    Pass,
    /// Send a pulse from your entity and score it (`points`).
    Fire {
        /// The graph to fire on.
        #[serde(default)]
        #[cfg_attr(feature = "openapi", schema(maximum = 1, default = 0))]
        graph: usize,
        /// Tree firing only: the traversal, as `[from, to]` pairs.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::traversal))]
        edges: Option<Vec<[usize; 2]>>,
    },
    /// Move your adventurer along a highest-weight edge (`adventurer`).
    Advance {
        /// The entity it goes to.
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        to: usize,
    },
    /// Take 1 off a positive edge that leaves your entity (`power_debuff`).
    Weaken {
        /// The entity that the edge enters.
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        to: usize,
        /// The graph that the edge is in.
        #[serde(default)]
        #[cfg_attr(feature = "openapi", schema(maximum = 1, default = 0))]
        graph: usize,
    },
    /// Hand an item to an entity that you have a positive path to (`items`).
    Give {
        /// The item's name.
        #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 32))]
        item: String,
        /// The entity that receives it.
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        to: usize,
    },
    /// Pay an item's price to take it from the Shop (`shop`).
    Buy {
        /// The item's name.
        #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 32))]
        item: String,
    },
    /// Hand an item to the Shop for its value (`shop`).
    Sell {
        /// The item's name.
        #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 32))]
        item: String,
    },
}

/// How a [`Move`] is read; kept apart so that it can be wrapped in [`Object`].
#[derive(Deserialize)]
#[serde(
    remote = "Move",
    tag = "type",
    rename_all = "snake_case",
    deny_unknown_fields
)]
enum MoveFields {
    Adapt {
        from: usize,
        to: usize,
        delta: i32,
        #[serde(default)]
        graph: usize,
    },
    #[serde(deserialize_with = "no_fields")]
    Pass,
    Fire {
        #[serde(default)]
        graph: usize,
        edges: Option<Vec<[usize; 2]>>,
    },
    Advance {
        to: usize,
    },
    Weaken {
        to: usize,
        #[serde(default)]
        graph: usize,
    },
    Give {
        item: String,
        to: usize,
    },
    Buy {
        item: String,
    },
    Sell {
        item: String,
    },
}

/// A tagged unit variant ignores unknown keys, whatever its enum says.
fn no_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct NoFields {}
    NoFields::deserialize(deserializer).map(drop)
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Read(#[serde(with = "MoveFields")] Move);
        Object::deserialize(deserializer).map(|Object(Read(action))| action)
    }
}
