//! Entering, correcting and clearing results.

use crate::round::exchange;

use crate::{Error, Format, Table, TableResult, Tournament};

impl Tournament {
    /// Enters or corrects a table's result, in any round, even after the finish.
    ///
    /// Later rounds stay as they were paired, except in a knockout. There a new winner takes the old
    /// one's place, unless that one has a later result. If the place is a table of the latest round,
    /// its number is returned: a game started for it has the wrong players.
    ///
    /// ```
    /// use tournament::{Entrant, Settings, TableResult, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// for name in ["Ana", "Rui"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// let round = event.add_round(&event.pair_next()?)?;
    /// event.set_result(round, 1, TableResult::draw())?;
    /// assert!(event.open_tables().is_empty());
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn set_result(
        &mut self,
        round: usize,
        table: usize,
        result: TableResult,
    ) -> Result<Option<usize>, Error> {
        let result = checked(result, self.table(round, table)?.entrants.len())?;
        let (old, game) = self.series_at(&self.rounds[round - 1], table);
        let (mut tables, old_winner) = (old.tables.to_vec(), old.winner());
        tables[game].result = Some(result);

        let mut reseated = None;
        if self.settings.format == Format::Knockout && (self.finished || round < self.rounds.len())
        {
            self.presume_decider(&mut tables, old_winner);
            let new = self.series(&tables);
            if new.open_games() > 0 {
                return Err(Error::KnockoutNeedsSingleWinner);
            }
            if round < self.rounds.len() && old_winner != new.winner() {
                reseated = self.replace_winner(round, old_winner, new.winner())?;
            }
        }
        self.put_series(round, table, tables);
        Ok(reseated)
    }

    /// Takes a result of the latest round back, which leaves its table open.
    pub fn clear_result(&mut self, round: usize, table: usize) -> Result<(), Error> {
        self.table(round, table)?;
        self.ensure_running()?;
        if round < self.rounds.len() {
            return Err(Error::LaterRoundPaired { round });
        }
        let (series, game) = self.series_at(&self.rounds[round - 1], table);
        let mut tables = series.tables.to_vec();
        tables[game].result = None;
        // A deciding game's result outlasts a correction of the other two, but not their clearing.
        tables.iter_mut().skip(2).for_each(|decider| decider.result = None);
        self.put_series(round, table, tables);
        Ok(())
    }

    /// If a correction leaves two games level, whoever has gone on is taken to have won the
    /// deciding game. Otherwise 2–0 could not be corrected to 0–2, one game at a time.
    fn presume_decider(&self, tables: &mut [Table], winner: Option<usize>) {
        let is_needed = self.series(tables).games().count() == 3;
        if let ([_, _, decider], Some(winner), true) = (tables, winner, is_needed) {
            let seat = usize::from(decider.entrants[1] == winner);
            decider.result.get_or_insert(TableResult::win(seat));
        }
    }

    fn put_series(&mut self, round: usize, table: usize, tables: Vec<Table>) {
        let (old, game) = self.series_at(&self.rounds[round - 1], table);
        self.open_count = self.open_count - old.open_games() + self.series(&tables).open_games();
        let first = table - 1 - game;
        self.rounds[round - 1].tables.splice(first..first + tables.len(), tables);
    }

    fn replace_winner(
        &mut self,
        round: usize,
        old: Option<usize>,
        new: Option<usize>,
    ) -> Result<Option<usize>, Error> {
        let (Some(old), Some(new)) = (old, new) else {
            return Err(Error::BracketSizeFixed { round: round + 1 });
        };
        let mut reseated = None;
        for (number, later) in (1..).zip(&self.rounds).skip(round) {
            reseated = later.table_of(old);
            if reseated.is_none() && later.allocated_byes().all(|bye| bye != old) {
                return Err(Error::BracketPairedWithoutWinner {
                    name: self.name(old),
                    round: number,
                });
            }
            if reseated.is_some_and(|table| self.series_at(later, table).0.has_result()) {
                return Err(Error::BracketWinnerPlayedOn { name: self.name(old), round: number });
            }
        }
        for later in &mut self.rounds[round..] {
            later.exchange(old, new);
        }
        exchange(&mut self.draw, old, new);
        Ok(reseated)
    }
}

fn checked(result: TableResult, seats: usize) -> Result<TableResult, Error> {
    let result = result.sorted();
    for listed in [&result.winners, &result.out] {
        if let Some(&seat) = listed.iter().find(|&&seat| seat >= seats) {
            return Err(Error::ResultSeatUnknown { seat, most: seats - 1 });
        }
        if let Some(twice) = listed.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::ResultSeatRepeated { seat: twice[0] });
        }
    }
    if result.forfeit && result.winners.len() == seats {
        return Err(Error::ForfeitWithNobodyAbsent);
    }
    let is_draw = result.winners.is_empty() && !result.forfeit;
    if !result.out.is_empty() && (!is_draw || seats - result.out.len() < 2) {
        return Err(Error::ResultOutNeedsDraw);
    }
    Ok(result)
}
