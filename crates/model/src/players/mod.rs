//! Players: their names, tokens and sign-in codes, and what they are shown of those.

mod name;
mod sign_in;
mod token;

pub use name::{ERASED_NAME, LONGEST_NAME, check_name, check_text, refuse_controls};
use serde::{Deserialize, Serialize};
pub use sign_in::{Pass, Secret, SignInCode};
pub use token::{TOKEN_PREFIX, Token, TokenHash};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::ids::TokenId;
use crate::time::Time;

#[derive(Serialize, ToSchema)]
pub struct TokenInfo {
    pub id: TokenId,
    pub created_at: Time,
    /// Whether this is the token that the request carries.
    pub current: bool,
}

/// Signs one token out, and can do nothing else.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(value_type = String, format = Uuid)]
pub struct SignOutKey(pub Uuid);

/// What signing out would leave a player.
#[derive(Serialize, ToSchema)]
pub struct SignOutOutlook {
    pub key: SignOutKey,
    /// The player's other tokens.
    pub other_tokens: i64,
    /// Whether an organiser entered the player, and so can give them a slip.
    pub is_on_roster: bool,
    /// The events that nobody else organises.
    pub sole_organiser_of: i64,
}
