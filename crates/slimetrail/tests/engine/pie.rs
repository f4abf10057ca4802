use serde_json::json;
use slimetrail::{Game, Move, MoveError};

use crate::support::{destinations, game, play_all, result, snapshot};

fn swapped() -> Game {
    let mut game = game(json!({"variant": "rastros", "pie": true, "slime": ["g1"]}));
    play_all(&mut game, &["d4"]);
    assert_eq!(destinations(&game), ["c3", "c4", "c5", "d3", "d5", "e3", "e4", "swap"]);
    assert_eq!(game.play(1, &Move::Swap), Ok(Move::Swap));
    game
}

#[test]
fn after_a_swap_seat_0_moves_and_seat_1_owns_blues_goal() {
    let mut game = swapped();
    assert_eq!(json!(game.state()), json!({"token": "d4", "slime": ["g1", "e5"], "swapped": true}));
    let refusal = game.play(1, &Move::new("c3")).unwrap_err();
    assert_eq!(refusal.to_string(), "it is Red's turn (seat 0)");
    play_all(&mut game, &["c3", "b2", "a1"]);
    assert_eq!(result(&game), json!({"winners": [1], "reason": "goal"}));
}

#[test]
fn after_a_swap_whoever_is_blocked_or_resigns_loses() {
    let mut game = swapped();
    play_all(&mut game, &["e3", "f3", "g2", "f2", "e2", "e1", "f1"]);
    assert_eq!(result(&game), json!({"winners": [0], "reason": "blocked"}));

    let mut game = swapped();
    game.resign(0).unwrap();
    assert_eq!(result(&game), json!({"winners": [1], "reason": "resignation"}));
}

#[test]
fn a_swap_only_answers_the_first_move_under_the_rule() {
    let refusal = |mut game: Game, moves: &[&str]| {
        play_all(&mut game, moves);
        let before = snapshot(&game);
        assert!(!game.legal_moves().contains(&Move::Swap));
        let refusal = game.play(game.to_move().unwrap_or(1), &Move::Swap).unwrap_err();
        assert_eq!(snapshot(&game), before);
        refusal
    };
    let pie = || game(json!({"pie": true}));
    assert_eq!(refusal(game(json!({})), &["d4"]), MoveError::SwapWithoutPie);
    assert_eq!(refusal(pie(), &[]), MoveError::SwapOutOfPlace);
    assert_eq!(refusal(pie(), &["d4", "c3"]), MoveError::SwapOutOfPlace);
    assert_eq!(refusal(swapped(), &[]), MoveError::SwapOutOfPlace);
    assert_eq!(refusal(game(json!({"pie": true, "start": "f6"})), &["g7"]), MoveError::GameOver);
}

#[test]
fn a_checkpoint_keeps_the_swap() {
    let game = swapped();
    let saved = serde_json::from_value(json!(game.checkpoint())).unwrap();
    let resumed = Game::new(game.rules().clone()).unwrap().resume(saved).unwrap();
    assert_eq!(snapshot(&resumed), snapshot(&game));
}

#[test]
fn a_move_is_a_step_or_a_swap_and_never_both() {
    let read = |json| serde_json::from_value::<Move>(json).ok();
    assert_eq!(read(json!({"swap": true})), Some(Move::Swap));
    assert_eq!(json!(Move::Swap), json!({"swap": true}));
    for json in [json!({"swap": false}), json!({"swap": null}), json!({"swap": true, "to": "d4"})] {
        assert_eq!(read(json), None);
    }
}

#[test]
fn going_back_passes_through_the_swap_and_stops_at_the_set_up() {
    let mut game = game(json!({"pie": true, "slime": ["g1"]}));
    let mut earlier = Vec::new();
    for step in [Move::new("d4"), Move::Swap, Move::new("c3"), Move::new("b2"), Move::new("a1")] {
        earlier.insert(0, Some(snapshot(&game)));
        game.play(game.to_move().unwrap(), &step).unwrap();
    }
    earlier.push(None);
    assert_eq!(Vec::from_iter((1..=6).map(|n| game.before(n).as_ref().map(snapshot))), earlier);
}
