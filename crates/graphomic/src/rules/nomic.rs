//! The settings of the `nomic` rule.

use serde::{Deserialize, Serialize};

/// How the players vote on the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicNomic))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Nomic {
    /// How many must vote for a proposal.
    #[serde(deserialize_with = "crate::json::by_name")]
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::threshold))]
    pub threshold: Threshold,
}

/// How many of the players who have not resigned must vote for a proposal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Threshold {
    /// More than half.
    #[default]
    Majority,
    /// All.
    Unanimous,
}

impl Nomic {
    pub(crate) fn votes_needed(self, voters: usize) -> usize {
        match self.threshold {
            Threshold::Majority => voters / 2 + 1,
            Threshold::Unanimous => voters,
        }
    }
}
