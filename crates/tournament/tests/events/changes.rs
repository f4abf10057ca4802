//! What an organiser may change, and what is refused.

use tournament::{
    ByeKind, Entrant, Error, ErrorKind, Format, Pairing, RequestedBye, Settings, TableResult,
    Tiebreak, Tournament,
};

use crate::support::*;

fn refusal<T: std::fmt::Debug>(result: Result<T, Error>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn bad_settings_name_their_key() {
    let swiss = || Settings::swiss(4);
    for (settings, key) in [
        (Settings::new(Format::Swiss), "rounds"),
        (Settings::swiss(0), "rounds"),
        (Settings::swiss(51), "rounds"),
        (with(swiss(), |s| s.double = true), "double"),
        (with(swiss(), |s| s.table_size = 1), "table_size"),
        (with(swiss(), |s| s.table_size = 17), "table_size"),
        (with(Settings::new(Format::RoundRobin), |s| s.table_size = 3), "table_size"),
        (with(swiss(), |s| s.tiebreaks.push(Tiebreak::Buchholz)), "tiebreaks"),
    ] {
        assert!(refusal(Tournament::new(settings)).starts_with(&format!("{key}: ")));
    }
}

#[test]
fn entrants_are_tidied_and_checked() {
    let mut event = event(Settings::swiss(1), 0);
    let mut entrant = Entrant::new(" Ana ");
    entrant.school = Some("  ".into());
    event.add_entrant(entrant.clone()).unwrap();
    assert_eq!(event.entrants(), [Entrant::new("Ana")]);

    entrant.rating = Some(10_000);
    assert_eq!(refusal(event.edit_entrant(0, entrant)), "rating: 10000 is above the highest, 9999");
    assert_eq!(refusal(event.add_entrant(Entrant::new("\t"))), "name: an entrant needs a name");
    let long = Entrant::new("é".repeat(201));
    assert_eq!(refusal(event.add_entrant(long)), "name: longer than 200 characters");
    assert_eq!(event.pair_next(), Err(Error::RoundNeedsMoreEntrants { least: 2, present: 1 }));
}

#[test]
fn late_entrants_join_and_withdrawn_ones_return() {
    let mut event = event(Settings::swiss(3), 6);
    pair(&mut event);
    assert_eq!(event.add_entrant(Entrant::new("Rui")), Ok(6));
    event.withdraw(0).unwrap();
    assert_eq!(refusal(event.withdraw(0)), "P0 has withdrawn");
    assert_eq!(event.open_tables(), [1, 2, 3]);
    settle(&mut event, favourite);

    let placed = |pairing: Pairing| [pairing.tables.concat(), pairing.byes].concat();
    let second = placed(play(&mut event, favourite));
    assert!(second.contains(&6) && !second.contains(&0));
    event.reinstate(0).unwrap();
    assert_eq!(placed(pair(&mut event)).len(), 7);
}

#[test]
fn a_requested_bye_holds_for_one_round() {
    let mut event = event(Settings::swiss(2), 6);
    for (entrant, bye) in
        [(0, RequestedBye::Half), (1, RequestedBye::Zero), (2, RequestedBye::Half)]
    {
        event.request_bye(entrant, 1, bye).unwrap();
    }
    event.cancel_bye(2, 1).unwrap();
    assert_eq!(refusal(event.cancel_bye(2, 1)), "P2 has not asked for a bye in round 1");
    assert_eq!(event.requested_byes(0), [(1, RequestedBye::Half)]);
    play(&mut event, favourite);

    let byes = event.rounds()[0].byes.iter().map(|bye| (bye.entrant, bye.kind));
    assert_eq!(Vec::from_iter(byes), [(0, ByeKind::Half), (1, ByeKind::Zero)]);
    assert_eq!(points(&event)[..2], [0.5, 0.0]);
    assert_eq!(refusal(event.cancel_bye(0, 1)), "round 1 is already paired");
    let beyond = event.request_bye(0, 3, RequestedBye::Half);
    assert_eq!(refusal(beyond), "there is no round 3: rounds go from 1 to 2");
    assert_eq!(pair(&mut event).tables.len(), 3);
}

#[test]
fn a_swap_moves_seats_tables_or_the_bye_until_there_is_a_result() {
    let mut event = event(Settings::swiss(2), 5);
    assert_eq!(pair(&mut event).tables, [[0, 2], [3, 1]]);
    for (a, b) in [(0, 2), (0, 3), (4, 1)] {
        event.swap(a, b).unwrap();
    }
    let round = &event.rounds()[0];
    assert_eq!([&round.tables[0].entrants, &round.tables[1].entrants], [&[2, 3], &[0, 4]]);
    assert_eq!(round.byes[0].entrant, 1);

    event.set_result(1, 1, TableResult::win(0)).unwrap();
    assert_eq!(refusal(event.swap(0, 2)), "table 1 of round 1 already has a result");
    settle(&mut event, favourite);
    event.request_bye(1, 2, RequestedBye::Zero).unwrap();
    pair(&mut event);
    assert_eq!(refusal(event.swap(0, 1)), "P1 is not playing in round 2");
    assert_eq!(refusal(event.swap(2, 4)), "P4 and P0 already met in round 1");
}

#[test]
fn a_result_must_fit_its_table() {
    let mut event = event(Settings::swiss(1), 2);
    pair(&mut event);
    for (winners, forfeit, message) in [
        (vec![2], false, "there is no seat 2: this table has seats 0 to 1"),
        (vec![1, 1], false, "seat 1 is listed twice"),
        (vec![1, 0], true, "in a forfeit someone is absent, so not every seat can win"),
    ] {
        assert_eq!(
            refusal(event.set_result(1, 1, TableResult { winners, forfeit, out: vec![] })),
            message
        );
    }
    for (round, table) in [(0, 1), (2, 1), (1, 0), (1, 2)] {
        let error = event.set_result(round, table, TableResult::draw()).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::NoSuchRound | ErrorKind::NoSuchTable));
    }
}

