//! The settings of the `points` rule.

use serde::{Deserialize, Serialize};

use crate::SetupError;
use crate::limits::MAX_AMOUNT;

/// The settings of the points game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicPoints))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Points {
    /// The score that wins.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 1000000000))]
    pub target: i64,
    /// How a pulse travels.
    #[serde(deserialize_with = "crate::json::by_name")]
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::firing))]
    pub firing: Firing,
}

impl Default for Points {
    fn default() -> Self {
        Self { target: 100, firing: Firing::Flood }
    }
}

impl Points {
    pub(super) fn validate(self) -> Result<(), SetupError> {
        SetupError::unless_within("points.target", self.target, 1..=MAX_AMOUNT)
    }
}

/// How a pulse travels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicFiring))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Firing {
    /// Along every route at once. Reaching a cycle scores -10.
    #[default]
    Flood,
    /// Into each reachable entity exactly once.
    Tree,
}
