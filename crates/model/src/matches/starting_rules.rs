//! The rules that a match starts under. A tournament's tables all have the same, which can be
//! hundreds of kilobytes, so matches share one copy of them and one game set up from them.

use std::fmt;
use std::ops::Deref;
use std::sync::{LazyLock, OnceLock};

use serde::Deserializer;
use serde::de::Error;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::games::{Game, Kind, RulesVersion, setup_cost};
use crate::prelude::*;
use crate::weighted_cache::{WeightedCache, weighted_cache};

/// Longer rules are stored once, rather than in each match's first event.
const LONGEST_COPIED: usize = 2 << 10;

/// Weighed in bytes of memory: a game takes about three times its rules' text.
static LATELY_USED: LazyLock<WeightedCache<Uuid, StartingRules>> =
    LazyLock::new(|| weighted_cache(48 << 20, |rules| 2_048 + 4 * rules.text().len()));

#[derive(Clone, Serialize)]
#[serde(into = "Raw")]
pub struct StartingRules(Arc<Shared>);

struct Shared {
    rules: Raw,
    digest: Uuid,
    opening: OnceLock<Opening>,
}

struct Opening {
    of: (Kind, RulesVersion),
    game: Box<dyn Game>,
}

impl From<Raw> for StartingRules {
    fn from(rules: Raw) -> Self {
        let digest = digest_of(rules.text());
        Self::known(digest).unwrap_or_else(|| {
            let new = Self(Arc::new(Shared { rules, digest, opening: OnceLock::new() }));
            LATELY_USED.insert(digest, new.clone());
            new
        })
    }
}

/// Stored rules are nearly always known by their text, and then need no parsing.
impl<'de> Deserialize<'de> for StartingRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        let parse = || serde_json::from_str::<Raw>(text).map(Self::from).map_err(D::Error::custom);
        Self::known(digest_of(text)).map_or_else(parse, Ok)
    }
}

fn digest_of(text: &str) -> Uuid {
    let hash = Sha256::digest(text);
    Uuid::from_bytes(std::array::from_fn(|index| hash[index]))
}

impl StartingRules {
    /// Those with this digest, if they have been used lately.
    pub fn known(digest: Uuid) -> Option<Self> {
        LATELY_USED.get(&digest)
    }

    /// The digest under which they are stored, if they are too long to copy for each match.
    pub fn stored_as(&self) -> Option<Uuid> {
        (self.text().len() > LONGEST_COPIED).then_some(self.0.digest)
    }

    /// The game before its first move.
    pub fn start(&self, kind: Kind, version: RulesVersion) -> Result<Box<dyn Game>> {
        if let Some(opening) = self.0.opening.get().filter(|it| it.of == (kind, version)) {
            return Ok(opening.game.clone());
        }
        let game = kind.start_version(version, Some(self))?;
        self.0.opening.get_or_init(|| Opening { of: (kind, version), game: game.clone() });
        Ok(game)
    }

    /// What [`Self::start`] costs.
    pub fn start_cost(&self) -> Cost {
        setup_cost(Some(&**self).filter(|_| self.0.opening.get().is_none()))
    }
}

impl Deref for StartingRules {
    type Target = Raw;

    fn deref(&self) -> &Raw {
        &self.0.rules
    }
}

impl From<StartingRules> for Raw {
    fn from(rules: StartingRules) -> Self {
        rules.0.rules.clone()
    }
}

impl fmt::Debug for StartingRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.rules.fmt(f)
    }
}
