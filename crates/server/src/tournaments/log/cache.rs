//! Tournaments in memory, bounded by their size, since one can be thousands of times another.

use model::tournaments::State;
use model::weighted_cache::{WeightedCache, weighted_cache};

use crate::prelude::*;

/// In the units of [`State::size`], each of which takes about 100 bytes.
const CAPACITY: usize = 1_000_000;

pub type States = WeightedCache<TournamentId, Arc<State>>;

pub fn empty() -> States {
    weighted_cache(CAPACITY, |state| {
        10 + state.size() + 2 * state.log.len() + state.setup.rules.text().len() / 100
    })
}
