//! What the organiser chooses before play.

use serde::{Deserialize, Serialize};

use crate::{Error, Tiebreak};

/// The most rounds of a Swiss.
pub const MAX_SWISS_ROUNDS: usize = 50;
/// The most entrants that a round robin can start with.
pub const MAX_ROUND_ROBIN_ENTRANTS: usize = 100;
/// The most seats at a table.
pub const MAX_TABLE_SIZE: usize = 16;

/// How entrants are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = TournamentFormat))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// A set number of rounds, in which close scores meet.
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
    /// Only the winner of each table goes on.
    Knockout,
}

/// The shape of an event. [`Tournament::new`](crate::Tournament::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = TournamentSettings))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// How entrants are paired.
    pub format: Format,
    /// The number of rounds, which a Swiss needs. In other formats the size of the field decides,
    /// and a number given here is dropped.
    pub rounds: Option<usize>,
    /// Whether a round robin is played twice, with seats reversed.
    pub double: bool,
    /// The seats wanted at each table.
    pub table_size: usize,
    /// The tie-breaks, in the order in which they apply.
    pub tiebreaks: Vec<Tiebreak>,
    /// Whether a Swiss avoids seating schoolmates together.
    pub keep_schools_apart: bool,
}

impl Settings {
    /// Tables of two, with the usual tie-breaks of the format. A Swiss still needs its `rounds`.
    pub fn new(format: Format) -> Self {
        use Tiebreak::{Buchholz, BuchholzCut1, DirectEncounter, SonnebornBerger, Wins};
        let tiebreaks = match format {
            Format::Swiss => vec![BuchholzCut1, Buchholz, SonnebornBerger],
            Format::RoundRobin => vec![DirectEncounter, Wins, SonnebornBerger],
            Format::Knockout => Vec::new(),
        };
        Self {
            format,
            rounds: None,
            double: false,
            table_size: 2,
            tiebreaks,
            keep_schools_apart: false,
        }
    }

    /// A Swiss of so many rounds.
    pub fn swiss(rounds: usize) -> Self {
        Self { rounds: Some(rounds), ..Self::new(Format::Swiss) }
    }

    pub(crate) fn checked(mut self) -> Result<Self, Error> {
        if self.format != Format::Swiss {
            self.rounds = None;
        } else if !matches!(self.rounds, Some(1..=MAX_SWISS_ROUNDS)) {
            return Err(Error::SwissRoundsOutOfRange {
                key: "rounds",
                least: 1,
                most: MAX_SWISS_ROUNDS,
            });
        }
        if self.double && self.format != Format::RoundRobin {
            return Err(Error::DoubleNeedsRoundRobin { key: "double" });
        }
        if !(2..=MAX_TABLE_SIZE).contains(&self.table_size) {
            return Err(Error::TableSizeOutOfRange {
                key: "table_size",
                least: 2,
                most: MAX_TABLE_SIZE,
            });
        }
        if self.table_size > 2 && self.format == Format::RoundRobin {
            return Err(Error::RoundRobinTableTooLarge { key: "table_size", most: 2 });
        }
        for (position, tiebreak) in self.tiebreaks.iter().enumerate() {
            if self.tiebreaks[..position].contains(tiebreak) {
                return Err(Error::TiebreakRepeated { key: "tiebreaks", tiebreak: *tiebreak });
            }
        }
        Ok(self)
    }
}
