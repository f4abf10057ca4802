//! The JSON of rules and moves.

use graphomic::{Move, Rules};
use serde_json::{Value, from_value, json};

use crate::support::*;

#[test]
fn rules_are_written_with_every_default() {
    assert_eq!(
        json!(rules(json!({}))),
        json!({"players": 3, "order": "free", "own_edges": true, "neutrals": 0, "start": null,
               "max_phases": 100, "bonus": false, "power_bonus": false, "sad_bonus": false,
               "points": null, "items": null, "shop": false, "anti_cycle": null,
               "adventurer": false, "power_debuff": false, "graphs": 1, "nomic": null})
    );
    let game = game(
        json!({"points": {}, "bonus": true, "shop": true, "items": [{"name": "key", "price": 3}]}),
    );
    let written = json!(game.rules());
    assert_eq!(written["points"], json!({"target": 100, "firing": "flood"}));
    assert_eq!(written["items"], json!([{"name": "key", "price": 3, "value": 3, "holder": 4}]));
}

#[test]
fn null_and_false_both_turn_a_rule_off() {
    let keys =
        "bonus power_bonus sad_bonus points items shop anti_cycle adventurer power_debuff graphs";
    for key in keys.split(' ') {
        for off in [Value::Null, json!(false)] {
            assert_eq!(rules(json!({key: off})), Rules::default(), "{key}: {off}");
        }
    }
}

#[test]
fn malformed_rules_are_refused() {
    for value in [
        json!([]),
        json!(null),
        json!({"player": 3}),
        json!({"players": null}),
        json!({"order": "random"}),
        json!({"order": {"free": null}}),
        json!({"bonus": 1}),
        json!({"points": true}),
        json!({"points": []}),
        json!({"points": {"goal": 5}}),
        json!({"items": [["key", 1, 1, 0]]}),
        json!({"items": [{"name": "key"}]}),
        json!({"items": [{"name": "key", "price": 1, "colour": "red"}]}),
        json!({"anti_cycle": "v3"}),
        json!({"anti_cycle": 1}),
        json!({"anti_cycle": {"v1": null}}),
        json!({"graphs": "2"}),
    ] {
        assert!(from_value::<Rules>(value.clone()).is_err(), "{value}");
    }
}

#[test]
fn moves_read_back_and_refuse_unknown_keys() {
    for mut value in [
        json!({"type": "adapt", "from": 0, "to": 2, "delta": 1, "graph": 0}),
        json!({"type": "pass"}),
        json!({"type": "fire", "graph": 1}),
        json!({"type": "fire", "graph": 0, "edges": []}),
        json!({"type": "fire", "graph": 0, "edges": [[0, 2], [2, 1]]}),
        json!({"type": "advance", "to": 2}),
        json!({"type": "weaken", "to": 3, "graph": 0}),
        json!({"type": "give", "item": "key", "to": 1}),
        json!({"type": "buy", "item": "key"}),
        json!({"type": "sell", "item": "key"}),
    ] {
        assert_eq!(json!(serde_json::from_str::<Move>(&value.to_string()).unwrap()), value);
        value["extra"] = json!(1);
        let error = from_value::<Move>(value).unwrap_err();
        assert!(error.to_string().contains("extra"), "{error}");
    }
}

#[test]
fn malformed_moves_are_refused() {
    for value in [
        json!("pass"),
        json!(["pass"]),
        json!({}),
        json!({"type": 1}),
        json!({"type": "jump"}),
        json!({"type": "advance"}),
        json!({"type": "advance", "to": -1}),
        json!({"type": "fire", "edges": [[0, 1, 2]]}),
    ] {
        assert!(from_value::<Move>(value.clone()).is_err(), "{value}");
    }
}
