use serde_json::{Value, json};
use slimetrail::{Board, Game, presets};

use crate::support::{game, grid, on_graph, on_ring, rules, with};

#[track_caller]
fn assert_refused(json: Value, message: &str) {
    assert_eq!(Game::new(rules(json)).unwrap_err().to_string(), message);
}

fn with_vertex_named(name: &str) -> Value {
    on_graph(json!([["s", "b"], ["s", "r"], ["s", name]]))
}

#[test]
fn defaults_are_filled_in() {
    let expected = json!({
        "variant": "classic",
        "board": {"type": "square", "width": 7, "height": 7},
        "start": "e5",
        "goals": [["a1"], ["g7"]],
        "slime": [],
    });
    assert_eq!(json!(game(json!({})).rules()), expected);
    for (width, height, start) in [(8, 8, "e5"), (2, 4, "b3"), (4, 3, "c3"), (26, 26, "n14")] {
        assert_eq!(game(json!({"board": grid("hex", width, height)})).state().token, start);
    }
}

#[test]
fn cell_names_are_lowered() {
    let game = game(json!({"start": "D4", "goals": [["B1", "A2"], ["G6"]], "slime": ["C3"]}));
    let expected = json!({"start": "d4", "goals": [["b1", "a2"], ["g6"]], "slime": ["c3"]});
    assert_eq!(game.rules(), &rules(expected));
}

#[test]
fn every_preset_is_playable() {
    let names: Vec<_> = presets().iter().map(|preset| preset.name).collect();
    assert_eq!(names, ["classic", "rastros", "strict", "taylor", "hex"]);
    for preset in presets() {
        assert_eq!(Game::new(preset.rules).unwrap().to_move(), Some(0));
    }
}

#[test]
fn grid_sides_are_bounded() {
    for side in [0, 1, 27, 65_543, u32::MAX] {
        let cause = format!("must be from 2 to 26, not {side}");
        assert_refused(json!({"board": grid("hex", side, 7)}), &format!("board.width: {cause}"));
        assert_refused(
            json!({"board": grid("square", 7, side)}),
            &format!("board.height: {cause}"),
        );
    }
}

#[test]
fn small_grids_need_a_start() {
    for (width, height, corner) in [(2, 2, "b2"), (2, 3, "b3"), (3, 2, "c2"), (3, 3, "c3")] {
        let small = json!({"board": grid("square", width, height)});
        let message = format!("start: must be given, because the default, {corner:?}, is a goal");
        assert_refused(small.clone(), &message);
        assert_eq!(game(with(small, "start", json!("b1"))).state().token, "b1");
    }
}

