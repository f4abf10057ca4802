use serde_json::{Value, json};
use slimetrail::{Game, Move, Rules};

pub fn rules(json: Value) -> Rules {
    serde_json::from_value(json).unwrap()
}

pub fn game(json: Value) -> Game {
    Game::new(rules(json)).unwrap()
}

pub fn grid(kind: &str, width: u32, height: u32) -> Value {
    json!({"type": kind, "width": width, "height": height})
}

/// Rules on a graph with the token on `s`, Blue's goal on `b` and Red's on `r`.
pub fn on_graph(edges: Value) -> Value {
    json!({"board": {"type": "graph", "edges": edges}, "start": "s", "goals": [["b"], ["r"]]})
}

/// A ring in which each vertex is joined to the next `reach`, with the goals far from the start.
pub fn on_ring(vertices: usize, reach: usize) -> Value {
    let name = |index: usize| match index % vertices {
        0 => "s".to_owned(),
        index if index == vertices / 2 => "b".to_owned(),
        index if index == vertices / 2 + 1 => "r".to_owned(),
        index => format!("v{index}"),
    };
    let edges = (0..vertices).flat_map(|from| (1..=reach).map(move |step| (from, from + step)));
    on_graph(edges.map(|(from, to)| json!([name(from), name(to)])).collect())
}

pub fn with(mut rules: Value, key: &str, value: Value) -> Value {
    rules[key] = value;
    rules
}

pub fn play_all(game: &mut Game, names: &[&str]) {
    for &name in names {
        game.play(game.to_move().unwrap(), &Move::new(name)).unwrap();
    }
}

pub fn destinations(game: &Game) -> Vec<String> {
    game.legal_moves().iter().map(Move::to_string).collect()
}

/// All that play can change.
pub fn snapshot(game: &Game) -> Value {
    json!({
        "state": game.state(),
        "to_move": game.to_move(),
        "legal": destinations(game),
        "result": result(game),
    })
}

pub fn result(game: &Game) -> Value {
    game.outcome().map_or(
        Value::Null,
        |outcome| json!({"winners": outcome.winners, "reason": outcome.reason.as_str()}),
    )
}
