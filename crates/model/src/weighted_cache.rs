//! A cache that is bounded by the sizes of its values, since one can be thousands of times another.

use std::hash::Hash;

use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

const USUAL_COUNT: usize = 2_000;

pub type WeightedCache<K, V> = Cache<K, V, Scales<V>>;

#[derive(Clone)]
pub struct Scales<V> {
    weigh: fn(&V) -> usize,
    capacity: usize,
}

impl<K, V> Weighter<K, V> for Scales<V> {
    /// The cache would turn away a value near its capacity, and that is the dearest to make again.
    fn weight(&self, _: &K, value: &V) -> u64 {
        (self.weigh)(value).clamp(1, self.capacity / 4 * 3) as u64
    }
}

pub fn weighted_cache<K: Eq + Hash, V: Clone>(
    capacity: usize,
    weigh: fn(&V) -> usize,
) -> WeightedCache<K, V> {
    // Each shard would get only its share of the capacity.
    let mut options = OptionsBuilder::new();
    options.shards(1).estimated_items_capacity(USUAL_COUNT).weight_capacity(capacity as u64);
    let options = options.build().expect("the options are valid");
    Cache::with_options(options, Scales { weigh, capacity }, Default::default(), Default::default())
}
