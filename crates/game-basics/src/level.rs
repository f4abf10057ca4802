//! The levels of the built-in opponents. Each engine says how it plays at each.

use serde::{Deserialize, Serialize};

/// How well a built-in opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = BotLevel))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Plays mostly at random, but takes a win when it has one.
    Beginner,
    /// Works toward its own win, and sees no threats.
    Easy,
    /// Sees short threats.
    Medium,
    /// Looks further ahead, but still makes mistakes.
    Hard,
    /// Plays as well as the engine can, and never at random.
    Best,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The name that it has in JSON.
    ///
    /// ```
    /// use game_basics::Level;
    ///
    /// assert_eq!(Level::Beginner.as_str(), "beginner");
    /// for level in Level::ALL {
    ///     assert_eq!(serde_json::json!(level), level.as_str());
    /// }
    /// ```
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }
}
