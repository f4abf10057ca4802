//! Refusals as JSON.

use graphomic::{Game, Move, MoveErrorKind};
use serde_json::json;

use crate::support::{adapt, game, rules};

#[test]
fn a_refused_set_up_is_one_flat_object_with_its_key() {
    for (given, expected) in [
        (
            json!({"max_phases": 0}),
            json!({
                "key": "max_phases", "reason": "out_of_range", "least": 1, "most": 10_000, "value": 0,
            }),
        ),
        (
            json!({"start": [[[0, 0, 0], [0], [0, 0, 0]]]}),
            json!({"key": "start[0][1]", "reason": "start_weight_count", "expected": 3, "count": 1}),
        ),
        (
            json!({"items": [{"name": "key", "price": 1}]}),
            json!({"key": "items[0].holder", "reason": "item_holder_required"}),
        ),
    ] {
        assert_eq!(json!(Game::new(rules(given)).unwrap_err()), expected);
    }
}

#[test]
fn the_most_extreme_values_are_quoted_exactly() {
    let refused = |given| json!(Game::new(rules(given)).unwrap_err())["value"].clone();
    assert_eq!(refused(json!({"players": usize::MAX})), usize::MAX);
    assert_eq!(refused(json!({"points": {"target": i64::MIN}})), i64::MIN);
}

#[test]
fn a_refused_move_has_its_kind_reason_and_particulars() {
    use MoveErrorKind::{AlreadyResigned, Illegal, NotYourTurn};
    let mut game = game(json!({"order": "seats"}));
    game.resign(2).unwrap();
    let weaken = Move::Weaken { to: 1, graph: 0 };
    for (seat, action, kind, expected) in [
        (0, adapt(0, 7, 1), Illegal, json!({"reason": "no_such_entity", "entity": 7, "most": 2})),
        (0, weaken, Illegal, json!({"reason": "optional_rule_off", "rule": "power_debuff"})),
        (
            1,
            Move::Pass,
            NotYourTurn,
            json!({"reason": "other_seat_to_move", "seat": 1, "to_move": 0}),
        ),
        (2, Move::Pass, AlreadyResigned, json!({"reason": "seat_already_resigned", "seat": 2})),
    ] {
        let refusal = game.play(seat, &action).unwrap_err();
        assert_eq!((refusal.kind(), json!(refusal)), (kind, expected));
    }
}
