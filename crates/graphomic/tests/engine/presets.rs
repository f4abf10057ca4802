//! Each preset makes a real game.

use std::collections::BTreeSet;

use graphomic::{Game, Move, Reason, presets};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::support::*;

const GAMES: u64 = 12;

/// What random play made of a preset.
#[derive(Debug, Default)]
struct Tally {
    phases: u32,
    won_outright: u64,
    ending_with_a_score: u64,
    move_types: BTreeSet<String>,
}

/// The one blunder that the random players avoid, since it would drown out all other scoring.
fn fires_at_a_loss(game: &Game, seat: usize, action: &Move) -> bool {
    matches!(action, Move::Fire { .. })
        && play(&mut game.clone(), seat, action.clone())[0]["points"].as_i64() < Some(0)
}

/// The random players lean toward these, or the weights would only drift round 0.
fn is_constructive(action: &Move) -> bool {
    match *action {
        Move::Adapt { from, to, delta, .. } => delta > 0 && from < to,
        _ => true,
    }
}

fn tally(name: &str) -> Tally {
    let preset = presets().into_iter().find(|preset| preset.name == name).unwrap();
    let mut tally = Tally::default();
    for mut rng in seeded(GAMES) {
        let mut game = Game::new(preset.rules.clone()).unwrap();
        while let Some(&seat) = game.to_move().choose(&mut rng) {
            let mut moves = game.legal_moves(seat);
            moves.retain(|action| !fires_at_a_loss(&game, seat, action));
            if preset.rules.points.is_some() && rng.random_bool(0.5) {
                moves.retain(is_constructive);
            }
            let action = random_move(&mut rng, &moves);
            tally.move_types.insert(json!(action)["type"].as_str().unwrap().to_owned());
            game.play(seat, &action).unwrap();
        }
        tally.phases += game.phase();
        tally.won_outright += u64::from(game.outcome().unwrap().reason != Reason::PhaseLimit);
        tally.ending_with_a_score +=
            u64::from(game.state().points.iter().any(|&points| points > 0));
    }
    println!("{name}: {tally:?}");
    assert!(tally.phases >= 3 * GAMES as u32, "{tally:?}");
    tally
}

#[track_caller]
fn assert_scores_using(name: &str, move_types: &[&str]) {
    let tally = tally(name);
    assert!(tally.won_outright > 0 && tally.ending_with_a_score >= GAMES / 2, "{tally:?}");
    assert!(move_types.iter().all(|&kind| tally.move_types.contains(kind)), "{tally:?}");
}

#[test]
fn the_names_are_stable() {
    let names = Vec::from_iter(presets().iter().map(|preset| preset.name));
    assert_eq!(
        names,
        ["initial", "points", "trading", "adventure", "everything", "rivals", "nomic"]
    );
}

#[test]
fn initial() {
    assert_eq!(tally("initial").won_outright, GAMES);
}

#[test]
fn points() {
    assert_scores_using("points", &["fire"]);
}

#[test]
fn trading() {
    assert_scores_using("trading", &["buy", "sell", "give"]);
}

#[test]
fn adventure() {
    assert_scores_using("adventure", &["advance", "weaken"]);
}

#[test]
fn everything() {
    assert_scores_using("everything", &["fire", "advance", "weaken", "buy", "sell", "give"]);
}
