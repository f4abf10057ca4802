//! Changing the rules by vote.

mod bots;
mod changes;
mod procedure;

use graphomic::{Game, Move};
use serde_json::{Value, json};

use crate::support::*;

fn nomic(mut rules: Value) -> Game {
    rules["nomic"] = rules.get("nomic").cloned().unwrap_or(json!({}));
    game(rules)
}

fn propose(changes: Value) -> Move {
    serde_json::from_value(json!({"type": "propose", "changes": changes})).unwrap()
}

fn vote(proposal: u32, in_favour: bool) -> Move {
    Move::Vote { proposal, in_favour }
}

/// Lets the phase run out, and returns the result of each proposal that then closed.
fn close(game: &mut Game) -> Vec<String> {
    let (phase, mut effects) = (game.phase(), Value::Null);
    while let Some(&seat) = game.to_move().first().filter(|_| game.phase() == phase) {
        effects = play(game, seat, game.default_move(seat).unwrap());
    }
    let results = effects.as_array().unwrap().iter().filter_map(|it| it["result"].as_str());
    results.map(String::from).collect()
}

/// Seats from 0 up each propose one of these, all vote for all, and two phases go by.
fn adopt(game: &mut Game, proposals: &[Value]) -> Vec<String> {
    for (proposer, changes) in proposals.iter().enumerate() {
        let number = play(game, proposer, propose(changes.clone()))[0]["proposal"].take();
        for seat in game.to_move().into_iter().filter(|&seat| seat != proposer) {
            play(game, seat, vote(number.as_u64().unwrap() as u32, true));
        }
    }
    close(game);
    close(game)
}

fn refusal(game: &mut Game, seat: usize, action: Move) -> Value {
    let before = game.state();
    let refusal = json!(game.play(seat, &action).unwrap_err());
    assert_eq!(game.state(), before);
    refusal
}
