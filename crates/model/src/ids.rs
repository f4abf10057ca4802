//! Identifiers, each a type of its own so that they cannot be mixed up.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::time::Time;

/// Makes a new id. The model is given this, since making one reads the clock.
pub type NewId = fn() -> Uuid;

macro_rules! identifiers {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, ToSchema)]
        #[serde(transparent)]
        pub struct $name(Uuid);

        impl From<Uuid> for $name {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl From<$name> for Uuid {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

identifiers!(
    ChampionshipId,
    MatchId,
    PlayerId,
    TokenId,
    SeekId,
    ClaimId,
    NodeId,
    TournamentId,
    WebhookId
);

impl ChampionshipId {
    pub const LAST: Self = Self(Uuid::max());
}

impl TournamentId {
    pub const LAST: Self = Self(Uuid::max());
}

impl MatchId {
    pub const LAST: Self = Self(Uuid::max());

    /// Sorts after every match created before `time`, and before all others.
    pub fn boundary(time: Time) -> Self {
        Self(Uuid::from_u128((time.unix_ms().max(0) as u128) << 80))
    }
}
