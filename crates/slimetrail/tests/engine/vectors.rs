//! Whole games from a separate implementation of the rules.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use slimetrail::{Game, Move, Rules};

use crate::support::{destinations, result, snapshot};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/vectors/slimetrail.jsonl");

#[derive(Deserialize)]
struct Vector {
    rules: Rules,
    steps: Vec<Step>,
    result: Value,
}

#[derive(Deserialize)]
struct Step {
    seat: usize,
    legal: BTreeSet<String>,
    illegal: Vec<Move>,
    /// A step without one is a resignation.
    r#move: Option<Move>,
    state: Value,
    to_move: Vec<usize>,
}

#[test]
fn every_vector_replays() {
    let text = std::fs::read_to_string(PATH).unwrap();
    assert!(!text.is_empty());
    for (line, json) in (1..).zip(text.lines()) {
        let vector: Vector = serde_json::from_str(json).unwrap();
        let mut game = Game::new(vector.rules).unwrap();
        for (number, step) in (1..).zip(vector.steps) {
            replay(&mut game, step, &format!("line {line}, step {number}"));
        }
        assert_eq!(result(&game), vector.result, "line {line}");
    }
}

fn replay(game: &mut Game, step: Step, place: &str) {
    assert_eq!(BTreeSet::from_iter(destinations(game)), step.legal, "{place}");
    let before = snapshot(game);
    for illegal in &step.illegal {
        assert!(game.play(step.seat, illegal).is_err(), "{place}: {illegal:?}");
    }
    assert_eq!(snapshot(game), before, "{place}");

    match step.r#move {
        Some(legal) => assert_eq!(game.play(step.seat, &legal), Ok(legal), "{place}"),
        None => assert_eq!(game.resign(step.seat), Ok(()), "{place}"),
    }
    assert_eq!(json!(game.state()), step.state, "{place}");
    assert_eq!(Vec::from_iter(game.to_move()), step.to_move, "{place}");
}
