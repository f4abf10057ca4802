//! Worked examples. `.ci/tiebreaks` compares random events with FIDE's checker.

use tournament::Tiebreak::{self, *};
use tournament::{Format, Outcome, RequestedBye, Settings, TableResult, Tournament};

use crate::support::*;

fn using(settings: Settings, tiebreaks: &[Tiebreak], entrants: usize) -> Tournament {
    event(with(settings, |settings| settings.tiebreaks = tiebreaks.to_vec()), entrants)
}

/// One tie-break's values, by entrant.
fn column(event: &Tournament, tiebreak: Tiebreak) -> Vec<f64> {
    let mut standings = event.standings();
    standings.sort_by_key(|standing| standing.entrant);
    let values = standings.into_iter().flat_map(|standing| standing.tiebreaks);
    values.filter(|&(kind, _)| kind == tiebreak).map(|(_, value)| value).collect()
}

/// An allocated bye, a requested one, a forfeit and a withdrawal.
fn eventful() -> Tournament {
    let mut event = using(Settings::swiss(3), Tiebreak::ALL, 5);
    let win = TableResult::win;
    script(&mut event, &[(&[0, 1], win(0)), (&[2, 3], TableResult::draw())], &[4]);
    event.request_bye(3, 2, RequestedBye::Half).unwrap();
    script(&mut event, &[(&[4, 0], TableResult::forfeit_win(1)), (&[1, 2], win(0))], &[]);
    event.withdraw(1).unwrap();
    script(&mut event, &[(&[0, 3], win(0)), (&[2, 4], win(1))], &[]);
    event
}

#[test]
fn unplayed_rounds_count_as_games_against_a_capped_dummy() {
    let event = eventful();
    assert_eq!(points(&event), [3.0, 1.0, 0.5, 1.0, 2.0]);
    // P1 left, and counts as 1.5. P0's forfeit win is capped at P4's 2, and P4's bye at 1.5.
    assert_eq!(column(&event, Buchholz), [4.5, 4.5, 4.5, 4.5, 4.0]);
    // P1, P3 and P4 cut the round that they missed, though they had a weaker opponent.
    assert_eq!(column(&event, BuchholzCut1), [3.5, 3.5, 3.5, 3.5, 2.0]);
    assert_eq!(column(&event, BuchholzMedian), [1.5, 0.5, 1.5, 0.5, 0.5]);
    assert_eq!(column(&event, SonnebornBerger), [4.5, 0.5, 0.5, 0.75, 2.0]);
    assert_eq!(column(&event, Wins), [3.0, 1.0, 0.0, 0.0, 2.0]);
    assert_eq!(column(&event, ProgressiveScore), [6.0, 2.0, 1.5, 2.5, 4.0]);
    assert_eq!(ranks(&event), [(1, 0), (2, 4), (3, 3), (4, 1), (5, 2)]);
}

#[test]
fn the_crosstable_shows_each_round() {
    let rows = eventful().crosstable();
    let cells = rows[1].rounds.iter();
    let cells: Vec<_> =
        cells.map(|c| (c.outcome, c.points, c.table, c.seat, &c.opponents[..])).collect();
    assert_eq!(rows[1].standing.entrant, 4);
    assert_eq!(
        cells,
        [
            (Outcome::AllocatedBye, 1.0, None, None, &[][..]),
            (Outcome::ForfeitLoss, 0.0, Some(1), Some(0), &[0]),
            (Outcome::Win, 1.0, Some(2), Some(1), &[2]),
        ]
    );
}

#[test]
fn a_correction_reaches_points_and_tiebreaks_at_once() {
    let mut event = eventful();
    event.finish().unwrap();
    event.set_result(1, 1, TableResult::win(1)).unwrap();
    assert_eq!(points(&event), [2.0, 2.0, 0.5, 1.0, 2.0]);
    assert_eq!(column(&event, Buchholz)[2], 5.5);
}

#[test]
fn the_organisers_order_decides() {
    let ranked = |tiebreaks: &[Tiebreak]| {
        let mut event = using(Settings::new(Format::RoundRobin), tiebreaks, 4);
        let (win, draw) = (TableResult::win, TableResult::draw);
        script(&mut event, &[(&[0, 3], win(0)), (&[1, 2], draw())], &[]);
        script(&mut event, &[(&[3, 2], draw()), (&[0, 1], win(1))], &[]);
        script(&mut event, &[(&[1, 3], draw()), (&[2, 0], win(1))], &[]);
        ranks(&event)
    };
    assert_eq!(ranked(&[]), [(1, 0), (1, 1), (3, 2), (3, 3)]);
    assert_eq!(ranked(&[Wins, DirectEncounter]), [(1, 0), (2, 1), (3, 2), (3, 3)]);
    assert_eq!(ranked(&[DirectEncounter, Wins]), [(1, 1), (2, 0), (3, 2), (3, 3)]);
}

#[test]
fn an_open_game_counts_for_nothing() {
    let mut event = using(Settings::swiss(2), &[Buchholz], 4);
    play(&mut event, favourite);
    let before = event.standings();
    pair(&mut event);
    assert_eq!(event.standings(), before);
}

#[test]
fn tiebreaks_travel_under_their_fide_names() {
    let names = ["BH", "BH/C1", "BH/M1", "SB", "DE", "WIN", "PS"];
    assert_eq!(serde_json::json!(Tiebreak::ALL), serde_json::json!(names));
    assert_eq!(Vec::from_iter(Tiebreak::ALL.iter().map(Tiebreak::to_string)), names);
}
