//! Entering, leaving, and sitting a round out.

use std::collections::BTreeSet;

use crate::{Entrant, Error, Format, MAX_ENTRANTS, RequestedBye, Tournament};

impl Tournament {
    /// Enters someone, and returns their index. A Swiss takes late entrants, who score nothing for
    /// the rounds they missed; other formats close with round 1.
    ///
    /// ```
    /// use tournament::{Entrant, Settings, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// let ana = event.add_entrant(Entrant::new(" Ana "))?;
    /// assert_eq!((ana, event.entrant(ana)?.name.as_str()), (0, "Ana"));
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn add_entrant(&mut self, entrant: Entrant) -> Result<usize, Error> {
        self.ensure_running()?;
        if !self.draw.is_empty() {
            return Err(Error::EntryClosedByDraw);
        }
        self.push_entrant(entrant)
    }

    pub(crate) fn push_entrant(&mut self, entrant: Entrant) -> Result<usize, Error> {
        if self.entrants.len() == MAX_ENTRANTS {
            return Err(Error::TournamentFull { most: MAX_ENTRANTS });
        }
        self.entrants.push(entrant.checked()?);
        Ok(self.entrants.len() - 1)
    }

    /// Whether a round robin or a knockout has made its draw, and so takes no ordinary entry.
    pub fn is_drawn(&self) -> bool {
        !self.draw.is_empty()
    }

    /// Strikes out entries made by mistake, until round 1 is added. Later entrants move up.
    pub fn remove_entrants(&mut self, removed: &BTreeSet<usize>) -> Result<(), Error> {
        self.ensure_running()?;
        removed.iter().try_for_each(|&entrant| self.entrant(entrant).map(drop))?;
        if !self.rounds.is_empty() {
            return Err(Error::FirstRoundPaired);
        }
        let kept: Vec<_> = (0..self.entrants.len()).filter(|it| !removed.contains(it)).collect();
        let moved = |entrant: &usize| kept.binary_search(entrant).ok();
        self.entrants = kept.iter().map(|&entrant| self.entrants[entrant].clone()).collect();
        self.withdrawn = self.withdrawn.iter().filter_map(moved).collect();
        self.seeding = self.seeding.iter().filter_map(moved).collect();
        self.requests = (self.requests.iter())
            .filter_map(|((round, entrant), &bye)| Some(((*round, moved(entrant)?), bye)))
            .collect();
        Ok(())
    }

    /// Replaces an entrant's details, even after the finish. A draw already made stands.
    pub fn edit_entrant(&mut self, entrant: usize, details: Entrant) -> Result<(), Error> {
        self.entrant(entrant)?;
        self.entrants[entrant] = details.checked()?;
        Ok(())
    }

    /// Takes an entrant out of coming rounds. A game already paired still needs its result.
    ///
    /// ```
    /// use tournament::{Entrant, Settings, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// for name in ["Ana", "Rui", "Inês"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// event.withdraw(1)?;
    /// assert_eq!(Vec::from_iter(event.active()), [0, 2]);
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn withdraw(&mut self, entrant: usize) -> Result<(), Error> {
        self.ensure_active(entrant)?;
        self.withdrawn.insert(entrant);
        Ok(())
    }

    /// Brings a withdrawn entrant back for coming rounds.
    pub fn reinstate(&mut self, entrant: usize) -> Result<(), Error> {
        self.ensure_running()?;
        self.entrant(entrant)?;
        if !self.is_withdrawn(entrant) {
            return Err(Error::EntrantNotWithdrawn { name: self.name(entrant) });
        }
        if !self.draw.is_empty() && !self.draw.contains(&entrant) {
            return Err(Error::EntryClosedByDraw);
        }
        self.withdrawn.remove(&entrant);
        Ok(())
    }

    /// Leaves an entrant out of one coming round of a Swiss, replacing any earlier request for it.
    ///
    /// ```
    /// use tournament::{Entrant, RequestedBye, Settings, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// for name in ["Ana", "Rui", "Inês"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    /// event.request_bye(2, 1, RequestedBye::Half)?;
    /// event.add_round(&event.pair_next()?)?;
    ///
    /// let leader = &event.standings()[0];
    /// assert_eq!((leader.entrant, leader.points), (2, 0.5));
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn request_bye(
        &mut self,
        entrant: usize,
        round: usize,
        bye: RequestedBye,
    ) -> Result<(), Error> {
        self.ensure_active(entrant)?;
        self.ensure_coming_swiss_round(round)?;
        self.requests.insert((round, entrant), bye);
        Ok(())
    }

    /// Takes back a request for a bye.
    pub fn cancel_bye(&mut self, entrant: usize, round: usize) -> Result<(), Error> {
        self.ensure_running()?;
        self.entrant(entrant)?;
        self.ensure_coming_swiss_round(round)?;
        match self.requests.remove(&(round, entrant)) {
            Some(_) => Ok(()),
            None => Err(Error::ByeNotRequested { name: self.name(entrant), round }),
        }
    }

    fn ensure_active(&self, entrant: usize) -> Result<(), Error> {
        self.ensure_running()?;
        self.entrant(entrant)?;
        if self.is_withdrawn(entrant) {
            return Err(Error::EntrantWithdrawn { name: self.name(entrant) });
        }
        Ok(())
    }

    fn ensure_coming_swiss_round(&self, round: usize) -> Result<(), Error> {
        if self.settings.format != Format::Swiss {
            return Err(Error::ByeNeedsSwiss);
        }
        let last = self.planned_rounds();
        if !(1..=last).contains(&round) {
            return Err(Error::ByeRoundOutOfRange { round, least: 1, most: last });
        }
        if round <= self.rounds.len() {
            return Err(Error::RoundAlreadyPaired { round });
        }
        Ok(())
    }
}
