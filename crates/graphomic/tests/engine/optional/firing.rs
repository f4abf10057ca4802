use graphomic::{Game, Move};
use serde_json::json;

use crate::support::*;

/// Two routes from 0 to 3, and an edge beyond.
const DIAMOND: [(usize, usize, i32); 5] = [(0, 1, 1), (0, 2, 2), (1, 3, 3), (2, 3, -4), (3, 4, 5)];

fn firing(kind: &str, edges: &[(usize, usize, i32)]) -> Game {
    game(json!({"players": 5, "points": {"firing": kind}, "start": [matrix(5, edges)]}))
}

#[test]
fn a_flood_counts_an_edge_once_per_route() {
    let mut game = firing("flood", &DIAMOND);
    assert_refused(&mut game, 0, fire_along(&[]), "leave `edges` out");
    assert_eq!(
        play(&mut game, 0, fire()),
        json!([{"type": "fired", "seat": 0, "points": 12, "endless": false}])
    );
    assert_eq!(play(&mut game, 4, fire())[0]["points"], 0);
}

#[test]
fn a_flood_that_reaches_a_cycle_scores_minus_ten() {
    let mut game = firing("flood", &[(0, 1, 9), (1, 1, 9)]);
    assert_eq!(
        play(&mut game, 0, fire()),
        json!([{"type": "fired", "seat": 0, "points": -10, "endless": true}])
    );
}

#[test]
fn firing_uses_a_move_and_happens_once_a_phase() {
    let mut game = game(json!({"points": {}, "bonus": true, "start": [matrix(4, &[(0, 3, 1)])]}));
    play(&mut game, 0, fire());
    assert_eq!(game.state().players[0].moves_used, 1);
    assert_refused(&mut game, 0, fire(), "already fired");
}

#[test]
fn the_largest_floods_stay_exact_for_ten_thousand_phases() {
    let downhill = |weight| matrix_of(32, move |from, to| if from < to { weight } else { 0 });
    let mut game = game(json!({"players": 2, "neutrals": 30, "points": {}, "max_phases": 10_000,
                               "graphs": 2, "start": [downhill(-10), downhill(10)]}));
    let routes = (1_i64 << 31) - 1;
    assert_eq!(
        play(&mut game.clone(), 0, Move::Fire { graph: 1, edges: None })[0]["points"],
        10 * routes
    );
    while game.outcome().is_none() {
        game.play(0, &fire()).unwrap();
        game.play(1, &Move::Pass).unwrap();
    }
    assert_eq!(game.state().points, [-10 * routes * 10_000, 0]);
    assert_eq!(result(&game), (vec![1], "phase_limit"));
}

#[test]
fn an_ambiguous_tree_firing_shows_the_best_traversal() {
    let mut game = firing("tree", &DIAMOND);
    let best = [[0, 1], [0, 2], [1, 3], [3, 4]];
    assert_refused(&mut game, 0, fire(), "ambiguous");
    assert_refused(&mut game, 0, fire(), &format!("{best:?}"));
    assert!(game.legal_moves(0).contains(&fire_along(&best)));
    assert_eq!(play(&mut game, 0, fire_along(&[[3, 4], [2, 3], [0, 2], [0, 1]]))[0]["points"], 4);
    assert_eq!(play(&mut game, 1, fire())[0]["points"], 8);
}

#[test]
fn a_bad_traversal_is_refused_with_its_fault() {
    let mut game = firing("tree", &[(0, 1, 1), (1, 2, 1), (2, 1, 1), (2, 0, 1)]);
    assert_refused(&mut game, 0, fire_along(&[]), "can reach entity 1");
    assert_refused(&mut game, 0, fire_along(&[[0, 2]]), "0→2 is not an edge");
    assert_refused(&mut game, 0, fire_along(&[[usize::MAX, 1]]), "is not an edge");
    assert_refused(&mut game, 0, fire_along(&[[0, 1], [1, 2], [2, 0]]), "back to you");
    assert_refused(&mut game, 0, fire_along(&[[0, 1]; 1000]), "entity 1 twice");
    assert_refused(&mut game, 0, fire_along(&[[1, 2], [2, 1]]), "do not lead from you");
}

#[test]
fn the_best_traversal_sees_through_thirty_nested_cycles() {
    // Every entity's heaviest entering edges lead back toward the root, so none can be used alone.
    let start = matrix_of(32, |from, to| match to {
        _ if to == from + 1 => 1,
        _ if to < from => 10,
        _ => 0,
    });
    let mut game = game(
        json!({"players": 16, "neutrals": 16, "points": {"firing": "tree"}, "start": [start]}),
    );
    assert_eq!(play(&mut game, 0, fire())[0]["points"], 31);
}

#[test]
fn the_highest_score_among_those_left_wins_at_the_phase_limit() {
    let start = matrix(4, &[(0, 3, 9), (1, 3, 2), (2, 3, 2)]);
    let mut game = game(json!({"players": 4, "points": {}, "max_phases": 1, "start": [start]}));
    for seat in 0..3 {
        play(&mut game, seat, fire());
    }
    game.resign(0).unwrap();
    finish_phase(&mut game);
    assert_eq!(result(&game), (vec![1, 2], "phase_limit"));
}
