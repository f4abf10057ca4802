//! Dave Boll's 1993 tables: the first player's result under `taylor`, from each start cell.

use std::collections::HashMap;

use serde_json::json;
use slimetrail::Game;

use crate::support::{game, grid};

const WIN: i8 = 1;
const DRAW: i8 = 0;
const LOSS: i8 = -1;

/// Values by token and sorted slime, which also tell whose turn it is.
type Known = HashMap<(String, Vec<String>), i8>;

fn value_for(seat: usize, game: &Game, known: &mut Known) -> i8 {
    if let Some(outcome) = game.outcome() {
        return match outcome.winners[..] {
            [] => DRAW,
            [winner] if winner == seat => WIN,
            _ => LOSS,
        };
    }
    let mut state = game.state();
    state.slime.sort();
    let key = (state.token, state.slime);
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let mut best = LOSS;
    for step in game.legal_moves() {
        let mut next = game.clone();
        next.play(seat, &step).unwrap();
        best = best.max(-value_for(1 - seat, &next, known));
        if best == WIN {
            break;
        }
    }
    known.insert(key, best);
    best
}

/// Rows from rank 1 up, with `*` for a goal.
fn table(width: u8, height: u8) -> Vec<String> {
    let mut known = Known::new();
    let mut symbol = |file: u8, rank: u8| {
        if [(0, 1), (width - 1, height)].contains(&(file, rank)) {
            return '*';
        }
        let start = format!("{}{rank}", char::from(b'a' + file));
        let board = grid("square", width.into(), height.into());
        let game = game(json!({"variant": "taylor", "board": board, "start": start}));
        match value_for(0, &game, &mut known) {
            WIN => 'W',
            DRAW => 'D',
            _ => 'L',
        }
    };
    (1..=height).map(|rank| (0..width).map(|file| symbol(file, rank)).collect()).collect()
}

#[test]
fn three_by_three() {
    assert_eq!(table(3, 3), ["*WL", "WWW", "LW*"]);
}

#[test]
fn four_by_three() {
    assert_eq!(table(4, 3), ["*WWL", "WWWW", "LWW*"]);
}

#[test]
fn four_by_four() {
    assert_eq!(table(4, 4), ["*WLW", "WWWL", "LWWW", "WLW*"]);
}
