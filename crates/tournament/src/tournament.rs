//! The state of an event, and reading it.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Entrant, Error, RequestedBye, Round, Settings, Table};

/// An event: its entrants, rounds and results. Everything else is derived from those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub(crate) settings: Settings,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) withdrawn: BTreeSet<usize>,
    /// By round and entrant, for rounds not yet paired. Those of a round that was cut stay, since
    /// the cut can be taken back.
    pub(crate) requests: BTreeMap<(usize, usize), RequestedBye>,
    /// Those who are seeded ahead of everyone else, whatever their ratings.
    pub(crate) seeding: Vec<usize>,
    /// By round and entrant: allocated byes whose holders were away.
    pub(crate) missed_byes: BTreeSet<(usize, usize)>,
    /// The field of a round robin or a knockout by seed, fixed when round 1 is added.
    pub(crate) draw: Vec<usize>,
    pub(crate) rounds: Vec<Round>,
    /// How many tables are open, kept so that entering a result need not look at them all.
    pub(crate) open_count: usize,
    pub(crate) finished: bool,
}

impl Tournament {
    /// An event with no entrants yet.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        Ok(Self {
            settings: settings.checked()?,
            entrants: Vec::new(),
            withdrawn: BTreeSet::new(),
            requests: BTreeMap::new(),
            seeding: Vec::new(),
            missed_byes: BTreeSet::new(),
            draw: Vec::new(),
            rounds: Vec::new(),
            open_count: 0,
            finished: false,
        })
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Everyone who has entered, in order of entry, withdrawn or not.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// One entrant.
    pub fn entrant(&self, entrant: usize) -> Result<&Entrant, Error> {
        self.entrants.get(entrant).ok_or(Error::NoSuchEntrant { entrant })
    }

    /// Whether the entrant has withdrawn and not returned.
    pub fn is_withdrawn(&self, entrant: usize) -> bool {
        self.withdrawn.contains(&entrant)
    }

    /// The byes that the entrant has asked for in rounds not yet paired, by round.
    pub fn requested_byes(&self, entrant: usize) -> Vec<(usize, RequestedBye)> {
        let last = self.settings.rounds.filter(|_| !self.finished).unwrap_or(0);
        (self.rounds.len() + 1..=last)
            .filter_map(|round| Some((round, *self.requests.get(&(round, entrant))?)))
            .collect()
    }

    /// The rounds paired so far.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// A round, by its number.
    pub fn round(&self, round: usize) -> Result<&Round, Error> {
        self.rounds.get(round.wrapping_sub(1)).ok_or(Error::RoundNotPaired { round })
    }

    /// A table, by its round's number and its own.
    pub fn table(&self, round: usize, table: usize) -> Result<&Table, Error> {
        let paired = self.round(round)?;
        let is_needed = |_: &&Table| {
            let (series, game) = self.series_at(paired, table);
            series.has_game(game)
        };
        let found = paired.tables.get(table.wrapping_sub(1)).filter(is_needed);
        found.ok_or(Error::NoSuchTable { round, table })
    }

    /// A round's tables with their numbers. These skip the deciding games that are not needed.
    pub fn tables(&self, round: usize) -> impl Iterator<Item = (usize, &Table)> {
        let pairings = self.round(round).into_iter().flat_map(|round| self.pairings(round));
        pairings
            .flat_map(|(first, series)| series.games().map(move |(game, it)| (first + game, it)))
    }

    /// The numbers of the tables that have no result or are undecided. All are in the latest round.
    pub fn open_tables(&self) -> Vec<usize> {
        let round = self.rounds.len();
        self.tables(round).map(|(table, _)| table).filter(|&it| self.is_open(round, it)).collect()
    }

    /// Whether this table has no result, or is undecided.
    pub fn is_open(&self, round: usize, table: usize) -> bool {
        self.table(round, table).is_ok() && {
            let (series, game) = self.series_at(&self.rounds[round - 1], table);
            series.is_open(game)
        }
    }

    /// Whether [`open_tables`](Self::open_tables) has any, at no cost however many tables there are.
    pub fn has_open_table(&self) -> bool {
        self.open_count > 0
    }

    /// Whether this is a knockout table that was drawn or had joint winners. It stays open until a
    /// replay or the organiser gives it another result.
    pub fn is_undecided(&self, round: usize, table: usize) -> bool {
        self.table(round, table).is_ok_and(|it| it.result.is_some()) && self.is_open(round, table)
    }

    /// Whether the event has been finished.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub(crate) fn name(&self, entrant: usize) -> String {
        self.entrants[entrant].name.clone()
    }

    /// The entrants who have not withdrawn.
    pub fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&entrant| !self.is_withdrawn(entrant))
    }

    pub(crate) fn ensure_running(&self) -> Result<(), Error> {
        if self.finished { Err(Error::TournamentOver) } else { Ok(()) }
    }

    pub(crate) fn ensure_no_open_table(&self) -> Result<(), Error> {
        let (round, tables) = (self.rounds.len(), self.open_tables());
        if tables.is_empty() { Ok(()) } else { Err(Error::RoundStillOpen { round, tables }) }
    }
}
