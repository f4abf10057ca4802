//! Players: their names, tokens and sign-in codes, and what they are shown of those.

mod bot_names;
mod name;
mod sign_in;
mod token;

pub use bot_names::unmistakable;
pub use name::{
    ERASED_NAME, HIDDEN_NAME, LONGEST_NAME, check_name, check_text, refuse_controls, short_name,
};
pub use sign_in::{CodeKind, Pass, Secret, SignInCode};
pub use token::{TOKEN_PREFIX, Token, TokenHash};
use uuid::Uuid;

use crate::prelude::*;

#[derive(Serialize, ToSchema)]
pub struct TokenInfo {
    pub id: TokenId,
    pub created_at: Time,
    /// Whether this is the token that the request carries.
    pub current: bool,
    #[serde(flatten)]
    pub device: Device,
}

/// What a token was given to, as far as its request said.
#[derive(Clone, Default, Serialize, ToSchema)]
pub struct Device {
    #[schema(required, examples("Firefox"))]
    pub browser: Option<String>,
    #[schema(required, examples("Android"))]
    pub system: Option<String>,
}

/// What only a player is told of themselves.
#[derive(Serialize, ToSchema)]
pub struct Account {
    /// Whether others may challenge you.
    pub challenges: bool,
    /// Whether an organiser entered you, so that you are sheltered as a pupil.
    pub is_on_roster: bool,
    pub has_recovery_code: bool,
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
    pub has_recovery_code: bool,
    /// The events that nobody else organises.
    pub sole_organiser_of: i64,
}
