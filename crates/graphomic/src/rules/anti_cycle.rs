//! The settings of the `anti_cycle` rule.

use serde::{Deserialize, Serialize};

use crate::{SetupError, SetupFault};

/// The cost of finding the cycles for v2 more than doubles with each entity.
const MAX_V2_ENTITIES: usize = 12;

/// The law against cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicAntiCycle))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AntiCycle {
    /// Each edge on a cycle moves 1 toward 0.
    V1,
    /// Each edge on a cycle with a positive sum loses 1. For 12 entities at most.
    V2,
}

impl AntiCycle {
    pub(super) fn validate(self, entities: usize) -> Result<(), SetupError> {
        if self == Self::V2 && entities > MAX_V2_ENTITIES {
            let fault =
                SetupFault::TooManyEntitiesForAntiCycle { most: MAX_V2_ENTITIES, count: entities };
            return Err(fault.at("anti_cycle"));
        }
        Ok(())
    }
}
