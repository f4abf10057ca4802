//! Refusals as JSON.

use serde_json::json;
use slimetrail::{Game, Move, MoveErrorKind};

use crate::support::{game, grid, on_graph, rules};

#[test]
fn a_refused_set_up_is_one_flat_object_with_its_key() {
    for (given, expected) in [
        (
            json!({"board": grid("hex", 27, 5)}),
            json!({
                "key": "board.width", "reason": "out_of_range", "least": 2, "most": 26, "value": 27,
            }),
        ),
        (
            json!({"slime": ["g7"]}),
            json!({"key": "slime", "reason": "vertex_already_goal", "vertex": "g7", "seat": 1}),
        ),
        (
            on_graph(json!([["s", "s"]])),
            json!({"key": "board.edges", "reason": "vertex_joined_to_itself", "vertex": "s"}),
        ),
    ] {
        assert_eq!(json!(Game::new(rules(given)).unwrap_err()), expected);
    }
}

#[test]
fn a_refused_move_has_its_reason_and_particulars() {
    let mut game = game(json!({"slime": ["d4"]}));
    for (to, expected) in [
        ("D4", json!({"reason": "destination_slimed", "to": "d4"})),
        ("a1", json!({"reason": "destination_not_adjacent", "to": "a1", "token": "e5"})),
    ] {
        let refusal = game.play(0, &Move::new(to)).unwrap_err();
        assert_eq!((json!(refusal), refusal.kind()), (expected, MoveErrorKind::Illegal));
    }
    game.resign(0).unwrap();
    let refusal = game.resign(1).unwrap_err();
    assert_eq!(json!(refusal), json!({"reason": "game_over"}));
    assert_eq!(refusal.kind(), MoveErrorKind::GameOver);
}