#[test]
fn roles_name_vertices() {
    assert_refused(json!({"start": "h1"}), r#"start: "h1" is not on the board"#);
    assert_refused(json!({"goals": [["a1"], ["a8"]]}), r#"goals: "a8" is not on the board"#);
    assert_refused(json!({"slime": [""]}), r#"slime: "" is not on the board"#);
    assert_refused(with(on_ring(6, 1), "start", json!("S")), r#"start: "S" is not on the board"#);
}

#[test]
fn roles_do_not_overlap() {
    assert_refused(json!({"start": "a1"}), r#"start: "a1" is already Blue's goal"#);
    assert_refused(json!({"slime": ["g7"]}), r#"slime: "g7" is already Red's goal"#);
    assert_refused(json!({"slime": ["e5"]}), r#"slime: "e5" is already the start"#);
    assert_refused(json!({"slime": ["c3", "C3"]}), r#"slime: "C3" is already slimed"#);
    assert_refused(json!({"goals": [["a1"], ["a1"]]}), r#"goals: "a1" is already Blue's goal"#);
    assert_refused(
        json!({"goals": [["a1"], ["b1", "b1"]]}),
        r#"goals: "b1" is already Red's goal"#,
    );
}

#[test]
fn each_seat_has_a_goal() {
    assert_refused(json!({"goals": [[], ["a1"]]}), "goals: Blue (seat 0) has no goal");
    assert_refused(json!({"goals": [["a1"], []]}), "goals: Red (seat 1) has no goal");
    assert_refused(json!({"goals": [["a1"]]}), "goals: needs 2 lists, one for each seat, not 1");
    let three = json!({"goals": [["a1"], ["a2"], ["a3"]]});
    assert_refused(three, "goals: needs 2 lists, one for each seat, not 3");
}

#[test]
fn some_goal_is_reachable_in_every_variant() {
    for variant in ["classic", "strict", "rastros", "taylor"] {
        let one_walled = json!({"variant": variant, "slime": ["a2", "b1", "b2"]});
        assert_eq!(game(one_walled.clone()).to_move(), Some(0));
        let both_walled = with(one_walled, "slime", json!(["a2", "b1", "b2", "f6", "f7", "g6"]));
        assert_refused(both_walled, r#"slime: no goal can be reached from the start, "e5""#);
    }
}

#[test]
fn blue_has_a_first_move() {
    let behind_reds_goal = on_graph(json!([["s", "r"], ["r", "b"]]));
    assert_eq!(game(behind_reds_goal.clone()).to_move(), Some(0));
    let strict = with(behind_reds_goal, "variant", json!("strict"));
    assert_refused(strict, r#"start: Blue (seat 0) has no legal move from "s""#);
}

#[test]
fn a_graph_needs_start_and_goals() {
    for key in ["start", "goals"] {
        assert_refused(
            with(on_ring(6, 1), key, Value::Null),
            &format!("{key}: must be given on a graph"),
        );
    }
}

#[test]
fn a_graph_is_simple_and_connected() {
    for (edges, cause) in [
        (json!([]), "a graph has from 1 to 8192 edges, not 0"),
        (json!([["s", "s"]]), r#""s" is joined to itself"#),
        (json!([["s", "b"], ["s", "b"]]), r#""s" and "b" are joined twice"#),
        (json!([["s", "b"], ["b", "s"]]), r#""b" and "s" are joined twice"#),
        (
            json!([["s", "b"], ["r", "x"]]),
            r#"the graph is not connected: no path joins "b" to "r""#,
        ),
    ] {
        assert_refused(on_graph(edges), &format!("board.edges: {cause}"));
    }
}

#[test]
fn graph_size_is_bounded() {
    assert_refused(on_ring(1025, 1), "board.edges: a graph has at most 1024 vertices");
    let mut dense = on_ring(1024, 8);
    dense["board"]["edges"].as_array_mut().unwrap().push(json!(["s", "b"]));
    assert_refused(dense, "board.edges: a graph has from 1 to 8192 edges, not 8193");
}

#[test]
fn names_are_short_and_printable() {
    let longest = "é".repeat(32);
    assert_eq!(game(with_vertex_named(&longest)).geometry().vertices.len(), 4);
    let length = "must have from 1 to 32 characters";
    for (name, cause) in [
        (String::new(), format!(r#""" {length}"#)),
        ("é".repeat(33), format!(r#""{longest}…" {length}"#)),
        ("a\0".into(), r#""a\0" holds a control character"#.into()),
        ("a\n".into(), r#""a\n" holds a control character"#.into()),
    ] {
        assert_refused(with_vertex_named(&name), &format!("board.edges: the name {cause}"));
    }
}

#[test]
fn positions_name_vertices_and_are_finite() {
    for (name, y, cause) in [
        ("x", 0.0, "is not on the board"),
        ("s", f64::NAN, "needs finite coordinates"),
        ("s", f64::INFINITY, "needs finite coordinates"),
    ] {
        let mut rules = rules(on_ring(6, 1));
        if let Board::Graph { positions, .. } = &mut rules.board {
            positions.insert(name.into(), [0.0, y]);
        }
        let error = Game::new(rules).unwrap_err();
        assert_eq!(error.to_string(), format!("board.positions: {name:?} {cause}"));
    }
}

#[test]
fn errors_stay_short() {
    let huge = "x".repeat(100_000);
    let mut placed = on_ring(6, 1);
    placed["board"]["positions"] = json!({&huge: [0, 0]});
    for json in [json!({"start": huge}), json!({"slime": [huge]}), with_vertex_named(&huge), placed]
    {
        assert!(Game::new(rules(json)).unwrap_err().to_string().len() < 120);
    }
}
