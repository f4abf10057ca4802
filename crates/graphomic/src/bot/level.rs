//! The levels of play, and what sets them apart.

use serde::{Deserialize, Serialize};

/// How well a built-in opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicLevel))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// Mostly plays at random, but takes a win when it has one.
    Beginner,
    /// Mostly works toward its own win, and ignores everyone else's.
    Easy,
    /// Weighs its progress against its rivals', and seldom hands over a win.
    Medium,
    /// Tries out the replies to its few best moves.
    Hard,
    /// Searches more moves and more replies, and never plays at random.
    Best,
}

pub(super) struct Style {
    /// The percentage of its moves that are random.
    pub wandering: u32,
    pub watches_rivals: bool,
    /// How many of the best-looking moves are searched.
    pub shortlist: usize,
    pub nodes: u64,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The stable name, such as `beginner`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }

    pub(super) fn style(self) -> Style {
        let (wandering, watches_rivals, shortlist, nodes) = match self {
            Self::Beginner => (75, false, 1, 1_000),
            Self::Easy => (40, false, 1, 1_000),
            Self::Medium => (20, true, 1, 1_000),
            Self::Hard => (8, true, 3, 1_000),
            Self::Best => (0, true, 6, 4_000),
        };
        Style { wandering, watches_rivals, shortlist, nodes }
    }
}
