//! Swiss events at tables of three or more.

use tournament::{RequestedBye, Settings, TableResult, Tiebreak};

use crate::support::*;

fn tables_of(size: usize, rounds: usize) -> Settings {
    with(Settings::swiss(rounds), |settings| settings.table_size = size)
}

fn sizes(entrants: usize, size: usize) -> Vec<usize> {
    let pairing = event(tables_of(size, 1), entrants).pair_next().unwrap();
    assert!(pairing.byes.is_empty());
    let mut sizes: Vec<_> = pairing.tables.iter().map(Vec::len).collect();
    sizes.sort_unstable();
    sizes
}

#[test]
fn everyone_is_seated_at_tables_that_differ_by_at_most_one() {
    for (entrants, size) in (2..=50).flat_map(|n| (3..=16).map(move |size| (n, size))) {
        let sizes = sizes(entrants, size);
        assert_eq!(sizes.iter().sum::<usize>(), entrants);
        let (least, most) = (sizes[0], sizes[sizes.len() - 1]);
        assert!(least >= 2 && most - least <= 1 && most <= (size + 1).min(16), "{sizes:?}");
    }
    assert_eq!(sizes(10, 4), [3, 3, 4]);
    assert_eq!(sizes(7, 3), [3, 4]);
    assert_eq!(sizes(5, 4), [5]);
    assert_eq!(sizes(5, 3), [2, 3]);
}

#[test]
fn repeat_meetings_are_few() {
    for (entrants, size, rounds, most) in
        [(9, 3, 4, 0), (16, 4, 2, 0), (16, 4, 4, 12), (18, 3, 5, 0), (40, 4, 5, 0), (601, 4, 4, 0)]
    {
        for seed in 0..4 {
            let (mut event, mut luck) = (event(tables_of(size, rounds), entrants), luck(seed));
            for _ in 0..rounds {
                play(&mut event, &mut luck);
            }
            assert!(repeats(&event) <= most, "{entrants} by {size}: {}", repeats(&event));
        }
    }
}

#[test]
fn winners_meet_winners() {
    let mut event = event(tables_of(4, 2), 32);
    play(&mut event, favourite);
    let points = points(&event);
    for table in pair(&mut event).tables {
        assert!(table.iter().all(|&entrant| points[entrant] == points[table[0]]));
    }
}

#[test]
fn schoolmates_sit_apart() {
    let settings = with(tables_of(4, 3), |settings| settings.keep_schools_apart = true);
    let mut event = schools(settings, 32, |entrant| Some(entrant / 4));
    for seed in 0..3 {
        play(&mut event, luck(seed));
    }
    assert!(meetings(&event).keys().all(|(a, b)| a / 4 != b / 4));
}

#[test]
fn one_table_rotates_through_every_seat() {
    for size in 3..=8 {
        let mut event = event(tables_of(size, size), size);
        for _ in 0..size {
            play(&mut event, favourite);
        }
        for entrant in 0..size {
            let mut seats = seats(&event, entrant);
            seats.sort_unstable();
            assert_eq!(seats, Vec::from_iter(0..size));
        }
    }
}

#[test]
fn nobody_keeps_a_seat_in_a_larger_event() {
    for seed in 0..10 {
        let (mut event, mut luck) = (event(tables_of(4, 4), 24), luck(seed));
        for _ in 0..4 {
            play(&mut event, &mut luck);
        }
        for seats in (0..24).map(|entrant| seats(&event, entrant)) {
            assert!((0..4).all(|seat| seats.iter().filter(|&&had| had == seat).count() <= 2));
        }
    }
}

fn shared(winners: &[usize]) -> TableResult {
    TableResult::shared_win(winners.to_vec())
}

#[test]
fn a_table_is_worth_one_point_however_many_win() {
    for size in 3..=16 {
        for winners in 0..=size {
            let mut event = event(tables_of(size, 1), size);
            play(&mut event, |_| shared(&Vec::from_iter(0..winners)));
            assert!((points(&event).iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }
}

#[test]
fn shares_add_up_exactly() {
    // As floats, ten tenths are not one.
    let mut event = event(with(tables_of(10, 11), |settings| settings.tiebreaks.clear()), 11);
    for round in 1..=10 {
        event.request_bye(10, round, RequestedBye::Zero).unwrap();
        play(&mut event, |_| TableResult::draw());
    }
    let everyone = Vec::from_iter(0..11);
    script(&mut event, &[(&everyone, TableResult::win(10))], &[]);
    assert!(event.standings().iter().all(|row| (row.rank, row.points) == (1, 1.0)));
}

#[test]
fn tiebreaks_use_the_mean_of_the_table_mates() {
    let mut event = event(with(tables_of(3, 2), |s| s.tiebreaks = Tiebreak::ALL.to_vec()), 7);
    event.request_bye(6, 1, RequestedBye::Half).unwrap();
    script(&mut event, &[(&[0, 1, 2], shared(&[0, 1])), (&[3, 4, 5], shared(&[0]))], &[]);
    script(&mut event, &[(&[0, 3, 6], shared(&[0])), (&[1, 2, 4, 5], shared(&[]))], &[]);
    assert_eq!(points(&event), [1.5, 0.75, 0.25, 1.0, 0.25, 0.25, 1.0 / 3.0]);

    let values = |entrant| {
        let row = event.standings().into_iter().find(|row| row.entrant == entrant).unwrap();
        row.tiebreaks.iter().map(|&(_, value)| value).collect::<Vec<_>>()
    };
    // P0's tables averaged (3/4 + 1/4) / 2 and (1 + 1/3) / 2.
    assert_eq!(values(0), [7.0 / 6.0, 2.0 / 3.0, 0.0, 11.0 / 12.0, 0.0, 1.0, 2.0]);
    // P6's bye counts as a table with P6's own score.
    assert_eq!(values(6), [19.0 / 12.0, 1.25, 0.0, 1.0 / 9.0, 0.0, 0.0, 2.0 / 3.0]);
}
