//! Reading a [`Move`]: an object with no unknown key.

use serde::{Deserialize, Deserializer};

use super::Move;
use crate::Changes;
use crate::json::Object;

// Derived on a twin of `Move`, so that the reader and the schema can both be made stricter.
/// One action. Adapting and firing use up a move; the rest are free.
#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(remote = "Move", tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum MoveFields {
    /// Add +1 or -1 to one entry of a matrix.
    Adapt {
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        from: usize,
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        to: usize,
        #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::delta))]
        delta: i32,
        #[serde(default)]
        #[cfg_attr(feature = "openapi", schema(maximum = 1, default = 0))]
        graph: usize,
    },
    /// Give up the rest of the phase.
    #[serde(deserialize_with = "no_fields")]
    Pass,
    /// Send a pulse from your entity and score it (`points`).
    Fire {
        #[serde(default)]
        #[cfg_attr(feature = "openapi", schema(maximum = 1, default = 0))]
        graph: usize,
        #[serde(default)]
        #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::traversal))]
        edges: Option<Vec<[usize; 2]>>,
    },
    /// Move your adventurer along a highest-weight edge (`adventurer`).
    Advance {
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        to: usize,
    },
    /// Take 1 off a positive edge that leaves your entity (`power_debuff`).
    Weaken {
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        to: usize,
        #[serde(default)]
        #[cfg_attr(feature = "openapi", schema(maximum = 1, default = 0))]
        graph: usize,
    },
    /// Hand an item to an entity that you have a positive path to (`items`).
    Give {
        #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 32))]
        item: String,
        #[cfg_attr(feature = "openapi", schema(maximum = 31))]
        to: usize,
    },
    /// Pay an item's price to take it from the Shop (`shop`).
    Buy {
        #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 32))]
        item: String,
    },
    /// Hand an item to the Shop for its value (`shop`).
    Sell {
        #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 32))]
        item: String,
    },
    /// Put a change of the rules to the vote, and vote for it (`nomic`).
    Propose {
        #[serde(deserialize_with = "object")]
        changes: Box<Changes>,
    },
    /// Vote on an open proposal, once and for all (`nomic`).
    Vote {
        #[cfg_attr(feature = "openapi", schema(minimum = 1))]
        proposal: u32,
        #[serde(rename = "for")]
        in_favour: bool,
    },
}

fn object<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box<Changes>, D::Error> {
    Object::deserialize(deserializer).map(|Object(changes)| changes)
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
