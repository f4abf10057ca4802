use graphomic::{Game, Move};
use serde_json::json;

use crate::support::*;

fn under(law: &str, edges: &[(usize, usize, i32)]) -> Game {
    game(json!({"anti_cycle": law, "points": {}, "start": [matrix(3, edges)]}))
}

#[test]
fn v1_moves_every_edge_of_a_cycle_toward_zero_together() {
    let mut game = under("v1", &[(0, 1, -3), (1, 2, 5)]);
    assert_eq!(
        play(&mut game, 0, adapt(1, 0, 1)),
        json!([{"type": "law_applied", "law": "v1", "graph": 0,
                "edges": [{"from": 0, "to": 1, "weight": -2}, {"from": 1, "to": 0, "weight": 0}]}])
    );
    assert_eq!(game.state().graphs[0], matrix(3, &[(0, 1, -2), (1, 2, 5)]));
}

#[test]
fn v2_spares_a_negative_cycle_that_touches_a_positive_one() {
    let mut game = under("v2", &[(0, 0, 9), (0, 1, 1), (1, 0, -2)]);
    play(&mut game, 0, adapt(0, 0, 1));
    assert_eq!(game.state().graphs[0], matrix(3, &[(0, 0, 9), (0, 1, 1), (1, 0, -2)]));
}

#[test]
fn v2_stops_at_minus_ten() {
    let mut game = under("v2", &[(0, 1, 10), (1, 2, -10)]);
    let effects = play(&mut game, 0, adapt(2, 0, 1));
    assert_eq!(game.state().graphs[0], matrix(3, &[(0, 1, 9), (1, 2, -10)]));
    assert_eq!(effects[0]["edges"].as_array().unwrap().len(), 2);
}

#[test]
fn v2_finds_a_cycle_through_all_twelve_entities() {
    let ring =
        |weight| matrix_of(12, move |from, to| if to == (from + 5) % 12 { weight } else { 0 });
    let mut game =
        game(json!({"players": 12, "anti_cycle": "v2", "points": {}, "start": [ring(3)]}));
    play(&mut game, 0, adapt(0, 0, 1));
    assert_eq!(game.state().graphs[0], ring(2));
}

#[test]
fn only_an_adaptation_sets_the_law_off() {
    let mut game = under("v1", &[(0, 0, 4)]);
    play(&mut game, 0, fire());
    play(&mut game, 1, Move::Pass);
    game.resign(2).unwrap();
    assert_eq!(game.state().graphs[0][0][0], 4);
}

#[test]
fn the_law_runs_before_the_win_test() {
    let mut game =
        game(json!({"anti_cycle": "v1", "start": [matrix(3, &[(0, 1, -1), (0, 2, -1)])]}));
    play(&mut game, 0, adapt(0, 0, 1));
    assert_eq!(game.outcome(), None);
}
