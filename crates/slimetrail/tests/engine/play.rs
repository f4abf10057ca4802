use serde_json::{Value, json};
use slimetrail::{Game, Move, MoveError};

use crate::support::{
    destinations, game, grid, on_graph, on_ring, play_all, result, snapshot, with,
};

#[track_caller]
fn refusal(game: &mut Game, seat: usize, to: &str) -> MoveError {
    let before = snapshot(game);
    let error = game.play(seat, &Move::new(to)).unwrap_err();
    assert_eq!(snapshot(game), before);
    error
}

/// From the start: either goal, or the dead end `x`.
fn fork(variant: &str) -> Game {
    let rules = on_graph(json!([["s", "b"], ["s", "r"], ["s", "x"]]));
    game(with(rules, "variant", json!(variant)))
}

fn result_after(mut game: Game, moves: &[&str]) -> Value {
    play_all(&mut game, moves);
    result(&game)
}

#[test]
fn variants_differ_in_what_they_allow() {
    assert_eq!(destinations(&fork("classic")), ["b", "r"]);
    assert_eq!(destinations(&fork("strict")), ["b"]);
    assert_eq!(destinations(&fork("rastros")), ["b", "r", "x"]);
    assert_eq!(destinations(&fork("taylor")), ["b", "r", "x"]);
}

#[test]
fn a_goal_wins_for_its_owner_even_at_a_dead_end() {
    for variant in ["classic", "rastros", "taylor"] {
        assert_eq!(result_after(fork(variant), &["r"]), json!({"winners": [1], "reason": "goal"}));
    }
}

#[test]
fn variants_differ_in_what_being_blocked_means() {
    let blue_wins = json!({"winners": [0], "reason": "blocked"});
    assert_eq!(result_after(fork("rastros"), &["x"]), blue_wins);
    assert_eq!(result_after(fork("taylor"), &["x"]), json!({"winners": [], "reason": "blocked"}));

    let corridor = on_graph(json!([["r", "s"], ["s", "x"], ["x", "b"]]));
    assert_eq!(result_after(game(with(corridor, "variant", json!("strict"))), &["x"]), blue_wins);
}

#[test]
fn refusals_speak_to_the_player() {
    let mut on_grid = game(json!({"slime": ["d4"]}));
    for (to, message) in [
        ("E5", "the token is already on e5 and has to move"),
        ("a1", "a1 is not next to the token on e5"),
        ("D4", "d4 is slimed"),
        ("h5", r#""h5" is not on the board"#),
    ] {
        assert_eq!(refusal(&mut on_grid, 0, to).to_string(), message);
    }
    assert_eq!(refusal(&mut fork("classic"), 0, "x").to_string(), "x would cut off both goals");
    assert!(matches!(refusal(&mut fork("strict"), 0, "r"), MoveError::OpponentsGoalClosed { .. }));
}

#[test]
fn odd_names_are_not_on_the_board() {
    let huge = "é".repeat(100_000);
    for name in ["", "d", "4", "d0", "d04", "d+4", "d4 ", "d4\0", "d260", "{4", "é4", &huge] {
        let error = refusal(&mut game(json!({})), 0, name);
        assert!(matches!(error, MoveError::DestinationNotOnBoard { .. }), "{name:?}");
        assert!(error.to_string().len() < 120);
    }
}

#[test]
fn letter_case_matters_only_on_graphs() {
    assert_eq!(game(json!({})).play(0, &Move::new("D4")), Ok(Move::new("d4")));
    assert!(matches!(
        refusal(&mut fork("classic"), 0, "B"),
        MoveError::DestinationNotOnBoard { .. }
    ));
}

#[test]
fn seats_take_turns() {
    let mut game = game(json!({}));
    assert!(matches!(refusal(&mut game, 1, "d4"), MoveError::OpponentToMove { to_move: 0, .. }));
    play_all(&mut game, &["d4"]);
    assert_eq!(refusal(&mut game, 0, "c3").to_string(), "it is Red's turn (seat 1)");
}

#[test]
fn there_are_two_seats() {
    let mut game = game(json!({}));
    for seat in [2, usize::MAX] {
        assert!(matches!(refusal(&mut game, seat, "d4"), MoveError::SeatNeitherBlueNorRed { .. }));
        assert!(matches!(game.resign(seat), Err(MoveError::SeatNeitherBlueNorRed { .. })));
    }
    assert_eq!(game.to_move(), Some(0));
}

#[test]
fn either_seat_may_resign_and_nothing_follows() {
    for (seat, winner) in [(0, 1), (1, 0)] {
        let mut game = game(json!({}));
        game.resign(seat).unwrap();
        assert_eq!(refusal(&mut game, 0, "d4"), MoveError::GameOver);
        assert_eq!(game.resign(winner), Err(MoveError::GameOver));
        assert_eq!(result(&game), json!({"winners": [winner], "reason": "resignation"}));
        assert_eq!((game.to_move(), game.legal_moves()), (None, vec![]));
    }
}

#[test]
fn a_clone_plays_on_alone_in_another_thread() {
    let original = game(json!({}));
    let moved = std::thread::scope(|scope| {
        let player = scope.spawn(|| {
            let mut clone = original.clone();
            play_all(&mut clone, &["d4"]);
            clone
        });
        player.join().unwrap()
    });
    assert_eq!(original.state().token, "e5");
    assert_eq!(moved.state().token, "d4");
}

#[test]
fn the_largest_grids_can_be_filled() {
    let files = ('a'..='z').enumerate();
    let snake = files.flat_map(|(index, file)| {
        (1..=26).map(move |step| format!("{file}{}", if index % 2 == 0 { step } else { 27 - step }))
    });
    let snake: Vec<String> = snake.collect();
    let moves: Vec<&str> = snake[1..675].iter().map(String::as_str).collect();
    for kind in ["square", "orthogonal", "hex"] {
        let board = grid(kind, 26, 26);
        let mut game = game(json!({"board": board, "start": "a1", "goals": [["z1"], ["z2"]]}));
        play_all(&mut game, &moves);
        assert_eq!(game.state().slime, snake[..674]);
        assert_eq!(result(&game), json!({"winners": [1], "reason": "goal"}));
    }
}

#[test]
fn the_largest_graph_plays_to_a_goal() {
    let mut game = game(on_ring(1024, 8));
    assert_eq!(game.geometry().edges.len(), 8192);
    while let Some(step) = game.legal_moves().pop() {
        play_all(&mut game, &[&step.to_string()]);
    }
    assert_eq!(result(&game)["reason"], "goal");
}
