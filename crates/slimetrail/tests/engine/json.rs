use serde_json::{from_value, json};
use slimetrail::{Move, Rules};

#[test]
fn rules_are_read_strictly() {
    let board = |board| json!({"board": board});
    for (json, cause) in [
        (json!({"size": 7}), "unknown field `size`"),
        (json!({"variant": "modern"}), "unknown variant `modern`"),
        (json!([]), "expected an object"),
        (board(json!(["square", 7, 7])), "expected an object"),
        (board(json!({"type": "torus"})), "unknown variant `torus`"),
        (board(json!({"width": 7, "height": 7})), "missing field `type`"),
        (board(json!({"type": "hex", "width": 7})), "missing field `height`"),
        (board(json!({"type": "hex", "width": -1, "height": 7})), "invalid value"),
        (
            board(json!({"type": "hex", "width": 7, "height": 7, "depth": 7})),
            "unknown field `depth`",
        ),
        (
            board(json!({"type": "hex", "width": 7, "height": 7, "edges": []})),
            "unknown field `edges`",
        ),
        (board(json!({"type": "graph"})), "missing field `edges`"),
        (board(json!({"type": "graph", "edges": [], "width": 7})), "unknown field `width`"),
        (board(json!({"type": "graph", "edges": [], "width": null})), "invalid type: null"),
        (board(json!({"type": "graph", "edges": [["a", "b", "c"]]})), "invalid length 3"),
    ] {
        let error = from_value::<Rules>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_move_has_one_key() {
    assert_eq!(json!(Move::new("d4")), json!({"to": "d4"}));
    for json in [json!({"to": "d4", "from": "e5"}), json!({}), json!(["d4"]), json!("d4")] {
        assert!(from_value::<Move>(json).is_err());
    }
}
