//! Whole games played by a separate implementation of the rules.

use graphomic::{Game, Move, Rules};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::support::assert_refused;
use crate::witnesses::assert_witnesses_prove_the_win;

#[derive(Deserialize)]
struct Vector {
    rules: Rules,
    steps: Vec<Step>,
    result: Value,
}

#[derive(Deserialize)]
struct Step {
    seat: usize,
    #[serde(default)]
    illegal: Vec<Move>,
    /// Absent for a resignation.
    #[serde(rename = "move")]
    action: Option<Move>,
    state: Map<String, Value>,
    to_move: Vec<usize>,
}

/// Returns the number of games in the file.
fn replay(file: &str) -> usize {
    let path = format!("{}/../../tests/vectors/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    for (line, vector) in (1..).zip(text.lines()) {
        let vector: Vector = serde_json::from_str(vector).unwrap();
        let mut game = Game::new(vector.rules).unwrap();
        for (index, step) in vector.steps.into_iter().enumerate() {
            println!("line {line}, step {index}");
            replay_step(&mut game, step);
        }
        let outcome = game.outcome().unwrap();
        assert_eq!(json!({"winners": outcome.winners, "reason": outcome.reason}), vector.result);
        assert_witnesses_prove_the_win(&game);
    }
    text.lines().count()
}

fn replay_step(game: &mut Game, step: Step) {
    for action in step.illegal {
        assert_refused(game, step.seat, action, "");
    }
    match step.action {
        Some(action) => game.play(step.seat, &action).unwrap(),
        None => game.resign(step.seat).unwrap(),
    };
    let state = json!(game.state());
    for key in ["phase", "graphs", "points", "adventurers", "holders"] {
        assert_eq!(state.get(key), step.state.get(key), "{key}");
    }
    assert_eq!(game.to_move(), step.to_move);
}

#[test]
fn initial_rules() {
    assert_eq!(replay("graphomic-initial.jsonl"), 40);
}

#[test]
fn optional_rules() {
    assert_eq!(replay("graphomic-optional.jsonl"), 121);
}
