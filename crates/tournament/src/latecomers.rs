//! Seating a latecomer against whoever has the bye.

use crate::{ByeKind, Entrant, Error, Format, Tournament, pairing};

impl Tournament {
    /// Enters someone even though the draw is made, for [`seat_latecomer`](Self::seat_latecomer).
    pub fn add_latecomer(&mut self, entrant: Entrant) -> Result<usize, Error> {
        self.opponent_for_latecomer()?;
        self.push_entrant(entrant)
    }

    /// The holder of a bye in the latest round whom a latecomer would play. A round robin or a
    /// knockout has one only in round 1, while its draw has room for one more.
    pub fn opponent_for_latecomer(&self) -> Result<usize, Error> {
        self.ensure_running()?;
        let number = self.rounds.len().max(1);
        let (round, field) = (self.round(number)?, self.draw.len());
        let holder = match self.settings.format {
            Format::Swiss => round.allocated_byes().find(|&holder| !self.is_withdrawn(holder)),
            _ if number > 1 => return Err(Error::EntryClosedByDraw),
            Format::RoundRobin => round.byes.first().map(|rest| rest.entrant),
            // The latecomer is the last seed, and the bracket says whom that meets.
            Format::Knockout if round.byes.is_empty() => None,
            Format::Knockout => Some(self.draw[field.next_power_of_two() - 1 - field]),
        };
        holder.ok_or(Error::NoByeForLatecomer { round: number })
    }

    /// Whether the latecomer should move first, to even out the seats.
    pub fn should_latecomer_start(&self, entrant: usize) -> Result<bool, Error> {
        self.entrant(entrant)?;
        Ok(pairing::first_of(self, self.opponent_for_latecomer()?, entrant) == entrant)
    }

    /// Gives an entrant who has no game in the latest round one against the holder of the bye, and
    /// returns the number of its table. One who had withdrawn is back.
    ///
    /// ```
    /// use tournament::{Entrant, Settings, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// for name in ["Ana", "Rui", "Inês"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// let round = event.add_round(&event.pair_next()?)?;
    /// let tiago = event.add_entrant(Entrant::new("Tiago"))?;
    ///
    /// let table = event.seat_latecomer(tiago, false)?;
    /// assert_eq!(event.table(round, table)?.entrants, [2, tiago]);
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn seat_latecomer(&mut self, entrant: usize, starts: bool) -> Result<usize, Error> {
        self.entrant(entrant)?;
        let (holder, number) = (self.opponent_for_latecomer()?, self.rounds.len());
        let round = &self.rounds[number - 1];
        let has_given_bye = (round.byes.iter()).any(|bye| {
            bye.entrant == entrant && matches!(bye.kind, ByeKind::Allocated | ByeKind::Rest)
        });
        if has_given_bye || round.table_of(entrant).is_some() {
            return Err(Error::LatecomerAlreadyPlaced { name: self.name(entrant), round: number });
        }
        self.ensure_strangers(entrant, holder)?;

        self.withdrawn.remove(&entrant);
        self.missed_byes.remove(&(number, holder));
        if !self.draw.is_empty() {
            self.draw.push(entrant);
        }
        let tables = self.lay_tables(&if starts { [entrant, holder] } else { [holder, entrant] });
        self.open_count += self.series(&tables).open_games();
        let round = &mut self.rounds[number - 1];
        round.byes.retain(|bye| ![entrant, holder].contains(&bye.entrant));
        let first = round.tables.len() + 1;
        round.tables.extend(tables);
        Ok(first)
    }
}
