//! The order of the seeds.

use std::collections::HashMap;

use crate::entrant::by_rating;
use crate::{Error, Tournament};

impl Tournament {
    /// Seeds these entrants in this order, ahead of all others, until round 1 is added.
    pub fn set_seeding(&mut self, entrants: Vec<usize>) -> Result<(), Error> {
        self.ensure_running()?;
        entrants.iter().try_for_each(|&entrant| self.entrant(entrant).map(drop))?;
        if !self.rounds.is_empty() {
            return Err(Error::FirstRoundPaired);
        }
        self.seeding = entrants;
        Ok(())
    }

    /// The field by seed: the draw once it is made, and until then whoever has not withdrawn.
    pub fn seeds(&self) -> Vec<usize> {
        if self.draw.is_empty() { self.by_seed(self.active()) } else { self.draw.clone() }
    }

    pub(crate) fn by_seed(&self, chosen: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let given: HashMap<_, _> = self.seeding.iter().copied().zip(0..).collect();
        let mut chosen = by_rating(&self.entrants, chosen);
        chosen.sort_by_key(|entrant| given.get(entrant).copied().unwrap_or(usize::MAX));
        chosen
    }
}
