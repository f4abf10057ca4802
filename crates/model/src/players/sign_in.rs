//! The secrets that sign a player in, for links and printed slips. Only their hashes are kept.

use super::token::TokenHash;
use crate::codes;
use crate::prelude::*;

/// 72 bits, in groups that can be typed from a slip.
const GROUPS: usize = 4;
const GROUP_LENGTH: usize = 4;

/// A secret that `POST /sign-in` exchanges for a token. Case, spaces and dashes do not matter.
// No `Debug` or `Display`, so that it cannot end up in a log.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SignInCode(String);

impl SignInCode {
    fn generate() -> Self {
        Self([(); GROUPS].map(|()| codes::random(GROUP_LENGTH)).join("-"))
    }

    /// For its owner's eyes.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn hash(&self) -> [u8; 32] {
        TokenHash::of(&codes::as_meant(&self.0)).0
    }
}

/// A player has at most one pass of each kind.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CodeKind {
    /// From an organiser.
    Slip,
    /// From the player, for one other device.
    Device,
    /// From the player, to keep.
    Recovery,
    Operator,
}

impl CodeKind {
    /// A code with a life works once. Any other lasts until it is replaced.
    pub fn life(self) -> Option<i64> {
        match self {
            Self::Device => Some(15 * MINUTE),
            Self::Operator => Some(7 * DAY),
            Self::Slip | Self::Recovery => None,
        }
    }
}

/// Two ways to sign a player in. A browser keeps the addresses that it visits, so the link works
/// once, and says nothing of the code.
pub struct Pass {
    pub player: PlayerId,
    pub code: SignInCode,
    pub link_secret: SignInCode,
}

impl Pass {
    pub fn generate(player: PlayerId) -> Self {
        Self { player, code: SignInCode::generate(), link_secret: SignInCode::generate() }
    }

    /// A browser sends a fragment to no server, so the secret stays out of logs.
    pub fn link(&self) -> String {
        format!("/sign-in#{}", self.link_secret.0)
    }
}

/// What someone signs in with.
pub enum Secret {
    /// A code, or a link's secret.
    Typed(SignInCode),
    /// Never a lasting code, since it came from an address.
    Linked(SignInCode),
}
