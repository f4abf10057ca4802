//! What a tournament can be about: one of the server's games, or any other that is played on boards.

use crate::games::Kind;
use crate::prelude::*;

/// `other` is any game for two that is played on boards. Its tournament has a `game_name`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AnyGame {
    Slimetrail,
    Graphomic,
    Other,
}

impl AnyGame {
    /// The `rules` of a game that the server does not know.
    pub fn no_rules() -> Raw {
        Raw::of(&serde_json::Map::new())
    }

    /// `None` if the server does not know its rules.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Slimetrail => Some(Kind::Slimetrail),
            Self::Graphomic => Some(Kind::Graphomic),
            Self::Other => None,
        }
    }
}

impl From<Kind> for AnyGame {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Slimetrail => Self::Slimetrail,
            Kind::Graphomic => Self::Graphomic,
        }
    }
}
