//! Paces the moves that the server plays for those who let a phase go by. One request can set off
//! thousands, so each owner's timers fire late once their matches force more than their share. A
//! phase still ends on time for anyone who reads the match or moves in it.

use uuid::Uuid;

use crate::pace::Pace;
use crate::prelude::*;

const BETWEEN_MOVES: Duration = Duration::from_millis(2);
const BURST: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct ForcedMoves(Mutex<HashMap<Uuid, Pace>>);

impl ForcedMoves {
    /// Notes so many in one of the owner's matches, and says how many milliseconds late its next timer must be.
    pub fn note(&self, owner: Uuid, count: usize) -> i64 {
        let mut owners = self.0.lock();
        let pace = owners.entry(owner).or_insert_with(|| Pace::new(BURST));
        pace.spend(BETWEEN_MOVES * count as u32);
        pace.debt().as_millis() as i64
    }

    pub fn tidy(&self) {
        self.0.lock().retain(|_, pace| !pace.is_rested());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_owner_who_forces_more_than_a_burst_is_late() {
        let (forced, [busy, quiet]) = (ForcedMoves::default(), [1, 2].map(Uuid::from_u128));
        assert_eq!(forced.note(busy, 1_000), 0);
        assert!((100_000..=200_000).contains(&forced.note(busy, 100_000)));
        assert_eq!(forced.note(quiet, 16), 0);
    }
}
