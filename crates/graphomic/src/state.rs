//! A snapshot of a game, for showing to players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Entity, Proposal};

/// Everything that a player needs for the next decision, apart from the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicState))]
#[non_exhaustive]
pub struct State {
    /// The current phase, or the last one played.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 10000))]
    pub phase: u32,
    /// The weights, as `graphs[graph][from][to]`; 0 is no edge.
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::weights))]
    pub graphs: Vec<Vec<Vec<i32>>>,
    /// Each seat's points.
    #[cfg_attr(feature = "openapi", schema(min_items = 2, max_items = 16))]
    pub points: Vec<i64>,
    /// What each row and column stands for. A player's entity has the number of their seat.
    #[cfg_attr(feature = "openapi", schema(min_items = 2, max_items = 32))]
    pub entities: Vec<Entity>,
    /// Where each seat stands in this phase.
    #[cfg_attr(feature = "openapi", schema(min_items = 2, max_items = 16))]
    pub players: Vec<PlayerState>,
    /// Each seat's adventurer. Only under `adventurer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false, min_items = 2, max_items = 16))]
    pub adventurers: Option<Vec<Adventurer>>,
    /// The entity that holds each item. Only under `items`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    pub holders: Option<BTreeMap<String, usize>>,
    /// The items that have changed hands in this phase, and so stay put. Only under `items`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false, max_items = 64))]
    pub moved_items: Option<Vec<String>>,
    /// The open proposals, oldest first. Only under `nomic`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false, max_items = 32))]
    pub proposals: Option<Vec<Proposal>>,
    /// How many votes pass a proposal, as things stand. Only under `nomic`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false, minimum = 1, maximum = 16))]
    pub votes_needed: Option<usize>,
}

/// Where one seat stands in the current phase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicPlayerState))]
#[non_exhaustive]
pub struct PlayerState {
    /// Adaptations and firings made in this phase. Above `moves_allowed` if a bonus was lost.
    #[cfg_attr(feature = "openapi", schema(maximum = 4))]
    pub moves_used: usize,
    /// The allowance as the matrix stands: 1, and 1 more for each bonus.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 4))]
    pub moves_allowed: usize,
    /// The bonuses that are active now.
    #[cfg_attr(feature = "openapi", schema(max_items = 3))]
    pub bonuses: Vec<Bonus>,
    /// Whether the seat has an action left in this phase, and it must be a weakening.
    pub weakening_owed: bool,
    /// Whether the seat has weakened an edge in this phase.
    pub weakened: bool,
    /// Whether the seat has fired in this phase.
    pub fired: bool,
    /// Whether the seat has advanced its adventurer in this phase.
    pub advanced: bool,
    /// Whether the seat has made a proposal in this phase. Only under `nomic`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    pub proposed: Option<bool>,
    /// Whether the seat has passed in this phase.
    pub passed: bool,
    /// Whether the seat has left the game.
    pub resigned: bool,
}

/// A source of one extra move per phase, named after its rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicBonus))]
#[non_exhaustive]
pub enum Bonus {
    /// A positive path to the Bonus entity.
    #[serde(rename = "bonus")]
    Entity,
    /// A cycle with a positive sum within reach.
    #[serde(rename = "power_bonus")]
    Power,
    /// A cycle with a negative sum within reach.
    #[serde(rename = "sad_bonus")]
    Sad,
}

/// One player's adventurer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicAdventurer))]
#[non_exhaustive]
pub struct Adventurer {
    /// The entity it stands on.
    #[cfg_attr(feature = "openapi", schema(maximum = 31))]
    pub at: usize,
    /// What it has gathered since it was last at home, which may be negative.
    pub gold: i64,
}
