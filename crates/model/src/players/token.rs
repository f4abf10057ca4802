//! Bearer tokens. Only their hashes are kept, in memory as in the database.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

pub const TOKEN_PREFIX: &str = "ew_";

/// A secret for `Authorization: Bearer`. It is shown once.
// No `Debug` or `Display`, so that it cannot end up in a log.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Token(String);

impl Token {
    pub fn generate() -> Self {
        Self(format!("{TOKEN_PREFIX}{}", hex::encode(rand::random::<[u8; 32]>())))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }
}

/// A fast hash is enough, since 256 random bits cannot be guessed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}
