//! The set-up as a user writes it, before any check.

use serde::{Deserialize, Serialize};

use crate::Board;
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
    /// Blue's vertices, and then Red's. On a grid they default to `a1` and the far corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(schema_with = schema::goals))]
    pub goals: Option<Vec<Vec<String>>>,
    /// Vertices that are slimed before the first move.
    #[cfg_attr(feature = "openapi", schema(schema_with = schema::initial_slime))]
    pub slime: Vec<String>,
    /// The pie rule: seat 1 may answer the first move with a swap, and take over Blue. Left out when off.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pie: bool,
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
