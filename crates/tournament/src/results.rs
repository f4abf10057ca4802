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
        let old = self.table(round, table)?;
        let result = checked(result, old.entrants.len())?;
        let new = Table { entrants: old.entrants.clone(), result: Some(result) };

        let mut reseated = None;
        if self.settings.format == Format::Knockout && (self.finished || round < self.rounds.len())
        {
            if self.is_open(&new) {
                return Err(Error::KnockoutNeedsSingleWinner);
            }
            if round < self.rounds.len() && old.sole_winner() != new.sole_winner() {
                reseated = self.replace_winner(round, old.sole_winner(), new.sole_winner())?;
            }
        }
        self.put_result(round, table, new.result);
        Ok(reseated)
    }

    /// Takes a result of the latest round back, which leaves its table open.
    pub fn clear_result(&mut self, round: usize, table: usize) -> Result<(), Error> {
        self.table(round, table)?;
        self.ensure_running()?;
        if round < self.rounds.len() {
            return Err(Error::LaterRoundPaired { round });
        }
        self.put_result(round, table, None);
        Ok(())
    }

    fn put_result(&mut self, round: usize, table: usize, result: Option<TableResult>) {
        let open =
            |event: &Self| usize::from(event.is_open(&event.rounds[round - 1].tables[table - 1]));
        self.open_count -= open(self);
        self.rounds[round - 1].tables[table - 1].result = result;
        self.open_count += open(self);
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
            if reseated.is_some_and(|table| later.tables[table - 1].result.is_some()) {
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
