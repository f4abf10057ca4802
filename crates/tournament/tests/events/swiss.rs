//! Swiss pairing for tables of two.

use tournament::{Entrant, Error, RequestedBye, Settings, TableResult, Tournament};

use crate::random;
use crate::support::*;

#[test]
fn round_one_sets_the_top_half_against_the_bottom_half_by_rating() {
    let mut event = event(Settings::swiss(3), 0);
    for rating in [None, Some(1500), Some(2000), Some(1200), Some(1800), None, Some(1600)] {
        let mut entrant = Entrant::new("Ana");
        entrant.rating = rating;
        event.add_entrant(entrant).unwrap();
    }
    let pairing = event.pair_next().unwrap();
    assert_eq!(pairing.tables, [[2, 1], [3, 4], [6, 0]]);
    assert_eq!(pairing.byes, [5]);
}

/// Plays every round, checking each bye against the rule.
fn play_out(entrants: usize, rounds: usize, seed: usize) -> Tournament {
    let mut event = event(Settings::swiss(rounds), entrants);
    let (mut luck, mut byes) = (luck(seed), vec![0; entrants]);
    for round in 1..=rounds {
        let points = points(&event);
        let case = format!("{entrants} entrants, seed {seed}, round {round} of {rounds}");
        assert!(event.pair_next().is_ok(), "{case}");
        for bye in play(&mut event, &mut luck).byes {
            let claim = |entrant: usize| (byes[entrant], points[entrant]);
            assert!((0..entrants).all(|other| claim(bye) <= claim(other)), "{case}");
            byes[bye] += 1;
        }
    }
    assert_eq!(repeats(&event), 0);
    event
}

#[test]
fn eight_entrants_always_complete_seven_rounds_with_three_or_four_first_moves() {
    for seed in 0..300 {
        let event = play_out(8, 7, seed);
        assert_eq!(meetings(&event).len(), 28);
        for seats in (0..8).map(|entrant| seats(&event, entrant)) {
            assert!((3..=4).contains(&seats.iter().sum::<usize>()), "seed {seed}: {seats:?}");
        }
    }
}

#[test]
fn every_small_group_completes_any_possible_number_of_rounds_with_fair_byes() {
    for entrants in 2..=16_usize {
        for rounds in 1..entrants.next_multiple_of(2) {
            for seed in 0..4 {
                play_out(entrants, rounds, seed);
            }
        }
    }
}

#[test]
fn larger_groups_can_play_everyone_too() {
    for (entrants, rounds) in [(21, 21), (24, 23), (32, 31)] {
        play_out(entrants, rounds, 0);
    }
}

#[test]
fn the_look_ahead_allows_for_byes_already_requested() {
    for seed in 0..50 {
        let mut event = event(Settings::swiss(4), 6);
        for (entrant, round) in [(0, 3), (1, 3), (0, 4), (1, 4)] {
            event.request_bye(entrant, round, RequestedBye::Half).unwrap();
        }
        let mut luck = luck(seed);
        for _ in 0..4 {
            play(&mut event, &mut luck);
        }
        assert_eq!(repeats(&event), 0);
    }
}

#[test]
fn too_many_rounds_play_as_many_as_exist_and_then_say_so() {
    for seed in 0..20 {
        let (mut event, mut luck) = (event(Settings::swiss(9), 6), luck(seed));
        for _ in 0..5 {
            play(&mut event, &mut luck);
        }
        let error = event.pair_next().unwrap_err();
        assert_eq!(error, Error::RematchUnavoidable { round: 6, present: 6 });
        assert!(error.to_string().contains("two would meet again"));
        event.finish_early().unwrap();
    }
}

