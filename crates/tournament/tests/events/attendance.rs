//! What the absent get: no share of a draw, and no bye unless they come later.

use tournament::{ErrorKind, Format, Outcome, Settings, TableResult};

use crate::support::*;

fn draw_without(out: &[usize]) -> TableResult {
    TableResult { out: out.to_vec(), ..TableResult::draw() }
}

#[test]
fn a_draw_is_shared_by_those_who_stayed() {
    let mut event = event(with(Settings::swiss(1), |it| it.table_size = 4), 4);
    script(&mut event, &[(&[0, 1, 2, 3], draw_without(&[3, 0]))], &[]);
    assert_eq!(points(&event), [0.0, 0.5, 0.5, 0.0]);

    let with_winner = TableResult { out: vec![1], ..TableResult::win(0) };
    for wrong in [with_winner, draw_without(&[0, 1, 2]), draw_without(&[4]), draw_without(&[1, 1])]
    {
        assert_eq!(event.set_result(1, 1, wrong).unwrap_err().kind(), ErrorKind::InvalidResult);
    }
}

#[test]
fn a_missed_bye_counts_only_once_its_holder_has_come() {
    let mut event = event(Settings::swiss(3), 3);
    script(&mut event, &[(&[0, 1], TableResult::win(0))], &[2]);
    assert_eq!(event.miss_bye(0, 1).unwrap_err().kind(), ErrorKind::NoSuchBye);
    event.miss_bye(2, 1).unwrap();
    assert_eq!(points(&event), [1.0, 0.0, 0.0]);
    assert_eq!(event.crosstable()[2].rounds[0].outcome, Outcome::Absent);

    script(&mut event, &[(&[0, 2], TableResult::forfeit_win(0))], &[1]);
    assert_eq!(points(&event), [2.0, 1.0, 0.0]);
    let free: Vec<_> = event.free_points().iter().map(|it| (it.entrant, it.table)).collect();
    assert_eq!(free, [(0, Some(1)), (1, None)]);

    script(&mut event, &[(&[1, 2], TableResult::win(0))], &[0]);
    assert_eq!(points(&event), [3.0, 2.0, 1.0]);
}

#[test]
fn a_missed_bye_makes_no_champion() {
    let mut event = event(Settings::new(Format::Knockout), 3);
    assert_eq!(play(&mut event, |_| TableResult::double_forfeit()).byes, [0]);
    event.miss_bye(0, 1).unwrap();
    event.finish().unwrap();
    assert_eq!((ranks(&event), points(&event)), (vec![(1, 0), (1, 1), (1, 2)], vec![0.0; 3]));
}
