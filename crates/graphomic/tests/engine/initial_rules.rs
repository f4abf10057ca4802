//! Worked examples of the initial rules.

use graphomic::{Move, MoveError};
use serde_json::json;

use crate::support::*;

#[test]
fn the_opening_state_says_what_a_player_needs() {
    let player = json!({"moves_used": 0, "moves_allowed": 1, "bonuses": [], "weakening_owed": false,
        "weakened": false, "fired": false, "advanced": false, "passed": false, "resigned": false});
    assert_eq!(
        json!(game(json!({"players": 2, "neutrals": 1})).state()),
        json!({"phase": 1, "graphs": [matrix(3, &[])], "points": [0, 0],
               "entities": ["player", "player", "neutral"], "players": [player, player]})
    );
}

#[test]
fn a_free_phase_ends_when_nobody_can_act() {
    let mut game = game(json!({}));
    play(&mut game, 2, adapt(0, 1, -1));
    play(&mut game, 0, Move::Pass);
    assert_eq!(game.to_move(), [1]);
    assert_refused(&mut game, 2, Move::Pass, "no move left in phase 1");
    assert_refused(&mut game, 0, adapt(0, 1, -1), "has passed");
    assert_eq!((game.legal_moves(0), game.default_move(0)), (vec![], None));
    assert_eq!(play(&mut game, 1, Move::Pass), json!([{"type": "phase_started", "phase": 2}]));
    assert_eq!(game.to_move(), [0, 1, 2]);
}

#[test]
fn seats_take_turns() {
    let mut game = game(json!({"order": "seats"}));
    assert!(matches!(game.play(1, &Move::Pass), Err(MoveError::OtherSeatToMove { seat: 1, .. })));
    assert_refused(&mut game, 2, Move::Pass, "it is seat 0's turn");
    game.resign(0).unwrap();
    assert_eq!(game.to_move(), [1]);
    finish_phase(&mut game);
    assert_eq!((game.phase(), game.to_move()), (2, vec![1]));
}

#[test]
fn a_move_can_win_for_someone_else() {
    let mut game = game(json!({"start": [matrix(3, &[(1, 0, 2)])]}));
    play(&mut game, 2, adapt(0, 2, -1));
    assert_eq!(result(&game), (vec![1], "paths"));
    assert!(game.to_move().is_empty());
    assert_eq!(game.play(0, &Move::Pass), Err(MoveError::GameOver));
    assert_eq!(game.resign(0), Err(MoveError::GameOver));
}

#[test]
fn a_sum_of_zero_is_not_positive() {
    let mut game = game(json!({"start": [matrix(3, &[(1, 0, 1)])]}));
    play(&mut game, 2, adapt(0, 2, -1));
    assert_eq!(game.outcome(), None);
}

#[test]
fn adaptations_stay_on_the_matrix_and_in_range() {
    let mut game = game(json!({"start": [matrix(3, &[(0, 0, 10), (1, 2, -10)])]}));
    assert_refused(&mut game, 0, adapt(0, 0, 1), "0→0 is already at 10");
    assert_refused(&mut game, 0, adapt(1, 2, -1), "1→2 is already at -10");
    assert_refused(&mut game, 0, adapt(3, 0, 1), "no entity 3");
    assert_refused(&mut game, 0, adapt(0, usize::MAX, 1), "no entity");
    for delta in [0, 2, i32::MAX, i32::MIN] {
        assert_refused(&mut game, 0, adapt(0, 0, delta), "+1 or -1");
    }
}

#[test]
fn a_resigned_player_need_not_be_reached_and_cannot_win() {
    let mut leader_stays = game(json!({"start": [matrix(3, &[(0, 1, 1)])]}));
    let mut leader_leaves = leader_stays.clone();
    leader_stays.resign(2).unwrap();
    assert_eq!(result(&leader_stays), (vec![0], "paths"));

    leader_leaves.resign(0).unwrap();
    play(&mut leader_leaves, 1, adapt(0, 2, 1));
    assert_eq!(leader_leaves.outcome(), None);
    assert!(matches!(leader_leaves.resign(0), Err(MoveError::SeatAlreadyResigned { .. })));
    assert!(matches!(
        leader_leaves.play(0, &Move::Pass),
        Err(MoveError::SeatAlreadyResigned { .. })
    ));
    leader_leaves.resign(1).unwrap();
    assert_eq!(result(&leader_leaves), (vec![2], "resignation"));
}

#[test]
fn resigning_can_end_a_phase() {
    let mut game = game(json!({}));
    play(&mut game, 0, Move::Pass);
    play(&mut game, 1, Move::Pass);
    assert_eq!(json!(game.resign(2).unwrap()), json!([{"type": "phase_started", "phase": 2}]));
    assert_eq!(game.to_move(), [0, 1]);
}

#[test]
fn the_phase_limit_ends_the_game_with_no_winner() {
    let mut game = game(json!({"max_phases": 2}));
    finish_phase(&mut game);
    finish_phase(&mut game);
    assert_eq!((result(&game), game.phase()), ((vec![], "phase_limit"), 2));
}

#[test]
fn a_seat_that_does_not_exist_can_do_nothing() {
    let mut game = game(json!({}));
    for seat in [3, usize::MAX] {
        assert_refused(&mut game, seat, Move::Pass, "there is no seat");
        assert!(matches!(game.resign(seat), Err(MoveError::SeatNotInGame { .. })));
        assert_eq!((game.legal_moves(seat), game.default_move(seat)), (vec![], None));
        assert!(!game.has_resigned(seat));
    }
}

#[test]
fn the_largest_table_is_won_along_a_chain() {
    let mut game = game(json!({"players": 16, "neutrals": 16, "order": "seats"}));
    assert_eq!(game.legal_moves(0).len(), 32 * 32 * 2 + 1);
    let chain: Vec<usize> = (15..32).chain(0..15).collect();
    for link in chain.windows(2) {
        let seat = game.to_move()[0];
        play(&mut game, seat, adapt(link[0], link[1], 1));
    }
    assert_eq!(result(&game), (vec![15], "paths"));
    assert_eq!(game.outcome().unwrap().witnesses[14].path, chain);
}

#[test]
fn a_game_can_be_shared_between_threads() {
    let game = game(json!({}));
    let seen = std::thread::scope(|scope| scope.spawn(|| game.clone()).join().unwrap());
    assert_eq!(seen.state(), game.state());
}
