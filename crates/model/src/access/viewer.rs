//! Whoever is reading, and the key that they may have been given.

use uuid::Uuid;

use crate::matches::Match;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Viewer {
    pub player: Option<PlayerId>,
    pub key: Option<AccessKey>,
}

impl Viewer {
    pub const ANONYMOUS: Self = Self { player: None, key: None };

    pub fn with_key(self, key: Option<AccessKey>) -> Self {
        Self { key, ..self }
    }

    /// Whether they created the match, sit in it or are invited to it.
    pub fn takes_part_in(self, state: &Match) -> bool {
        self.player.is_some_and(|player| state.involves(player))
    }

    pub(super) fn holds(self, key: Option<AccessKey>) -> bool {
        self.key.is_some() && self.key == key
    }
}

impl From<Option<PlayerId>> for Viewer {
    fn from(player: Option<PlayerId>) -> Self {
        Self { player, key: None }
    }
}

impl From<PlayerId> for Viewer {
    fn from(player: PlayerId) -> Self {
        Some(player).into()
    }
}

/// Opens a private event or match to whoever has it. A wrong one counts as none.
// No `Debug` or `Display`, so that it cannot end up in a log.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(from = "String", into = "String")]
#[schema(value_type = String)]
pub struct AccessKey(pub Uuid);

impl AccessKey {
    pub fn generate() -> Self {
        Self(Uuid::from_bytes(rand::random()))
    }
}

impl From<String> for AccessKey {
    fn from(text: String) -> Self {
        Self(text.parse().unwrap_or_default())
    }
}

impl From<AccessKey> for String {
    fn from(key: AccessKey) -> Self {
        key.0.simple().to_string()
    }
}

/// What a key is for.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Watch,
    SignUp,
}