/// Whether these entrants can be paired without a repeat, by trying every way.
fn can_pair(event: &Tournament, left: &[usize], bye: bool) -> bool {
    let [first, rest @ ..] = left else { return true };
    let met = meetings(event);
    let without = |other| rest.iter().copied().filter(|&e| e != other).collect::<Vec<_>>();
    let meets = |&other: &usize| {
        !met.contains_key(&(*first, other)) && can_pair(event, &without(other), bye)
    };
    (bye && can_pair(event, rest, false)) || rest.iter().any(meets)
}

#[test]
fn a_round_is_refused_only_when_no_pairing_exists() {
    let mut refusals = 0;
    for seed in 0..200 {
        let event = random::event(&mut rng(seed), Settings::swiss(9), 4 + seed % 6);
        assert_eq!(repeats(&event), 0);
        if let Err(Error::RematchUnavoidable { round, .. }) = event.pair_next() {
            let present: Vec<_> = (0..event.entrants().len())
                .filter(|&entrant| !event.is_withdrawn(entrant))
                .filter(|&entrant| event.requested_byes(entrant).iter().all(|bye| bye.0 != round))
                .collect();
            assert!(!can_pair(&event, &present, present.len() % 2 == 1), "seed {seed}");
            refusals += 1;
        }
    }
    assert!(refusals > 50, "{refusals}");
}

#[test]
fn equal_scores_meet_whenever_they_can() {
    let mut event = event(Settings::swiss(3), 64);
    for _ in 0..3 {
        let points = points(&event);
        for table in play(&mut event, favourite).tables {
            assert_eq!(points[table[0]], points[table[1]]);
        }
    }
}

#[test]
fn nobody_leads_by_three_first_moves_or_has_the_same_seat_three_times_running() {
    for (entrants, rounds) in [(12, 4), (13, 5), (20, 7), (41, 9)] {
        for seed in 0..25 {
            let event = play_out(entrants, rounds, seed);
            for entrant in 0..entrants {
                let seats = seats(&event, entrant);
                assert!((2 * seats.iter().sum::<usize>()).abs_diff(seats.len()) <= 2, "{seats:?}");
                assert!(seats.windows(3).all(|run| run != [run[0]; 3]), "{seats:?}");
            }
        }
    }
}

#[test]
fn schoolmates_are_kept_apart_only_when_asked() {
    let together = |apart, schools_in_all, seed| {
        let settings = with(Settings::swiss(4), |settings| settings.keep_schools_apart = apart);
        let mut event = schools(settings, 12, |entrant| Some(entrant % schools_in_all));
        let mut luck = luck(seed);
        for _ in 0..4 {
            play(&mut event, &mut luck);
        }
        meetings(&event).keys().filter(|(a, b)| a % schools_in_all == b % schools_in_all).count()
    };
    for seed in 0..20 {
        for schools_in_all in [2, 3, 6] {
            assert_eq!(together(true, schools_in_all, seed), 0);
            assert!(together(false, schools_in_all, seed) >= 6);
        }
        assert_eq!(together(true, 1, seed), 24, "one school still plays");
    }
}

#[test]
fn a_forfeited_pairing_is_not_made_again() {
    let mut event = event(Settings::swiss(2), 2);
    play(&mut event, |_| TableResult::double_forfeit());
    assert_eq!(event.pair_next(), Err(Error::RematchUnavoidable { round: 2, present: 2 }));
}

#[test]
fn a_field_too_large_to_match_whole_keeps_every_rule() {
    let settings = with(Settings::swiss(3), |settings| settings.keep_schools_apart = true);
    let (mut event, mut luck) = (schools(settings, 1101, |entrant| Some(entrant / 150)), luck(1));
    for _ in 0..3 {
        let points = points(&event);
        let tables = play(&mut event, &mut luck).tables;
        assert!(tables.iter().all(|table| table[0] / 150 != table[1] / 150));
        let uneven = tables.iter().filter(|table| points[table[0]] != points[table[1]]).count();
        assert!(uneven <= 12, "{uneven} of 550 tables have unequal scores");
    }
    assert_eq!(repeats(&event), 0);
}
