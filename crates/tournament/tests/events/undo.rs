//! Unpairing a round, seating a latecomer, and changing the number of rounds.

use tournament::{Entrant, Error, Format, RequestedBye, Settings, TableResult};

use crate::support::*;

fn formats() -> impl Iterator<Item = Settings> {
    let all =
        [Settings::swiss(3), Settings::new(Format::RoundRobin), Settings::new(Format::Knockout)];
    all.into_iter()
        .flat_map(|settings| [1, 2].map(|games| with(settings.clone(), |it| it.games = games)))
}

#[test]
fn unpairing_leaves_the_event_exactly_as_it_was() {
    for settings in formats() {
        let mut event = event(settings, 7);
        for round in 1..=3 {
            let _only_in_a_swiss = event.request_bye(round, round, RequestedBye::Half);
            let before = event.clone();
            pair(&mut event);
            event.set_result(round, 1, TableResult::forfeit_win(0)).unwrap();
            event.remove_round(round).unwrap();
            assert_eq!(event, before);
            play(&mut event, favourite);
        }
    }
}

#[test]
fn a_round_stays_once_it_has_a_played_game_or_a_later_round() {
    let mut event = event(Settings::swiss(3), 4);
    play(&mut event, favourite);
    pair(&mut event);
    event.set_result(2, 2, TableResult::draw()).unwrap();
    assert_eq!(event.remove_round(1), Err(Error::UnpairNeedsLatestRound { latest: 2 }));
    assert_eq!(event.remove_round(2), Err(Error::TableHasResult { round: 2, table: 2 }));
    assert_eq!(event.remove_round(3), Err(Error::RoundNotPaired { round: 3 }));
}

#[test]
fn a_latecomer_in_a_fixed_draw_gets_the_games_that_she_would_have_had() {
    for settings in formats().filter(|it| it.format != Format::Swiss) {
        for field in [3, 5, 7, 11] {
            let (mut late, mut punctual) =
                (event(settings.clone(), field), event(settings.clone(), field + 1));
            play(&mut late, favourite);
            let entrant = late.add_latecomer(Entrant::new("Late")).unwrap();
            late.seat_latecomer(entrant, false).unwrap();
            settle(&mut late, favourite);
            for event in [&mut late, &mut punctual] {
                while event.rounds_left() > 0 {
                    play(event, favourite);
                }
            }
            assert_eq!((meetings(&late), ranks(&late)), (meetings(&punctual), ranks(&punctual)));
        }
    }
}

#[test]
fn a_latecomer_needs_a_bye_to_take_and_no_game_of_her_own() {
    let mut even = event(Settings::new(Format::RoundRobin), 4);
    pair(&mut even);
    assert_eq!(
        even.add_latecomer(Entrant::new("Late")),
        Err(Error::NoByeForLatecomer { round: 1 })
    );

    let mut swiss = event(Settings::swiss(3), 4);
    swiss.request_bye(0, 1, RequestedBye::Half).unwrap();
    pair(&mut swiss);
    for placed in [1, 3] {
        assert!(matches!(
            swiss.seat_latecomer(placed, true),
            Err(Error::LatecomerAlreadyPlaced { .. })
        ));
    }
    assert_eq!(swiss.seat_latecomer(0, true), Ok(2));
    assert_eq!((points(&swiss), swiss.open_tables()), (vec![0.0; 4], vec![1, 2]));
}

#[test]
fn a_swiss_can_be_cut_to_its_paired_rounds_or_made_longer() {
    let mut event = event(Settings::swiss(4), 4);
    assert_eq!(event.field_too_small(), Some(4));
    play(&mut event, favourite);
    play(&mut event, favourite);
    assert_eq!(event.set_rounds(1), Err(Error::RoundsFewerThanPaired { key: "rounds", paired: 2 }));
    event.set_rounds(2).unwrap();
    assert_eq!(event.rounds_left(), 0);
    event.set_rounds(3).unwrap();
    assert_eq!((event.rounds_left(), event.field_too_small()), (1, None));
}

#[test]
fn requested_byes_come_back_with_the_rounds_that_were_cut() {
    let mut event = event(Settings::swiss(4), 8);
    event.request_bye(5, 4, RequestedBye::Half).unwrap();
    play(&mut event, favourite);
    let before = event.clone();

    event.set_rounds(3).unwrap();
    assert_eq!(event.requested_byes(5), []);
    event.set_rounds(4).unwrap();
    assert_eq!(event, before);

    event.finish_early().unwrap();
    assert_eq!(event.requested_byes(5), []);
    event.reopen().unwrap();
    assert_eq!(event.requested_byes(5), [(4, RequestedBye::Half)]);
}
