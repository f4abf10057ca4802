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
    /// The games in each pairing: 1, or 2 with seats exchanged.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub games: usize,
    /// Whether the games of someone who quits a round robin before half of it count for nobody.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub annuls_quitters: bool,
}

fn one() -> usize {
    1
}

fn is_one(games: &usize) -> bool {
    *games == 1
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
            games: 1,
            annuls_quitters: format == Format::RoundRobin,
        }
    }

    /// A Swiss of so many rounds.
    pub fn swiss(rounds: usize) -> Self {
        Self { rounds: Some(rounds), ..Self::new(Format::Swiss) }
    }

    /// The most rounds that a Swiss of so many can pair. Only at tables of two does nobody meet twice.
    pub fn most_rounds(&self, entrants: usize) -> usize {
        if self.table_size == 2 { entrants.saturating_sub(1) | 1 } else { usize::MAX }
    }

    /// Refuses Buchholz in a round robin, as FIDE does: everyone there has the same opponents.
    /// [`Tournament::new`](crate::Tournament::new) does not, since stored events may have it.
    pub fn check_tiebreaks_suit_format(&self) -> Result<(), Error> {
        use Tiebreak::{Buchholz, BuchholzCut1, BuchholzMedian};
        let is_buchholz = |it: &&Tiebreak| matches!(it, Buchholz | BuchholzCut1 | BuchholzMedian);
        match self.tiebreaks.iter().find(is_buchholz) {
            Some(&tiebreak) if self.format == Format::RoundRobin => {
                Err(Error::BuchholzInRoundRobin { key: "tiebreaks", tiebreak })
            }
            _ => Ok(()),
        }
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
        if !(1..=2).contains(&self.games) {
            return Err(Error::GamesOutOfRange { key: "games" });
        }
        if self.games == 2 && self.table_size > 2 {
            return Err(Error::TwoGamesNeedTwoSeats { key: "games" });
        }
        for (position, tiebreak) in self.tiebreaks.iter().enumerate() {
            if self.tiebreaks[..position].contains(tiebreak) {
                return Err(Error::TiebreakRepeated { key: "tiebreaks", tiebreak: *tiebreak });
            }
        }
        Ok(self)
    }
}
