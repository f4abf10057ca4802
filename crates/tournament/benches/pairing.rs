//! Pairing the first and the last round of large events, and ranking them.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tournament::{Entrant, Settings, TableResult, Tiebreak, Tournament};

const ROUNDS: usize = 9;

/// Rated entrants from 50 schools, which are kept apart.
fn field(rng: &mut Xoshiro256PlusPlus, entrants: usize, table_size: usize) -> Tournament {
    let mut settings = Settings::swiss(ROUNDS);
    settings.table_size = table_size;
    settings.keep_schools_apart = true;
    settings.tiebreaks = Tiebreak::ALL.to_vec();
    let mut event = Tournament::new(settings).unwrap();
    for number in 0..entrants {
        let mut entrant = Entrant::new(format!("Pupil {number}"));
        entrant.school = Some(format!("School {}", rng.random_range(0..50)));
        entrant.rating = Some(rng.random_range(1000..2400));
        event.add_entrant(entrant).unwrap();
    }
    event
}

fn play_round(rng: &mut Xoshiro256PlusPlus, event: &mut Tournament) {
    let pairing = event.pair_next().unwrap();
    let round = event.add_round(&pairing).unwrap();
    for (table, seated) in (1..).zip(&pairing.tables) {
        let winner = rng.random_range(0..seated.len());
        let result =
            if rng.random_bool(0.1) { TableResult::draw() } else { TableResult::win(winner) };
        event.set_result(round, table, result).unwrap();
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for (name, table_size) in [("1000 in pairs", 2), ("1000 at tables of 4", 4)] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut event = field(&mut rng, 1000, table_size);
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        for round in 1..=ROUNDS {
            if round == 1 || round == ROUNDS {
                group.bench_function(format!("round {round}"), |b| b.iter(|| event.pair_next()));
            }
            play_round(&mut rng, &mut event);
        }
        group.bench_function("standings", |b| b.iter(|| event.standings()));
    }
    criterion.final_summary();
}
