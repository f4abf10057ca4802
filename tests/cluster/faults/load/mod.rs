//! Faults at random, while matches are played and watched on two nodes. `scripts/faults` runs the
//! long form. The seed fixes the faults and the players' choices, but not the timing.

mod audit;
mod command;
mod rig;
mod table;
mod venue;
mod watchers;

use std::time::Instant;

use futures_util::future::join_all;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use rig::{Fault, Rig};
use table::Table;
use venue::Venue;

const TABLES: u64 = 6;

fn setting(name: &str, default: u64) -> u64 {
    let given = std::env::var(name).ok();
    given.map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} is not a number")))
}

#[tokio::test]
async fn nothing_is_lost_or_doubled() {
    let (count, seed) = (setting("FAULTS", 15) as usize, setting("SEED", 1));
    println!("{count} faults with seed {seed}");
    let rng = |stream: u64| StdRng::seed_from_u64(seed.rotate_left(8) ^ stream);
    let (started, venue) = (Instant::now(), Venue::default());
    let mut rig = Rig::start(&venue, rng(TABLES)).await;
    let tables = join_all((0..TABLES).map(|number| Table::seat(&venue, number, rng(number)))).await;

    let mut faults: Vec<_> = Fault::ALL.into_iter().cycle().take(count).collect();
    faults.shuffle(&mut rng(TABLES + 1));
    let inflict = async {
        for (index, &fault) in faults.iter().enumerate() {
            venue.await_progress().await;
            println!("{:>4}  {fault:?}", index + 1);
            rig.inflict(fault).await;
        }
        venue.is_closing.set(true);
    };
    let play = async {
        let played = join_all(tables.into_iter().map(Table::play)).await;
        venue.is_closed.set(true);
        played.into_iter().flatten().collect::<Vec<_>>()
    };
    let ((), played, polled) = tokio::join!(inflict, play, watchers::poll_results(&venue));

    // New processes, so that every answer comes from what the database holds.
    rig.replace_nodes().await;
    audit::check(&venue, &played, &polled).await;
    let sum = |count: fn(&table::Played) -> usize| played.iter().map(count).sum::<usize>();
    println!(
        "survived {count} faults in {:.0?}: {} matches, {} moves, {} diffs seen, \
         {} requests replayed, {} requests failed and were retried",
        started.elapsed(),
        played.len(),
        sum(|played| played.moves().count()),
        sum(|played| played.seen.iter().map(|seen| seen.events.len()).sum()),
        sum(|played| played.confirmed.len()),
        venue.failures.get(),
    );
    println!("{:.0?}", rig.longest);
}
