//! Identifiers, each a type of its own so that they cannot be mixed up.

use std::fmt;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::{Builder, Uuid};

use crate::time::Time;

macro_rules! identifiers {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, ToSchema, sqlx::Type)]
        #[serde(transparent)]
        #[sqlx(transparent)]
        pub struct $name(Uuid);

        impl $name {
            pub fn generate() -> Self {
                Self(time_ordered())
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

identifiers!(MatchId, PlayerId, TokenId, SeekId, ClaimId, NodeId, TournamentId, WebhookId);

impl PlayerId {
    pub fn from_u128(bits: u128) -> Self {
        Self(Uuid::from_u128(bits))
    }

    pub fn as_u128(self) -> u128 {
        self.0.as_u128()
    }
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

/// A version 7 UUID with a sub-millisecond fraction where others keep a counter. The 62 bits
/// that remain are all random, which matters because an unlisted match is known by its id alone.
fn time_ordered() -> Uuid {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let fraction = u64::from(now.subsec_nanos() % 1_000_000) * 4096 / 1_000_000;
    let mut rest: [u8; 10] = rand::random();
    rest[..2].copy_from_slice(&(fraction as u16).to_be_bytes());
    Builder::from_unix_timestamp_millis(now.as_millis() as u64, &rest).into_uuid()
}
