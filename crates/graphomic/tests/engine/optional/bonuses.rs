use graphomic::Move;
use serde_json::json;

use crate::support::*;

#[test]
fn a_path_to_bonus_counts_at_once_and_until_it_is_broken() {
    let mut game = game(json!({"bonus": true}));
    play(&mut game, 0, adapt(0, 3, 1));
    assert_eq!(game.to_move(), [0, 1, 2]);
    play(&mut game, 1, adapt(0, 3, -1));
    assert_eq!(game.to_move(), [2]);
}

#[test]
fn a_late_bonus_brings_a_seat_back_only_in_free_order() {
    for (order, to_move) in [("free", vec![0, 2]), ("seats", vec![2])] {
        let mut game = game(json!({"bonus": true, "order": order}));
        play(&mut game, 0, adapt(1, 2, -1));
        play(&mut game, 1, adapt(0, 3, 1));
        assert_eq!(game.to_move(), to_move);
    }
}

#[test]
fn a_pass_gives_up_later_bonuses_too() {
    let mut game = game(json!({"bonus": true}));
    play(&mut game, 0, Move::Pass);
    play(&mut game, 1, adapt(0, 3, 1));
    assert_eq!(game.to_move(), [2]);
}

#[test]
fn the_three_bonuses_add_up_and_a_zero_cycle_earns_none() {
    let start = matrix(5, &[(0, 3, 1), (3, 3, -1), (0, 4, -9), (4, 4, 1), (1, 2, 2), (2, 1, -2)]);
    let rules = json!({"bonus": true, "power_bonus": true, "sad_bonus": true,
                       "neutrals": 1, "start": [start]});
    let players = game(rules).state().players;
    assert_eq!(json!(players[0].bonuses), json!(["bonus", "power_bonus", "sad_bonus"]));
    assert_eq!(Vec::from_iter(players.iter().map(|player| player.moves_allowed)), [4, 1, 1]);
}
