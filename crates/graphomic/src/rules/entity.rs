//! The kinds of vertex in a game's graphs.

use serde::Serialize;

/// What a row and column of the matrix stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicEntity))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entity {
    /// The player whose seat has the same number.
    Player,
    /// The Bonus entity.
    Bonus,
    /// The Shop.
    Shop,
    /// An entity with no owner and no rule of its own.
    Neutral,
}
