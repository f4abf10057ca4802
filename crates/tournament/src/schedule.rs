//! Adding rounds, changing their seating, and finishing.

use std::collections::BTreeSet;

use crate::round::exchange;
use crate::{
    Bye, ByeKind, Error, Format, MAX_ROUND_ROBIN_ENTRANTS, MAX_TABLE_SIZE, Pairing, Round,
    Settings, Table, Tournament, pairing,
};

impl Tournament {
    /// The rounds that the event has in all, given its field and results so far.
    pub fn planned_rounds(&self) -> usize {
        match self.settings.format {
            Format::Swiss => self.settings.rounds.unwrap_or(0),
            Format::RoundRobin => pairing::berger::rounds(self.seeds().len(), self.settings.double),
            Format::Knockout => self.rounds.len() + pairing::knockout::rounds_left(self),
        }
    }

    /// Changes the number of rounds of a Swiss, down to those that are paired.
    pub fn set_rounds(&mut self, rounds: usize) -> Result<(), Error> {
        self.ensure_running()?;
        if self.settings.format != Format::Swiss {
            return Err(Error::RoundsNeedSwiss { key: "rounds" });
        }
        if rounds < self.rounds.len() {
            return Err(Error::RoundsFewerThanPaired { key: "rounds", paired: self.rounds.len() });
        }
        self.settings = Settings { rounds: Some(rounds), ..self.settings.clone() }.checked()?;
        Ok(())
    }

    /// The size of the field, if this is a Swiss with more rounds to come than that has opponents for.
    ///
    /// ```
    /// use tournament::{Entrant, Settings, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(4))?;
    /// for name in ["Ana", "Rui", "Inês", "Tiago"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// assert_eq!(event.field_too_small(), Some(4));
    /// assert_eq!(event.settings().most_rounds(4), 3);
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn field_too_small(&self) -> Option<usize> {
        let is_too_small = |field| self.settings.most_rounds(field) < self.planned_rounds();
        if self.settings.format != Format::Swiss
            || self.rounds_left() == 0
            || !is_too_small(self.entrants.len() - self.withdrawn.len())
        {
            return None;
        }
        // Those who have played and left were opponents too.
        let tables = self.rounds.iter().flat_map(|round| &round.tables);
        let mut field: BTreeSet<_> = tables.flat_map(|table| &table.entrants).copied().collect();
        field.extend(self.active());
        Some(field.len()).filter(|&field| field >= 2 && is_too_small(field))
    }

    /// The rounds still to be paired.
    pub fn rounds_left(&self) -> usize {
        if self.finished { 0 } else { self.planned_rounds() - self.rounds.len() }
    }

    /// Adds the next round, and returns its number. The pairing must place exactly the entrants who
    /// are due to play. The table of a withdrawn entrant, whom a round robin or a knockout of pairs
    /// keeps in its draw, is forfeited at once.
    ///
    /// ```
    /// use tournament::{Entrant, Pairing, Settings, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// for name in ["Ana", "Rui"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// let chosen = Pairing { tables: vec![vec![1, 0]], byes: vec![] };
    /// assert_eq!(event.add_round(&chosen)?, 1);
    /// assert_eq!(event.open_tables(), [1]);
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn add_round(&mut self, pairing: &Pairing) -> Result<usize, Error> {
        let due = self.due_next()?;
        self.check_pairing(pairing, &due)?;

        let number = self.rounds.len() + 1;
        let kind = match self.settings.format {
            Format::RoundRobin => ByeKind::Rest,
            Format::Swiss | Format::Knockout => ByeKind::Allocated,
        };
        let allocated = pairing.byes.iter().map(|&entrant| Bye { entrant, kind });
        let requested = (self.requests.range((number, 0)..(number + 1, 0)))
            .map(|(&(_, entrant), &request)| Bye { entrant, kind: request.into() })
            .filter(|bye| !self.is_withdrawn(bye.entrant));
        let byes = allocated.chain(requested).collect();
        let tables = pairing.tables.iter().flat_map(|entrants| self.lay_tables(entrants)).collect();

        if self.settings.format != Format::Swiss {
            self.draw = self.seeds();
        }
        self.requests.retain(|&(round, _), _| round > number);
        self.rounds.push(Round { tables, byes });
        self.open_count = self.open_tables().len();
        Ok(number)
    }