#[test]
fn a_pairing_must_place_exactly_those_due() {
    let mut event = event(Settings::swiss(1), 4);
    let stale = event.pair_next().unwrap();
    event.withdraw(3).unwrap();
    assert!(refusal(event.add_round(&stale)).ends_with("P3 is not due to play"));
    for (tables, byes, cause) in [
        (vec![vec![0, 1]], vec![], "P2 is left out"),
        (vec![vec![0, 1]], vec![1, 2], "P1 is placed twice"),
        (vec![vec![0, 9]], vec![], "there is no entrant 9"),
        (vec![vec![0, 1, 2]], vec![], "a table cannot seat 3"),
        (vec![], vec![0, 1, 2], "it has no table"),
    ] {
        assert!(refusal(event.add_round(&Pairing { tables, byes })).ends_with(cause));
    }
}

#[test]
fn finishing_needs_every_result_and_unless_early_every_round() {
    let mut event = event(Settings::swiss(2), 24);
    pair(&mut event);
    let waiting =
        "round 1 is still waiting for a result at tables 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 and 2 more";
    assert_eq!(refusal(event.pair_next()), waiting);
    assert_eq!(refusal(event.finish_early()), waiting);
    settle(&mut event, favourite);
    assert_eq!(event.finish(), Err(Error::RoundsLeftToPlay { paired: 1, planned: 2 }));
    event.finish_early().unwrap();

    assert_eq!(event.pair_next(), Err(Error::TournamentOver));
    assert_eq!(event.add_entrant(Entrant::new("Rui")), Err(Error::TournamentOver));
    assert_eq!(event.withdraw(0), Err(Error::TournamentOver));
    event.edit_entrant(0, Entrant::new("Ana")).unwrap();
}
