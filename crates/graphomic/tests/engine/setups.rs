//! Refused and degenerate set-ups.

use graphomic::Game;
use serde_json::{Value, json};

use crate::support::*;

#[track_caller]
fn assert_blames(key: &str, value: Value) {
    let error = Game::new(rules(value)).unwrap_err();
    assert_eq!(error.key(), key);
    assert!(error.to_string().contains(key) && error.to_string().len() < 200, "{error}");
}

fn warnings(value: Value) -> Vec<&'static str> {
    game(value).warnings().iter().map(|warning| warning.code).collect()
}

#[test]
fn numbers_out_of_range_are_refused_by_key() {
    for players in [0, 1, 17, usize::MAX] {
        assert_blames("players", json!({"players": players}));
    }
    for neutrals in [28, usize::MAX] {
        assert_blames("neutrals", json!({"neutrals": neutrals, "bonus": true, "shop": true}));
    }
    for phases in [0, 10_001] {
        assert_blames("max_phases", json!({"max_phases": phases}));
    }
    for graphs in [0, 3, usize::MAX] {
        assert_blames("graphs", json!({"graphs": graphs}));
    }
    for target in [i64::MIN, 0, 1_000_000_001] {
        assert_blames("points.target", json!({"points": {"target": target}}));
    }
    assert_blames("anti_cycle", json!({"anti_cycle": "v2", "players": 12, "bonus": true}));
}

#[test]
fn the_limits_themselves_are_allowed() {
    let item = |index| json!({"name": format!("{index:é>32}"), "price": 1_000_000_000});
    let state = game(json!({
        "players": 16, "neutrals": 14, "bonus": true, "shop": true, "max_phases": 10_000,
        "points": {"target": 1_000_000_000}, "items": Vec::from_iter((0..64).map(item)),
    }))
    .state();
    assert_eq!((state.entities.len(), state.holders.unwrap().len()), (32, 64));
    assert_eq!(game(json!({"anti_cycle": "v2", "players": 12})).players(), 12);
}

#[test]
fn a_bad_start_is_refused() {
    assert_blames("start", json!({"start": []}));
    assert_blames("start", json!({"start": [matrix(3, &[])], "graphs": 2}));
    assert_blames("start[0]", json!({"start": [matrix(3, &[])], "shop": true}));
    assert_blames("start[0][1]", json!({"start": [[[0, 0, 0], [0, 0], [0, 0, 0]]]}));
    assert_blames("start[0][2][1]", json!({"start": [matrix(3, &[(2, 1, i32::MIN)])]}));
    assert_blames("start[0][0][0]", json!({"start": [matrix(3, &[(0, 0, 11)])]}));
}

#[test]
fn a_start_is_already_won_only_if_paths_win() {
    let start = [matrix(3, &[(1, 0, 1), (1, 2, 1)])];
    assert_blames("start", json!({"start": start}));
    assert_eq!(game(json!({"start": start, "points": {}})).outcome(), None);
}

#[test]
fn bad_items_are_refused() {
    let with = |item: Value| json!({"shop": true, "items": [{"name": "key", "price": 1}, item]});
    for name in ["", "key", "a\0b", "a\nb", "\u{85}", &"x".repeat(33), &"x".repeat(100_000)] {
        assert_blames("items[1].name", with(json!({"name": name, "price": 1})));
    }
    assert_blames("items[1].price", with(json!({"name": "map", "price": -1})));
    assert_blames("items[1].value", with(json!({"name": "map", "price": 1, "value": i64::MAX})));
    assert_blames("items[1].holder", with(json!({"name": "map", "price": 1, "holder": 4})));
    assert_blames("items[0].holder", json!({"items": [{"name": "key", "price": 1}]}));
    assert_blames("items", json!({"items": vec![json!({"name": "key", "price": 1}); 65]}));
}

#[test]
fn two_players_are_warned_when_one_edge_between_them_wins() {
    assert_eq!(warnings(json!({"players": 2})), ["first_move_wins"]);
    assert_eq!(
        warnings(json!({"players": 2, "order": "seats", "neutrals": 1})),
        ["first_move_wins"]
    );
    assert!(warnings(json!({"players": 2, "points": {}})).is_empty());
    assert!(warnings(json!({"players": 2, "start": [[[0, -5], [-5, 0]]]})).is_empty());
    assert!(warnings(json!({})).is_empty());
}

#[test]
fn unwinnable_and_pointless_rules_are_warned_of() {
    assert_eq!(warnings(json!({"players": 2, "own_edges": false})), ["no_path_win"]);
    assert!(warnings(json!({"players": 2, "own_edges": false, "neutrals": 1})).is_empty());
    assert_eq!(warnings(json!({"anti_cycle": "v1", "sad_bonus": true})), ["no_lasting_cycles"]);
    assert!(warnings(json!({"anti_cycle": "v2", "power_bonus": true})).is_empty());
}

#[test]
fn warnings_outlast_the_opening() {
    let mut game = game(json!({"players": 2}));
    let at_the_start = game.warnings();
    play(&mut game, 0, adapt(0, 1, 1));
    assert_eq!(game.warnings(), at_the_start);
}