    /// Exchanges two entrants' places in the latest round: their seats, their tables, or a table and
    /// an allocated bye. Neither table may have a result.
    pub fn swap(&mut self, a: usize, b: usize) -> Result<(), Error> {
        self.ensure_running()?;
        self.entrant(a)?;
        self.entrant(b)?;
        if a == b {
            return Err(Error::SwapNeedsTwoEntrants);
        }
        let number = self.rounds.len().max(1);
        let round = self.round(number)?;
        if self.settings.format == Format::RoundRobin {
            return Err(Error::SwapInRoundRobin);
        }
        for (entrant, newcomer) in [(a, b), (b, a)] {
            let Some(table) = round.table_of(entrant) else {
                if round.allocated_byes().any(|bye| bye == entrant) {
                    continue;
                }
                return Err(Error::SwapEntrantNotPlaying {
                    name: self.name(entrant),
                    round: number,
                });
            };
            let entrants = &round.tables[table - 1].entrants;
            if self.series_at(round, table).0.has_result() {
                return Err(Error::TableHasResult { round: number, table });
            }
            if self.settings.table_size > 2 || entrants.contains(&newcomer) {
                continue;
            }
            self.ensure_strangers(newcomer, entrants[usize::from(entrants[0] == entrant)])?;
        }
        self.rounds[number - 1].exchange(a, b);
        if self.rounds[number - 1].table_of(a) != self.rounds[number - 1].table_of(b) {
            exchange(&mut self.draw, a, b);
        }
        Ok(())
    }

    /// Ends the event, once every round has been played.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.ensure_running()?;
        self.ensure_no_open_table()?;
        if self.rounds_left() > 0 {
            let (paired, planned) = (self.rounds.len(), self.planned_rounds());
            return Err(Error::RoundsLeftToPlay { paired, planned });
        }
        self.finish_early()
    }

    /// Ends the event, whether or not rounds are left. No game may be open.
    pub fn finish_early(&mut self) -> Result<(), Error> {
        self.ensure_running()?;
        self.ensure_no_open_table()?;
        self.finished = true;
        Ok(())
    }

    /// Who is to be paired in a coming round of a Swiss, in order of entry.
    pub(crate) fn present_in(&self, round: usize) -> Vec<usize> {
        self.active().filter(|&entrant| !self.requests.contains_key(&(round, entrant))).collect()
    }

    /// Who the next round must place, if there can be one now.
    pub(crate) fn due_next(&self) -> Result<Vec<usize>, Error> {
        self.ensure_running()?;
        self.ensure_no_open_table()?;
        if !self.rounds.is_empty() && self.rounds_left() == 0 {
            return Err(Error::NoRoundsLeft);
        }
        let due = match self.settings.format {
            Format::Swiss => self.present_in(self.rounds.len() + 1),
            Format::RoundRobin => self.seeds(),
            Format::Knockout => pairing::knockout::survivors(self),
        };
        if due.len() < 2 {
            return Err(Error::RoundNeedsMoreEntrants { least: 2, present: due.len() });
        }
        if self.settings.format == Format::RoundRobin && due.len() > MAX_ROUND_ROBIN_ENTRANTS {
            return Err(Error::RoundRobinTooLarge {
                most: MAX_ROUND_ROBIN_ENTRANTS,
                entrants: due.len(),
            });
        }
        Ok(due)
    }

    fn check_pairing(&self, pairing: &Pairing, due: &[usize]) -> Result<(), Error> {
        if pairing.tables.is_empty() {
            return Err(Error::PairingHasNoTable);
        }
        let most = if self.settings.table_size == 2 { 2 } else { MAX_TABLE_SIZE };
        if let Some(table) = pairing.tables.iter().find(|table| !(2..=most).contains(&table.len()))
        {
            return Err(Error::PairingTableSize { count: table.len() });
        }
        let mut unplaced: BTreeSet<_> = due.iter().copied().collect();
        for &entrant in pairing.tables.iter().flatten().chain(&pairing.byes) {
            if entrant >= self.entrants.len() {
                return Err(Error::PairingEntrantUnknown { entrant });
            }
            if !unplaced.remove(&entrant) {
                let name = self.name(entrant);
                return Err(if due.contains(&entrant) {
                    Error::PairingEntrantRepeated { name }
                } else {
                    Error::PairingEntrantNotDue { name }
                });
            }
        }
        match unplaced.first() {
            Some(&entrant) => Err(Error::PairingEntrantLeftOut { name: self.name(entrant) }),
            None => Ok(()),
        }
    }

    pub(crate) fn ensure_strangers(&self, a: usize, b: usize) -> Result<(), Error> {
        let together = |table: &Table| table.entrants.contains(&a) && table.entrants.contains(&b);
        match self.rounds.iter().position(|round| round.tables.iter().any(together)) {
            Some(at) => Err(Error::SwapMakesRematch {
                name: self.name(a),
                other_name: self.name(b),
                round: at + 1,
            }),
            None => Ok(()),
        }
    }
}
