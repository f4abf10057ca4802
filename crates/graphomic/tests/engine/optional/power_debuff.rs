use graphomic::Game;
use graphomic::Move::{Pass, Weaken};
use serde_json::json;

use crate::support::*;

/// Seat 0 has four positive edges, a self-loop among them, and the given weight on a fifth.
fn with_fifth_edge(weight: i32) -> Game {
    let start = [
        matrix(3, &[(0, 0, weight), (0, 1, -1), (0, 2, 2)]),
        matrix(3, &[(0, 0, 2), (0, 1, 2), (0, 2, 2)]),
    ];
    game(
        json!({"power_debuff": true, "own_edges": false, "points": {}, "graphs": 2, "start": start}),
    )
}

#[test]
fn a_powerful_player_weakens_first_and_once_a_phase() {
    let mut game = with_fifth_edge(2);
    assert!(game.state().players[0].weakening_owed);
    assert_eq!(game.legal_moves(0).len(), 5);
    assert_eq!(game.default_move(0), Some(Weaken { to: 0, graph: 0 }));
    assert_refused(&mut game, 0, Pass, "must weaken one first");
    assert_refused(&mut game, 0, Weaken { to: 1, graph: 0 }, "not a positive edge");

    play(&mut game, 0, Weaken { to: 2, graph: 1 });
    assert_eq!((game.state().graphs[1][0][2], game.state().players[0].moves_used), (1, 0));
    assert_refused(&mut game, 0, Weaken { to: 2, graph: 1 }, "already weakened");
    assert_eq!(game.default_move(0), Some(Pass));

    finish_phase(&mut game);
    assert!(game.state().players[0].weakening_owed);
}

#[test]
fn power_is_tested_before_each_action() {
    let mut game = with_fifth_edge(0);
    assert_refused(&mut game, 0, Weaken { to: 2, graph: 0 }, "only a player with 5 or more");
    play(&mut game, 1, adapt(0, 0, 1));
    assert_refused(&mut game, 0, fire(), "must weaken");
    play(&mut game, 2, adapt(0, 0, -1));
    assert_eq!(game.default_move(0), Some(Pass));
}

#[test]
fn a_debt_does_not_stop_a_resignation() {
    let mut game = with_fifth_edge(2);
    game.resign(0).unwrap();
    assert!(game.has_resigned(0) && !game.state().players[0].weakening_owed);
}
