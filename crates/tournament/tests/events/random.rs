//! Seeded events in which everything happens that can happen on the day.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use tournament::{Entrant, Error, RequestedBye, Settings, TableResult, Tournament};

pub fn entrant(rng: &mut Rng) -> Entrant {
    let mut entrant = Entrant::new(format!("Inês Conceição {}", rng.random_range(0..1000)));
    entrant.school = rng.random_bool(0.9).then(|| format!("Escola {}", rng.random_range(0..6)));
    entrant.rating = rng.random_bool(0.7).then(|| rng.random_range(1000..2400));
    entrant
}

pub fn result(rng: &mut Rng, seats: usize) -> TableResult {
    let seat = rng.random_range(0..seats);
    match rng.random_range(0..20) {
        0 => TableResult::double_forfeit(),
        1..=2 => TableResult::forfeit_win(seat),
        3..=5 => TableResult::draw(),
        6..=7 => TableResult::shared_win(vec![seat, (seat + 1) % seats]),
        _ => TableResult::win(seat),
    }
}

/// Plays until the last round, or until too few are left to pair.
pub fn event(rng: &mut Rng, settings: Settings, entrants: usize) -> Tournament {
    let mut event = Tournament::new(settings).unwrap();
    for _ in 0..entrants {
        event.add_entrant(entrant(rng)).unwrap();
    }
    while event.rounds_left() > 0 {
        for _ in 0..rng.random_range(0..=entrants.div_ceil(4)) {
            // Many of these are refused, as they would be on the day.
            let _ = comings_and_goings(rng, &mut event);
        }
        let pairing = match event.pair_next() {
            Err(
                Error::RematchUnavoidable { .. }
                | Error::RoundNeedsMoreEntrants { .. }
                | Error::NoRoundsLeft,
            ) => {
                break;
            }
            other => other.unwrap(),
        };
        let round = event.add_round(&pairing).unwrap();
        while let Some(&table) = event.open_tables().first() {
            let seats = event.table(round, table).unwrap().entrants.len();
            assert!(event.has_open_table());
            event.set_result(round, table, result(rng, seats)).unwrap();
            if (round + table).is_multiple_of(3) {
                event.clear_result(round, table).unwrap();
                assert!(event.has_open_table());
                event.set_result(round, table, result(rng, seats)).unwrap();
            }
        }
        assert!(!event.has_open_table());
    }
    event
}

pub fn comings_and_goings(rng: &mut Rng, event: &mut Tournament) -> Result<(), Error> {
    let who = rng.random_range(0..=event.entrants().len());
    let round = event.rounds().len() + rng.random_range(1..=2);
    match rng.random_range(0..9) {
        0 => event.add_entrant(entrant(rng)).map(drop),
        1..=2 => event.withdraw(who),
        3..=4 => event.reinstate(who),
        5..=6 => event.request_bye(who, round, RequestedBye::Half),
        7 => event.request_bye(who, round, RequestedBye::Zero),
        _ => event.cancel_bye(who, round),
    }
}
