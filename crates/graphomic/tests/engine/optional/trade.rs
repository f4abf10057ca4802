use graphomic::{Game, Move};
use serde_json::json;

use crate::support::*;

const SHOP: usize = 3;
const NEUTRAL: usize = 4;

/// Seat 0 holds the key; the Shop holds the map, which is free, and the orb.
fn market(edges: &[(usize, usize, i32)]) -> Game {
    let items = json!([{"name": "key", "price": 9, "value": 5, "holder": 0},
                       {"name": "map", "price": 0}, {"name": "orb", "price": 4}]);
    game(
        json!({"shop": true, "neutrals": 1, "points": {}, "items": items, "start": [matrix(5, edges)]}),
    )
}

fn give(item: &str, to: usize) -> Move {
    Move::Give { item: item.into(), to }
}

fn buy(item: &str) -> Move {
    Move::Buy { item: item.into() }
}

fn sell(item: &str) -> Move {
    Move::Sell { item: item.into() }
}

#[test]
fn giving_needs_the_item_and_a_positive_path_to_someone_else() {
    let mut game = market(&[(0, 1, 1), (1, 0, -1), (0, 2, -1), (1, NEUTRAL, 1)]);
    assert_refused(&mut game, 0, give("key", 2), "no positive path to entity 2");
    assert_refused(&mut game, 0, give("key", 0), "yourself");
    assert_refused(&mut game, 0, give("key", usize::MAX), "no entity");
    assert_refused(&mut game, 0, give("map", 1), "held by entity 3, not by you");
    assert_refused(&mut game, 0, give("Key", 1), "no item of that name");
    play(&mut game, 0, give("key", 1));
    assert_eq!(game.to_move(), [0, 1, 2]);
    assert_eq!(json!(game.state().holders), json!({"key": 1, "map": SHOP, "orb": SHOP}));
}

#[test]
fn an_item_changes_hands_once_a_phase() {
    let mut game = market(&[(0, 1, 1), (1, NEUTRAL, 1)]);
    play(&mut game, 0, give("key", 1));
    assert_eq!(game.state().moved_items.unwrap(), ["key"]);
    assert_refused(&mut game, 1, give("key", NEUTRAL), "already changed hands");
    finish_phase(&mut game);
    play(&mut game, 1, give("key", NEUTRAL));
    assert_eq!(game.state().holders.unwrap()["key"], NEUTRAL);
}

#[test]
fn trading_needs_a_path_of_any_sum_in_the_right_direction() {
    let mut game = market(&[(0, SHOP, -3)]);
    assert_refused(&mut game, 0, buy("map"), "no path from the Shop to you");
    assert_eq!(
        play(&mut game, 0, sell("key")),
        json!([{"type": "traded", "seat": 0, "item": "key", "points": 5}])
    );
    play(&mut game, 1, adapt(SHOP, 0, -1));
    play(&mut game, 2, adapt(0, SHOP, 1));
    play(&mut game, 0, buy("orb"));
    assert_eq!(game.state().points, [1, 0, 0]);

    finish_phase(&mut game);
    assert_refused(&mut game, 0, buy("key"), "costs 9 points, and you have 1");
    assert_refused(&mut game, 0, buy("orb"), "not by the Shop");
    assert_refused(&mut market(&[(SHOP, 0, 1)]), 0, sell("key"), "no path from you to the Shop");
}

#[test]
fn a_negative_score_cannot_afford_a_free_item() {
    let mut game = market(&[(SHOP, 0, 1), (0, 1, -1)]);
    play(&mut game, 0, fire());
    finish_phase(&mut game);
    assert_refused(&mut game, 0, buy("map"), "costs 0 points, and you have -1");
}
