//! The tie-breaks that an organiser can choose. `standings` works them out.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A way to order entrants with equal points, under its FIDE name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub enum Tiebreak {
    /// The sum of the opponents' scores.
    #[serde(rename = "BH")]
    Buchholz,
    /// Buchholz without its least significant round.
    #[serde(rename = "BH/C1")]
    BuchholzCut1,
    /// Buchholz without its least and its most significant round.
    #[serde(rename = "BH/M1")]
    BuchholzMedian,
    /// The sum of each opponent's score times the points taken from them.
    #[serde(rename = "SB")]
    SonnebornBerger,
    /// The place among the tied entrants by their games with each other: 1 is best, and 0 means that
    /// those games separate nobody.
    #[serde(rename = "DE")]
    DirectEncounter,
    /// The number of rounds that gave a whole point, played or not.
    #[serde(rename = "WIN")]
    Wins,
    /// The sum of the running score after each round.
    #[serde(rename = "PS")]
    ProgressiveScore,
}

impl Tiebreak {
    /// Every tie-break.
    pub const ALL: &[Self] = &[
        Self::Buchholz,
        Self::BuchholzCut1,
        Self::BuchholzMedian,
        Self::SonnebornBerger,
        Self::DirectEncounter,
        Self::Wins,
        Self::ProgressiveScore,
    ];

    /// The name that it has in JSON, such as `BH/C1`.
    pub fn as_str(&self) -> &'static str {
        match self {
            Self::Buchholz => "BH",
            Self::BuchholzCut1 => "BH/C1",
            Self::BuchholzMedian => "BH/M1",
            Self::SonnebornBerger => "SB",
            Self::DirectEncounter => "DE",
            Self::Wins => "WIN",
            Self::ProgressiveScore => "PS",
        }
    }
}

impl fmt::Display for Tiebreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
