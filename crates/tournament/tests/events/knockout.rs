//! Brackets, undecided tables, and corrections.

use tournament::{Entrant, Error, ErrorKind, Format, Pairing, Settings, TableResult, Tournament};

use crate::support::*;

fn knockout(entrants: usize) -> Tournament {
    event(Settings::new(Format::Knockout), entrants)
}

fn sorted(mut pairing: Pairing) -> Vec<Vec<usize>> {
    pairing.tables.iter_mut().for_each(|table| table.sort_unstable());
    pairing.tables
}

#[test]
fn top_seeds_get_the_byes_and_meet_last() {
    let mut event = knockout(6);
    let first = play(&mut event, favourite);
    assert_eq!((first.tables, first.byes), (vec![vec![3, 4], vec![2, 5]], vec![0, 1]));
    assert_eq!(sorted(play(&mut event, favourite)), [[0, 3], [1, 2]]);
    assert_eq!(sorted(play(&mut event, favourite)), [[0, 1]]);
    event.finish().unwrap();
    assert_eq!(ranks(&event), [(1, 0), (2, 1), (3, 2), (3, 3), (5, 4), (5, 5)]);
}

#[test]
fn an_upset_takes_over_the_favourites_line() {
    let mut event = knockout(8);
    play(&mut event, |table| if table[0] == 0 { TableResult::win(1) } else { favourite(table) });
    assert_eq!(sorted(pair(&mut event)), [[3, 7], [1, 2]]);
}

#[test]
fn any_field_ends_with_one_winner_in_the_rounds_planned() {
    for (entrants, size) in (2..=40).flat_map(|n| [(n, 2), (n, 3), (n, 4)]) {
        let settings = with(Settings::new(Format::Knockout), |settings| settings.table_size = size);
        let (mut event, mut luck) = (event(settings, entrants), luck(entrants));
        let planned = event.planned_rounds();
        for round in 1..=planned {
            assert!(pair(&mut event).byes.is_empty() || round == 1);
            assert_eq!(event.planned_rounds(), planned);
            while !event.open_tables().is_empty() {
                settle(&mut event, &mut luck);
            }
        }
        event.finish().unwrap();
        let champion = event.table(planned, 1).unwrap().sole_winner().unwrap();
        assert_eq!(ranks(&event)[0], (1, champion));
        assert_eq!(ranks(&event)[1].0, 2);
    }
}

#[test]
fn a_draw_or_a_shared_win_leaves_the_table_undecided() {
    let mut event = knockout(2);
    pair(&mut event);
    assert!(!event.is_undecided(1, 1));
    for winners in [vec![], vec![0, 1]] {
        event.set_result(1, 1, TableResult::shared_win(winners)).unwrap();
        assert!(event.is_undecided(1, 1));
        assert_eq!(points(&event), [0.0, 0.0]);
        assert_eq!(event.finish_early(), Err(Error::RoundStillOpen { round: 1, tables: vec![1] }));
    }
    event.set_result(1, 1, TableResult::win(1)).unwrap();
    event.finish().unwrap();
    assert_eq!(
        event.set_result(1, 1, TableResult::draw()).unwrap_err().kind(),
        ErrorKind::InvalidResult
    );
    event.set_result(1, 1, TableResult::win(0)).unwrap();
    assert_eq!(ranks(&event), [(1, 0), (2, 1)]);
}

#[test]
fn a_correction_reseats_the_next_table_until_that_is_played() {
    let mut event = knockout(4);
    play(&mut event, favourite);
    pair(&mut event);
    assert_eq!(event.set_result(1, 2, TableResult::forfeit_win(0)), Ok(None));
    assert_eq!(event.set_result(1, 2, TableResult::win(1)), Ok(Some(1)));
    assert_eq!(event.table(2, 1).unwrap().entrants, [2, 0]);
    let nobody = event.set_result(1, 2, TableResult::double_forfeit());
    assert_eq!(nobody.unwrap_err().kind(), ErrorKind::BracketMovedOn);

    settle(&mut event, favourite);
    assert_eq!(
        event.set_result(1, 2, TableResult::win(0)).unwrap_err().to_string(),
        "this would change who went through, and P2 already has a result in round 2"
    );
    assert_eq!(ranks(&event), [(1, 0), (2, 2), (3, 1), (3, 3)]);
}

#[test]
fn double_forfeits_give_byes_and_never_a_round_of_byes_alone() {
    let absent = |gone: &'static [usize]| {
        let mut event = knockout(8);
        play(&mut event, |table| {
            if gone.contains(&table[0]) { TableResult::double_forfeit() } else { favourite(table) }
        });
        (event.rounds_left(), event.pair_next().map(|next| (next.byes.clone(), sorted(next))))
    };
    assert_eq!(absent(&[0]), (2, Ok((vec![3], vec![vec![1, 2]]))));
    assert_eq!(absent(&[0, 1]), (1, Ok((vec![], vec![vec![2, 3]]))));
    assert_eq!(absent(&[0, 1, 2]), (0, Err(Error::NoRoundsLeft)));
}

#[test]
fn a_withdrawn_finalist_forfeits_the_final() {
    let mut event = knockout(4);
    play(&mut event, favourite);
    event.withdraw(0).unwrap();
    assert_eq!(event.add_entrant(Entrant::new("Rui")), Err(Error::EntryClosedByDraw));
    pair(&mut event);
    event.finish().unwrap();
    assert_eq!(ranks(&event)[..2], [(1, 1), (2, 0)]);
}

#[test]
fn a_swap_exchanges_lines_of_the_bracket() {
    let mut event = knockout(8);
    pair(&mut event);
    event.swap(3, 1).unwrap();
    settle(&mut event, favourite);
    assert_eq!(sorted(pair(&mut event)), [[0, 1], [2, 3]]);
}

#[test]
fn larger_tables_are_seeded_in_a_snake_and_drop_the_withdrawn() {
    let mut event = event(with(Settings::new(Format::Knockout), |s| s.table_size = 3), 9);
    assert_eq!(sorted(play(&mut event, favourite)), [[0, 5, 6], [1, 4, 7], [2, 3, 8]]);
    event.withdraw(1).unwrap();
    assert_eq!(sorted(pair(&mut event)), [[0, 2]]);
    let seat = event.table(1, 2).unwrap().entrants.iter().position(|&e| e == 4).unwrap();
    let late = event.set_result(1, 2, TableResult::win(seat));
    assert_eq!(late.unwrap_err().kind(), ErrorKind::BracketMovedOn);
}
