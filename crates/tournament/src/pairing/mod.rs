//! Proposing the next round.

pub(crate) mod berger;
pub(crate) mod group_mates;
mod history;
pub(crate) mod knockout;
mod last_round;
mod look_ahead;
mod matching;
mod seats;
mod swiss;
mod tables;

use crate::{Error, Format, Pairing, Tournament};
use history::History;

impl Tournament {
    /// Proposes the next round, for [`add_round`](Self::add_round). The same tournament always gives
    /// the same pairing. A large Swiss takes seconds, so keep this off an async worker.
    ///
    /// ```
    /// use tournament::{Entrant, Settings, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// for name in ["Ana", "Rui", "Inês"] {
    ///     event.add_entrant(Entrant::new(name))?;
    /// }
    ///
    /// // The lowest seed of an odd field gets the bye.
    /// let pairing = event.pair_next()?;
    /// assert_eq!((pairing.tables.len(), &pairing.byes[..]), (1, &[2][..]));
    /// # Ok::<(), tournament::Error>(())
    /// ```
    pub fn pair_next(&self) -> Result<Pairing, Error> {
        let due = self.due_next()?;
        let (paired, size) = (self.rounds.len(), self.settings.table_size);
        // A final is seeded to keep group-mates apart. Keeping schools apart overrides that.
        let follows_seeding = !self.seeding.is_empty() && !self.settings.keep_schools_apart;
        Ok(match self.settings.format {
            Format::RoundRobin => berger::pair(&due, paired, self.settings.double),
            Format::Knockout => knockout::pair(self, &due, &History::of(self)),
            Format::Swiss if size > 2 && paired == 0 && follows_seeding => {
                knockout::pair(self, &self.by_seed(due), &History::of(self))
            }
            Format::Swiss if size > 2 => tables::pair(&due, size, paired, &History::of(self)),
            Format::Swiss => {
                let history = History::of(self);
                let mut pairing = swiss::pair(self, &due, &history)
                    .ok_or(Error::RematchUnavoidable { round: paired + 1, present: due.len() })?;
                if self.rounds_left() == 2 {
                    last_round::prepare(&mut pairing, &due, &history);
                }
                pairing
            }
        })
    }
}

/// Which of two entrants should move first. Other things being equal, it is `a`.
pub(crate) fn first_of(event: &Tournament, a: usize, b: usize) -> usize {
    seats::order(a, b, true, &History::of(event))[0]
}

/// A fixed scramble of some numbers (SplitMix64's), for variety that is the same on every run.
fn scramble<const N: usize>(numbers: [usize; N]) -> u64 {
    numbers.into_iter().fold(0, |state: u64, number| {
        let mut bits = (state ^ number as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    })
}
