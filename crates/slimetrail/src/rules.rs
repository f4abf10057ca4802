//! The set-up as a user writes it, before any check.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[cfg(feature = "openapi")]
use crate::schema;

/// A game's set-up. On a grid every key has a default; a graph needs `start` and `goals`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailRules))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// Which moves are legal, and what being blocked means.
    pub variant: Variant,
    /// The vertices and edges.
    pub board: Board,
    /// The token's first vertex. On a grid it defaults to the cell up and right of the centre.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(schema_with = schema::start))]
    pub start: Option<String>,
    /// One list of vertices for each seat. On a grid they default to `a1` and the far corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(schema_with = schema::goals))]
    pub goals: Option<Vec<Vec<String>>>,
    /// Vertices that are slimed before the first move.
    #[cfg_attr(feature = "openapi", schema(schema_with = schema::initial_slime))]
    pub slime: Vec<String>,
}

/// Which moves are legal, and what happens to a player who has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailVariant))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Variant {
    /// A move must leave some goal reachable, so nobody is ever blocked.
    #[default]
    Classic,
    /// As `Classic`, but the opponent's goals are closed to you. A blocked player loses.
    Strict,
    /// The goals may be cut off. A blocked player loses.
    Rastros,
    /// The goals may be cut off. The game is drawn when a player is blocked.
    Taylor,
}

impl Variant {
    pub(crate) fn keeps_a_goal_reachable(self) -> bool {
        matches!(self, Self::Classic | Self::Strict)
    }

    pub(crate) fn closes_opponents_goals(self) -> bool {
        self == Self::Strict
    }

    pub(crate) fn draws_when_blocked(self) -> bool {
        self == Self::Taylor
    }
}

/// The vertices and edges. A grid's cells are named by file and rank, with `a1` at bottom left.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Board {
    /// A grid whose cells touch along sides and at corners: 8 neighbours.
    Square {
        /// The number of files, from 2 to 26.
        width: u32,
        /// The number of ranks, from 2 to 26.
        height: u32,
    },
    /// A grid whose cells touch along sides only: 4 neighbours.
    Orthogonal {
        /// The number of files, from 2 to 26.
        width: u32,
        /// The number of ranks, from 2 to 26.
        height: u32,
    },
    /// A rhombus of hexagons, with `a1` in an obtuse corner: 6 neighbours.
    Hex {
        /// The number of files, from 2 to 26.
        width: u32,
        /// The number of ranks, from 2 to 26.
        height: u32,
    },
    /// Any connected graph of up to 1,024 vertices and 8,192 edges.
    Graph {
        /// Pairs of case-sensitive names, with no self-loop and no repeat.
        edges: Vec<[String; 2]>,
        /// Where to draw some or all of the vertices, as `[x, y]`.
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        positions: BTreeMap<String, [f64; 2]>,
    },
}

impl Default for Board {
    fn default() -> Self {
        Self::Square { width: 7, height: 7 }
    }
}
