//! Taking back a round's pairing, and the finish.

use crate::{ByeKind, Error, RequestedBye, Tournament};

impl Tournament {
    /// Takes the latest round away, unless one of its games was played. Forfeits go with it, and
    /// the byes that were asked for in it are asked for again. Without round 1 there is no draw.
    ///
    /// ```
    /// use tournament::{Entrant, Format, Settings, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::new(Format::RoundRobin))?;
    /// for name in ["Ana", "Rui"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// event.add_round(&event.pair_next()?)?;
    /// assert!(event.add_entrant(Entrant::new("Inês")).is_err());
    ///
    /// event.remove_round(1)?;
    /// assert!(event.add_entrant(Entrant::new("Inês")).is_ok());
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn remove_round(&mut self, round: usize) -> Result<(), Error> {
        self.round(round)?;
        self.ensure_running()?;
        if round < self.rounds.len() {
            return Err(Error::UnpairNeedsLatestRound { latest: self.rounds.len() });
        }
        for (table, seated) in self.tables(round) {
            if seated.result.as_ref().is_some_and(|result| !result.forfeit) {
                return Err(Error::TableHasResult { round, table });
            }
        }
        for bye in self.rounds.remove(round - 1).byes {
            let request = match bye.kind {
                ByeKind::Half => RequestedBye::Half,
                ByeKind::Zero => RequestedBye::Zero,
                ByeKind::Allocated | ByeKind::Rest => continue,
            };
            self.requests.insert((round, bye.entrant), request);
        }
        self.missed_byes.retain(|&(missed_in, _)| missed_in < round);
        if self.rounds.is_empty() {
            self.draw.clear();
        }
        self.open_count = 0;
        Ok(())
    }

    /// Takes the finish back.
    pub fn reopen(&mut self) -> Result<(), Error> {
        if !self.finished {
            return Err(Error::TournamentNotOver);
        }
        self.finished = false;
        Ok(())
    }
}
