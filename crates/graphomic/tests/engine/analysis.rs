//! The analysis, against playing every legal move.

use std::collections::HashSet;

use graphomic::{Budget, Game, Move, Reason, analyse};
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::support::*;

type Win = (usize, Move, Vec<usize>, Reason);

fn wins_by_trial(game: &Game) -> HashSet<Win> {
    let mut wins = HashSet::new();
    for seat in game.to_move() {
        for action in game.legal_moves(seat) {
            let mut next = game.clone();
            next.play(seat, &action).unwrap();
            if let Some(outcome) = next.outcome().filter(|outcome| !outcome.winners.is_empty()) {
                wins.insert((seat, action, outcome.winners.clone(), outcome.reason));
            }
        }
    }
    wins
}

#[test]
fn the_winning_moves_are_those_found_by_playing_every_move() {
    let mut reasons = HashSet::new();
    for mut rng in seeded(80) {
        let mut game = small_game(&mut rng);
        while let Some(&seat) = game.to_move().choose(&mut rng) {
            let analysis = analyse(&game, &Budget::nodes(u64::MAX));
            let listed = analysis.winning_moves.iter().flat_map(|win| {
                let by = |&seat| (seat, win.action.clone(), win.winners.clone(), win.reason);
                win.seats.iter().map(by)
            });
            let (listed, expected) = (Vec::from_iter(listed), wins_by_trial(&game));
            assert!(analysis.complete && listed.len() == expected.len());
            assert_eq!(HashSet::from_iter(listed), expected);
            reasons.extend(expected.into_iter().map(|(.., reason)| reason));
            let action = random_move(&mut rng, &game.legal_moves(seat));
            play(&mut game, seat, action);
        }
        assert_eq!(analyse(&game, &Budget::nodes(u64::MAX)).winning_moves, []);
    }
    assert_eq!(reasons, HashSet::from([Reason::Paths, Reason::Points, Reason::PhaseLimit]));
}

#[test]
fn as_json() {
    let mut game = game(json!({"order": "seats"}));
    play(&mut game, 0, adapt(0, 1, 1));
    let win = |from, to, winner| {
        let action = adapt(from, to, 1);
        json!({"move": action, "seats": [1], "winners": [winner], "reason": "paths"})
    };
    let expected = json!({
        "missing_paths": [[2], [0, 2], [0, 1]],
        "winning_moves": [win(0, 2, 0), win(1, 2, 0), win(2, 0, 2)],
        "complete": true,
    });
    assert_eq!(json!(analyse(&game, &Budget::nodes(u64::MAX))), expected);
}

#[test]
fn a_resigned_seat_lacks_no_path_and_nobody_lacks_one_to_it() {
    let mut game = game(json!({"players": 4}));
    game.resign(1).unwrap();
    let missing = analyse(&game, &Budget::nodes(0)).missing_paths;
    assert_eq!(json!(missing), json!([[2, 3], [], [0, 3], [0, 2]]));
}

#[test]
fn an_analysis_cut_short_says_so() {
    // Two passes, and eight adaptations that both seats share.
    let game = game(json!({"players": 2}));
    assert!(analyse(&game, &Budget::nodes(10)).complete);
    assert!(!analyse(&game, &Budget::nodes(9)).complete);
    assert!(!analyse(&game, &Budget::nodes(10).watch(&|nodes| nodes < 5)).complete);
}
