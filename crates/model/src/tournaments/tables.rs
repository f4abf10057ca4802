//! What is known of a tournament's tables beside their results: their matches, and who entered what.

use std::collections::{BTreeMap, BTreeSet};

use tournament::Tournament;

use crate::prelude::*;

/// A round's number, and a table's.
type Table = (usize, usize);

#[derive(Clone, Default)]
pub struct Tables {
    /// The match, and its replays.
    games: BTreeMap<Table, Vec<MatchId>>,
    /// By table of the latest round: the match whose result is awaited.
    pub running: BTreeMap<usize, MatchId>,
    /// The organiser whose result stands.
    authors: BTreeMap<Table, PlayerId>,
    /// How many results in a row have left a knockout's table undecided.
    undecided: BTreeMap<Table, usize>,
    unpaired_rounds: BTreeSet<usize>,
}

impl Tables {
    pub fn games(&self, round: usize, table: usize) -> &[MatchId] {
        self.games.get(&(round, table)).map_or(&[], Vec::as_slice)
    }

    /// The organiser who entered the table's result, unless it has none or the server gave it.
    pub fn entered_by(&self, round: usize, table: usize) -> Option<PlayerId> {
        self.authors.get(&(round, table)).copied()
    }

    pub(super) fn undecided_games(&self, round: usize, table: usize) -> usize {
        self.undecided.get(&(round, table)).copied().unwrap_or(0)
    }

    /// If so, the results feed may have forfeits from the earlier pairing.
    pub(super) fn was_unpaired(&self, round: usize) -> bool {
        self.unpaired_rounds.contains(&round)
    }

    pub(super) fn start(&mut self, (round, table): Table, game: MatchId) {
        self.games.entry((round, table)).or_default().push(game);
        self.running.insert(table, game);
    }

    /// To be called once `event` has the table's new result, or has lost its old one.
    pub(super) fn note_result(&mut self, event: &Tournament, at: Table, by: Option<PlayerId>) {
        let (round, table) = at;
        match by {
            Some(organiser) => self.authors.insert(at, organiser),
            None => self.authors.remove(&at),
        };
        match event.is_undecided(round, table) {
            true => *self.undecided.entry(at).or_default() += 1,
            false => _ = self.undecided.remove(&at),
        }
        // A deciding game may no longer be needed, and may have lost its result too.
        let last = *event.settings().tables_with(table).end();
        if event.round(round).is_ok_and(|round| round.tables[last - 1].result.is_none()) {
            self.authors.remove(&(round, last));
            self.undecided.remove(&(round, last));
        }
        if round == event.rounds().len() {
            self.running.remove(&table);
            if event.table(round, last).is_err() {
                self.running.remove(&last);
            }
        }
    }

    /// Forgets the matches of a pairing of the latest round that now seats other entrants.
    pub(super) fn discard_games(&mut self, event: &Tournament, table: usize) {
        for table in event.settings().tables_with(table) {
            self.running.remove(&table);
            self.games.remove(&(event.rounds().len(), table));
        }
    }

    pub(super) fn discard_round(&mut self, round: usize) {
        self.games.split_off(&(round, 0));
        self.authors.split_off(&(round, 0));
        self.undecided.split_off(&(round, 0));
        self.running.clear();
        self.unpaired_rounds.insert(round);
    }
}
