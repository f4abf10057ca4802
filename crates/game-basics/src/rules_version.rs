//! The versions of the games' rules.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A version of the rules of every game. A stored game keeps the one that it began under, so that
/// its moves replay the same after a rule changes.
///
/// The enum is exhaustive on purpose: each engine matches on it, so a new version does not compile
/// until every engine says how it plays.
///
/// ```
/// use game_basics::RulesVersion;
///
/// assert_eq!(serde_json::to_string(&RulesVersion::V1)?, "1");
/// assert_eq!(serde_json::from_str::<RulesVersion>("1")?, RulesVersion::V1);
///
/// let unknown = RulesVersion::try_from(7).unwrap_err();
/// assert_eq!(unknown.to_string(), "there is no version 7 of the rules: the latest is 1");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub enum RulesVersion {
    /// The first version.
    V1 = 1,
}

impl RulesVersion {
    /// The version that new games are played under.
    pub const LATEST: Self = Self::V1;
}

/// A number that is no [`RulesVersion`] in this release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no version {0} of the rules: the latest is {latest}", latest = RulesVersion::LATEST)]
pub struct UnknownRulesVersion(pub u32);

impl From<RulesVersion> for u32 {
    fn from(version: RulesVersion) -> Self {
        version as Self
    }
}

impl TryFrom<u32> for RulesVersion {
    type Error = UnknownRulesVersion;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        match number {
            1 => Ok(Self::V1),
            _ => Err(UnknownRulesVersion(number)),
        }
    }
}

impl fmt::Display for RulesVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        u32::from(*self).fmt(formatter)
    }
}

#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for RulesVersion {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::Integer)
            .minimum(Some(1))
            .description(Some("The version of the rules that a game is played under."))
            .into()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for RulesVersion {}
