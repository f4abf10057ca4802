//! Random changes, valid and not, against what must always hold.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use tournament::{Error, Format, Settings, Tiebreak, Tournament};

use crate::random;
use crate::support::*;

fn change(rng: &mut Rng, event: &mut Tournament) -> Result<(), Error> {
    let (entrants, latest) = (event.entrants().len(), event.rounds().len());
    match rng.random_range(0..100) {
        0..15 => random::comings_and_goings(rng, event),
        15..30 => event.swap(rng.random_range(0..=entrants), rng.random_range(0..=entrants)),
        30..45 => {
            let (round, table) = (rng.random_range(0..=latest), rng.random_range(0..4));
            event.set_result(round, table, random::result(rng, 3)).map(drop)
        }
        45..80 => {
            let table = event.open_tables().first().copied().unwrap_or(0);
            let seats = event.table(latest, table)?.entrants.len();
            event.set_result(latest, table, random::result(rng, seats)).map(drop)
        }
        80..95 => {
            let pairing = event.pair_next()?;
            assert_eq!(event.clone().pair_next().as_ref(), Ok(&pairing));
            assert_eq!(event.add_round(&pairing), Ok(latest + 1));
            Ok(())
        }
        _ => event.finish(),
    }
}

fn check(event: &Tournament) {
    assert!(event.planned_rounds() >= event.rounds().len());
    let mut still_in: Option<Vec<usize>> = None;
    for round in event.rounds() {
        let byes = || round.byes.iter().map(|bye| bye.entrant);
        let seated = round.tables.iter().flat_map(|table| table.entrants.clone());
        let mut placed: Vec<_> = seated.chain(byes()).collect();
        placed.sort_unstable();
        assert!(placed.windows(2).all(|pair| pair[0] != pair[1]), "{round:?}");
        if event.settings().format == Format::Knockout {
            assert!(
                still_in.is_none_or(|left| placed.iter().all(|entrant| left.contains(entrant)))
            );
            let winners = round.tables.iter().filter_map(|table| table.sole_winner());
            still_in = Some(winners.chain(byes()).collect());
        }
    }
    if event.settings().table_size == 2 {
        assert_eq!(repeats(event), 0);
    }
    let standings = event.standings();
    assert_eq!(standings.len(), event.entrants().len());
    for (place, pair) in (2..).zip(standings.windows(2)) {
        assert!(pair[0].points >= pair[1].points);
        assert!(pair[1].rank == place || pair[1].rank == pair[0].rank);
    }
}

#[test]
fn a_refusal_changes_nothing_and_an_accepted_change_keeps_the_event_sound() {
    let shapes = [
        (Settings::swiss(4), 2),
        (Settings::swiss(4), 3),
        (Settings::new(Format::RoundRobin), 2),
        (Settings::new(Format::Knockout), 2),
        (Settings::new(Format::Knockout), 3),
    ];
    for (settings, size) in shapes {
        let settings =
            with(settings, |s| (s.table_size, s.tiebreaks) = (size, Tiebreak::ALL.into()));
        let mut finished = 0;
        for seed in 0..150 {
            let (mut rng, mut event) = (rng(seed), event(settings.clone(), seed % 15));
            for _ in 0..120 {
                let before = event.clone();
                match change(&mut rng, &mut event) {
                    Ok(()) => check(&event),
                    Err(error) => assert_eq!(event, before, "{error}"),
                }
            }
            finished += usize::from(event.is_finished());
        }
        assert!(finished > 30, "{settings:?}: {finished}");
    }
}
