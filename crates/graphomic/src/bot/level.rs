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
    /// Weighs its progress against its rivals', and watches for their threats.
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
            Self::Beginner => (80, false, 1, 1_000),
            Self::Easy => (45, false, 1, 1_000),
            Self::Medium => (25, true, 1, 1_000),
            Self::Hard => (10, true, 5, 1_200),
            Self::Best => (0, true, 8, 6_000),
        };
        Style { wandering, watches_rivals, shortlist, nodes }
    }
}
