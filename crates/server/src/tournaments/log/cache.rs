//! Tournaments in memory, bounded by their size, since one can be thousands of times another.

use std::sync::Arc;

use model::ids::TournamentId;
use model::tournaments::State;
use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

const CAPACITY: u64 = 2_000_000;
const USUAL_COUNT: usize = 2_000;

pub type States = Cache<TournamentId, Arc<State>, Size>;

/// In units of about what one entrant's round takes.
#[derive(Clone)]
pub struct Size;

impl Weighter<TournamentId, Arc<State>> for Size {
    fn weight(&self, _: &TournamentId, state: &Arc<State>) -> u64 {
        let entrants = state.players.len() * (3 + state.round());
        (10 + entrants + 2 * state.log.len() + state.setup.rules.text().len() / 100) as u64
    }
}

pub fn empty() -> States {
    // Each shard would get only its share, and turn a large tournament away.
    let mut options = OptionsBuilder::new();
    options.shards(1).estimated_items_capacity(USUAL_COUNT).weight_capacity(CAPACITY);
    let options = options.build().expect("the options are valid");
    Cache::with_options(options, Size, Default::default(), Default::default())
}
