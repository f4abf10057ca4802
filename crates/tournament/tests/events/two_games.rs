//! Pairings of two games, with seats exchanged.

use tournament::{Error, Format, Outcome, RequestedBye, Settings, TableResult, Tournament};

use crate::random;
use crate::support::*;

fn two_games(settings: Settings) -> Settings {
    with(settings, |it| it.games = 2)
}

fn knockout(entrants: usize) -> Tournament {
    event(two_games(Settings::new(Format::Knockout)), entrants)
}

#[test]
fn where_the_first_seat_always_wins_everyone_ends_level() {
    let double = with(Settings::new(Format::RoundRobin), |it| it.double = true);
    for (settings, each) in
        [(Settings::swiss(3), 3.0), (Settings::new(Format::RoundRobin), 5.0), (double, 10.0)]
    {
        let mut event = event(two_games(settings), 6);
        while event.rounds_left() > 0 {
            play(&mut event, |_| TableResult::win(0));
        }
        assert_eq!(points(&event), [each; 6]);
        assert!((0..6).all(|it| seats(&event, it).chunks(2).all(|games| games[0] != games[1])));
    }
}

#[test]
fn a_bye_stands_for_both_games() {
    let mut event = event(two_games(Settings::swiss(2)), 4);
    event.request_bye(3, 1, RequestedBye::Half).unwrap();
    play(&mut event, favourite);
    assert_eq!(points(&event), [2.0, 0.0, 2.0, 1.0]);

    event.miss_bye(2, 1).unwrap();
    assert_eq!(points(&event), [2.0, 0.0, 0.0, 1.0]);
}

#[test]
fn only_a_level_knockout_pairing_has_a_deciding_game() {
    let mut event = knockout(4);
    pair(&mut event);
    assert_eq!(event.open_tables(), [1, 2, 4, 5]);
    assert_eq!(
        event.set_result(1, 3, TableResult::win(0)),
        Err(Error::NoSuchTable { round: 1, table: 3 })
    );
    for (table, seat) in [(1, 0), (2, 1), (4, 0), (5, 0)] {
        event.set_result(1, table, TableResult::win(seat)).unwrap();
    }
    assert_eq!(event.open_tables(), [6]);
    assert_eq!(event.table(1, 6).unwrap().entrants, [1, 2]);
    event.set_result(1, 6, TableResult::draw()).unwrap();
    assert!(event.is_undecided(1, 6));
    event.set_result(1, 6, TableResult::win(1)).unwrap();
    assert_eq!(points(&event), [1.0, 0.0, 1.0, 0.0]);

    // A slip of the finger ends the need for it, and its correction brings its result back.
    event.set_result(1, 5, TableResult::win(1)).unwrap();
    assert_eq!((points(&event), event.has_open_table()), (vec![1.0, 1.0, 0.0, 0.0], false));
    event.set_result(1, 5, TableResult::win(0)).unwrap();
    assert_eq!((points(&event), event.has_open_table()), (vec![1.0, 0.0, 1.0, 0.0], false));

    event.clear_result(1, 4).unwrap();
    event.set_result(1, 4, TableResult::win(0)).unwrap();
    assert_eq!(event.open_tables(), [6]);
}

#[test]
fn both_games_of_an_earlier_round_can_be_corrected_one_at_a_time() {
    let mut event = knockout(4);
    play(&mut event, favourite);
    pair(&mut event);
    assert_eq!(event.set_result(1, 1, TableResult::win(1)), Ok(None));
    assert_eq!(
        (event.table(1, 3).unwrap().sole_winner(), event.open_tables()),
        (Some(0), vec![1, 2])
    );
    assert_eq!(event.set_result(1, 2, TableResult::win(0)), Ok(Some(1)));
    assert_eq!(points(&event), [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn a_corrected_decider_changes_who_plays_both_games_of_the_next_round() {
    let mut event = knockout(4);
    play(&mut event, |_| TableResult::win(0));
    settle(&mut event, favourite);
    pair(&mut event);
    assert_eq!(event.set_result(1, 3, TableResult::win(1)), Ok(Some(1)));
    assert!(event.tables(2).all(|(_, table)| table.entrants.contains(&3)));

    event.set_result(2, 2, TableResult::draw()).unwrap();
    let refused = event.set_result(1, 3, TableResult::win(0));
    assert!(matches!(refused, Err(Error::BracketWinnerPlayedOn { .. })));
}

#[test]
fn two_double_forfeits_send_nobody_on() {
    let mut event = knockout(2);
    play(&mut event, |_| TableResult::double_forfeit());
    assert!(!event.has_open_table());
    assert!(event.crosstable().iter().all(|row| row.rounds[0].outcome == Outcome::ForfeitLoss));
}

#[test]
fn any_day_plays_to_its_end_and_nobody_meets_in_two_rounds() {
    let formats =
        [Settings::swiss(4), Settings::new(Format::RoundRobin), Settings::new(Format::Knockout)];
    for seed in 0..90 {
        let event =
            random::event(&mut rng(seed), two_games(formats[seed % 3].clone()), 3 + seed % 8);
        let most = if seed % 3 == 2 { 3 } else { 2 };
        assert!(meetings(&event).values().all(|&games| games == most), "seed {seed}");
        assert_eq!(event.standings().len(), event.entrants().len());
    }
}

#[test]
fn two_games_need_tables_of_two() {
    let refusal = |games, size| {
        Tournament::new(with(Settings::swiss(1), |it| (it.games, it.table_size) = (games, size)))
    };
    assert_eq!(refusal(2, 3), Err(Error::TwoGamesNeedTwoSeats { key: "games" }));
    assert_eq!(refusal(0, 2), Err(Error::GamesOutOfRange { key: "games" }));
}
