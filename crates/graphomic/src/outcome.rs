//! How a game ended.

use serde::{Deserialize, Serialize};

use crate::Witness;

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The winning seats, ascending. Empty if the phase limit came with no points to compare.
    pub winners: Vec<usize>,
    /// What ended the game.
    pub reason: Reason,
    /// After a win by [`Reason::Paths`], a path from each winner to each remaining opponent.
    pub witnesses: Vec<Witness>,
}

impl Outcome {
    pub(crate) fn without_witnesses(winners: Vec<usize>, reason: Reason) -> Self {
        Self { winners, reason, witnesses: Vec::new() }
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicReason))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Each winner has a positive path to every opponent.
    Paths,
    /// Each winner has the highest score, and it has reached the target.
    Points,
    /// Everyone else resigned.
    Resignation,
    /// The last phase ended.
    PhaseLimit,
}

impl Reason {
    /// The name used in JSON, such as `phase_limit`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Paths => "paths",
            Self::Points => "points",
            Self::Resignation => "resignation",
            Self::PhaseLimit => "phase_limit",
        }
    }
}
