use graphomic::Move::{self, Advance};
use serde_json::json;

use crate::support::*;

#[test]
fn gold_becomes_points_at_home_even_if_negative() {
    let start = matrix(3, &[(0, 1, -2), (0, 2, -5), (1, 0, -1)]);
    let mut game = game(json!({"adventurer": true, "start": [start]}));
    assert_refused(&mut game, 0, Advance { to: 2 }, "to one of [1]");
    assert_refused(&mut game, 2, Advance { to: 0 }, "no edge leaves entity 2");
    play(&mut game, 0, Advance { to: 1 });
    assert_refused(&mut game, 0, Advance { to: 0 }, "already advanced");
    assert_eq!(json!(game.state().adventurers)[0], json!({"at": 1, "gold": -2}));

    finish_phase(&mut game);
    assert_eq!(
        play(&mut game, 0, Advance { to: 0 }),
        json!([{"type": "gold_gained", "seat": 0, "gold": -1},
               {"type": "gold_deposited", "seat": 0, "gold": -3}])
    );
    assert_eq!(game.state().points, [-3, 0, 0]);
    assert_eq!(json!(game.state().adventurers)[0], json!({"at": 0, "gold": 0}));
}

#[test]
fn a_self_loop_is_a_way_home_and_can_win() {
    let start = matrix(3, &[(1, 1, 7)]);
    let mut game = game(json!({"adventurer": true, "points": {"target": 7}, "start": [start]}));
    play(&mut game, 1, Advance { to: 1 });
    assert_eq!(result(&game), (vec![1], "points"));
}

#[test]
fn it_advances_only_before_its_owner_moves() {
    let mut game = game(json!({"adventurer": true, "bonus": true}));
    play(&mut game, 0, adapt(0, 3, 1));
    assert_refused(&mut game, 0, Advance { to: 3 }, "before your first adaptation");
}

#[test]
fn it_chooses_among_the_heaviest_edges_of_both_graphs() {
    let start = [matrix(3, &[(0, 1, 4), (0, 0, 3)]), matrix(3, &[(0, 1, 4), (0, 2, 4)])];
    let game = game(json!({"adventurer": true, "points": {}, "graphs": 2, "start": start}));
    let mut advances = game.legal_moves(0);
    advances.retain(|action| matches!(action, Move::Advance { .. }));
    assert_eq!(advances, [Advance { to: 1 }, Advance { to: 2 }]);
}
