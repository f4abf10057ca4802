//! The result of a position under perfect play.

use serde::Serialize;

use crate::Outcome;

/// What perfect play gives one player. Anything but `Unknown` is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailVerdict))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The player can force a win.
    Win,
    /// The opponent can force a win.
    Loss,
    /// Neither can force a win, which happens only under `taylor`.
    Draw,
    /// The budget ran out.
    Unknown,
}

impl Verdict {
    pub(super) fn of(outcome: &Outcome, seat: usize) -> Self {
        match outcome.winners[..] {
            [] => Self::Draw,
            [winner] if winner == seat => Self::Win,
            _ => Self::Loss,
        }
    }

    /// A position's result, given those of its moves.
    pub(super) fn best_of(moves: &[Self]) -> Self {
        let by_merit = [Self::Win, Self::Unknown, Self::Draw];
        by_merit.into_iter().find(|verdict| moves.contains(verdict)).unwrap_or(Self::Loss)
    }

    /// The same result from the opponent's side.
    ///
    /// ```
    /// use slimetrail::Verdict;
    ///
    /// assert_eq!(Verdict::Win.reversed(), Verdict::Loss);
    /// assert_eq!(Verdict::Draw.reversed(), Verdict::Draw);
    /// ```
    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            same => same,
        }
    }

    /// The stable name: `win`, `loss`, `draw` or `unknown`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
        }
    }
}
