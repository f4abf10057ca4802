//! The optional rules, one module each.
//!
//! A module looks at its own key of the rules, so callers never have to: when it is off it lists
//! no move, refuses its actions and grants nothing. An action makes all its checks before its
//! first change, and may assume that the seat is allowed to act.

pub(crate) mod adventurer;
pub(crate) mod anti_cycle;
mod bonus;
pub(crate) mod items;
pub(crate) mod own_edges;
pub(crate) mod points;
mod power_bonus;
pub(crate) mod power_debuff;
mod sad_bonus;
pub(crate) mod second_graph;
pub(crate) mod shop;

use serde::Serialize;

use crate::Game;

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

pub(crate) fn active_bonuses(game: &Game, seat: usize) -> impl Iterator<Item = Bonus> {
    [
        bonus::is_active(game, seat).then_some(Bonus::Entity),
        power_bonus::is_active(game, seat).then_some(Bonus::Power),
        sad_bonus::is_active(game, seat).then_some(Bonus::Sad),
    ]
    .into_iter()
    .flatten()
}
