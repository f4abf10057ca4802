//! Berger tables.

use tournament::{ByeKind, Entrant, Error, ErrorKind, Format, Settings, TableResult, Tournament};

use crate::support::*;

fn round_robin(entrants: usize, double: bool) -> Tournament {
    event(with(Settings::new(Format::RoundRobin), |settings| settings.double = double), entrants)
}

#[test]
fn six_entrants_follow_the_berger_table() {
    let mut event = round_robin(6, false);
    for expected in ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"] {
        let tables = play(&mut event, favourite).tables;
        let games: Vec<_> = tables.iter().map(|t| format!("{}-{}", t[0] + 1, t[1] + 1)).collect();
        assert_eq!(games.join(" "), expected);
    }
    assert_eq!(event.pair_next(), Err(Error::NoRoundsLeft));
}

#[test]
fn everyone_meets_everyone_with_even_first_moves() {
    for (entrants, double) in (2..=21).flat_map(|n| [(n, false), (n, true)]) {
        let (mut event, cycles) = (round_robin(entrants, double), 1 + usize::from(double));
        while event.rounds_left() > 0 {
            play(&mut event, favourite);
        }
        let meetings = meetings(&event);
        assert_eq!(meetings.len(), entrants * (entrants - 1) / 2);
        assert!(meetings.values().all(|&times| times == cycles));
        for entrant in 0..entrants {
            let seats = seats(&event, entrant);
            assert!((2 * seats.iter().sum::<usize>()).abs_diff(seats.len()) <= 2 - cycles);
            let varied = seats.windows(3).all(|run| run != [run[0]; 3]);
            assert!(varied || entrants == 4, "{entrants}: {seats:?}");
            // A rest is worth nothing.
            assert_eq!(points(&event)[entrant], (cycles * (entrants - 1 - entrant)) as f64);
        }
        let mut byes = event.rounds().iter().flat_map(|round| &round.byes);
        assert!(byes.all(|bye| bye.kind == ByeKind::Rest));
    }
}

#[test]
fn a_withdrawn_entrant_forfeits_until_they_return() {
    let mut event = round_robin(4, false);
    play(&mut event, favourite);
    event.withdraw(0).unwrap();
    assert_eq!(pair(&mut event).tables, [[3, 2], [0, 1]]);
    assert_eq!(event.table(2, 2).unwrap().result, Some(TableResult::forfeit_win(1)));
    assert_eq!(event.open_tables(), [1]);
    settle(&mut event, favourite);

    event.reinstate(0).unwrap();
    pair(&mut event);
    assert_eq!(event.open_tables(), [1, 2]);
}

#[test]
fn the_draw_is_fixed_by_round_one() {
    let mut event = round_robin(5, false);
    event.withdraw(4).unwrap();
    play(&mut event, favourite);
    assert_eq!(event.planned_rounds(), 3);
    assert_eq!(event.add_entrant(Entrant::new("Rui")), Err(Error::EntryClosedByDraw));
    assert_eq!(event.reinstate(4), Err(Error::EntryClosedByDraw));
    assert_eq!(event.swap(0, 1).unwrap_err().kind(), ErrorKind::InvalidSwap);

    let next = event.pair_next();
    let mut stronger = Entrant::new("P3");
    stronger.rating = Some(2500);
    event.edit_entrant(3, stronger).unwrap();
    assert_eq!(event.pair_next(), next);
}

#[test]
fn a_huge_round_robin_is_refused() {
    assert!(round_robin(100, true).pair_next().is_ok());
    assert_eq!(
        round_robin(101, false).pair_next(),
        Err(Error::RoundRobinTooLarge { most: 100, entrants: 101 })
    );
}
