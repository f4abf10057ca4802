//! Leaving a round robin before half of it.

use tournament::{Date, Format, Settings, TableResult, Tournament, TrfHeader};

use crate::support::*;

/// The last of five beats all whom he meets, and leaves after so many games.
fn leaving_after(games: usize, settings: Settings) -> Tournament {
    let mut event = event(settings, 5);
    while event.rounds_left() > 0 {
        if seats(&event, 4).len() == games && !event.is_withdrawn(4) {
            event.withdraw(4).unwrap();
        }
        play(&mut event, |seated| {
            seated.iter().position(|&it| it == 4).map_or(favourite(seated), TableResult::win)
        });
    }
    event
}

#[test]
fn the_others_rank_as_if_he_had_never_come() {
    let left = leaving_after(1, Settings::new(Format::RoundRobin));
    let mut without = event(Settings::new(Format::RoundRobin), 4);
    while without.rounds_left() > 0 {
        play(&mut without, favourite);
    }
    let standings = left.standings();
    for (with_him, alone) in standings.iter().zip(without.standings()) {
        assert_eq!(
            (with_him.rank, with_him.points, &with_him.tiebreaks),
            (alone.rank, alone.points, &alone.tiebreaks)
        );
    }
    let last = &standings[4];
    assert_eq!((last.entrant, last.rank, last.points, last.annulled), (4, 5, 0.0, true));
    assert_eq!(left.crosstable()[4].rounds.iter().filter(|cell| cell.annulled).count(), 4);

    let start = Date { year: 2026, month: 3, day: 14 };
    let report = left.trf(&TrfHeader { name: "X", start, end: None }).unwrap();
    assert_eq!(&report.lines().last().unwrap()[80..84], " 1.0");
}

#[test]
fn half_of_the_games_is_enough_to_count() {
    let event = leaving_after(2, Settings::new(Format::RoundRobin));
    assert_eq!((points(&event)[4], points(&event).iter().sum()), (2.0, 10.0));
}

#[test]
fn he_counts_again_if_he_returns() {
    let mut event = attending(|_| true, 1);
    event.withdraw(0).unwrap();
    assert_eq!(points(&event)[0], 0.0);
    event.reinstate(0).unwrap();
    assert_eq!(points(&event)[0], 1.0);
}

#[test]
fn settings_stored_without_the_rule_keep_every_game() {
    let stored = r#"{"format":"round_robin","rounds":null,"double":false,"table_size":2,"tiebreaks":["BH"],"keep_schools_apart":false}"#;
    let event = leaving_after(1, serde_json::from_str(stored).unwrap());
    assert_eq!((points(&event)[4], points(&event).iter().sum()), (1.0, 10.0));
}

/// Of six, the first wins whenever he is there for one of the `rounds` that are played.
fn attending(is_there: fn(usize) -> bool, rounds: usize) -> Tournament {
    let mut event = event(Settings::new(Format::RoundRobin), 6);
    for round in 1..=rounds {
        play(&mut event, |seated| match seated.iter().position(|&it| it == 0) {
            Some(seat) if !is_there(round) => TableResult::forfeit_win(1 - seat),
            _ => favourite(seated),
        });
    }
    event
}

fn has_quitter(event: &Tournament) -> bool {
    event.standings().iter().any(|row| row.annulled)
}

#[test]
fn going_home_is_quitting_but_coming_late_is_not() {
    assert!(has_quitter(&attending(|round| round <= 2, 5)));
    assert!(!has_quitter(&attending(|round| round <= 3, 5)));
    assert!(!has_quitter(&attending(|round| round == 1, 3)), "he may yet come back for half");
    assert!(!has_quitter(&attending(|round| round >= 4, 5)));
}

#[test]
fn an_early_finish_changes_no_standing() {
    let mut event = attending(|_| true, 2);
    event.withdraw(0).unwrap();
    let before = event.standings();
    event.finish_early().unwrap();
    assert!(has_quitter(&event) && event.standings() == before);
}
