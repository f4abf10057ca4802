//! How a game ended.

use serde::{Deserialize, Serialize};

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The winning seat, or none for a draw.
    pub winners: Vec<usize>,
    /// What ended the game.
    pub reason: Reason,
}

impl Outcome {
    pub(crate) fn win(seat: usize, reason: Reason) -> Self {
        let winners = vec![seat];
        Self { winners, reason }
    }

    pub(crate) fn draw(reason: Reason) -> Self {
        let winners = Vec::new();
        Self { winners, reason }
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The token landed on a goal.
    Goal,
    /// The player to move had no legal move.
    Blocked,
    /// A player gave up.
    Resignation,
}

impl Reason {
    /// The stable name: `goal`, `blocked` or `resignation`.
    pub fn as_str(&self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Blocked => "blocked",
            Self::Resignation => "resignation",
        }
    }
}
