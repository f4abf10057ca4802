//! Prints seeded random events, one JSON object a line: the TRF report, and our standings for it.
//! `.ci/tiebreaks` hands them to FIDE's checker.
//!
//! Arguments: the first seed, and the number of events.

#[path = "../tests/events/random.rs"]
mod random;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tournament::{Date, Format, Settings, Tiebreak, TrfHeader};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|text| text.parse()).collect();
    let [first, count] = numbers?[..] else { return Err("usage: random_events SEED COUNT".into()) };
    let start = Date { year: 2026, month: 3, day: 13 };
    for seed in first..first + count {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut settings, most) = match seed % 4 {
            0 => (Settings::new(Format::RoundRobin), 10),
            _ => (Settings::swiss(rng.random_range(1..=9)), 30),
        };
        settings.double = seed % 8 == 0;
        // The checker knows the tie-break rules, but not the tournament rule on quitters.
        settings.annuls_quitters = false;
        settings.tiebreaks = Tiebreak::ALL.to_vec();
        settings.tiebreaks.shuffle(&mut rng);
        let entrants = rng.random_range(5..=most);
        let event = random::event(&mut rng, settings, entrants);
        let line = json!({
            "seed": seed,
            "settings": event.settings(),
            "rounds": event.rounds().len(),
            "trf": event.trf(&TrfHeader { name: "Random event", start, end: None })?,
            "standings": event.standings(),
        });
        println!("{line}");
    }
    Ok(())
}
