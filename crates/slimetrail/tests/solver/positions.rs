//! Games to solve: fixed ones, and seeded random ones of every variant and kind of board.

use std::collections::BTreeSet;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::{Value, json};
use slimetrail::{Game, Move};

pub const VARIANTS: [&str; 4] = ["classic", "strict", "rastros", "taylor"];
pub const KINDS: [&str; 4] = ["square", "orthogonal", "hex", "graph"];

pub fn seeded(seed: u64) -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn game(rules: Value) -> Game {
    Game::new(serde_json::from_value(rules).unwrap()).unwrap()
}

pub fn square(variant: &str, side: u32) -> Game {
    game(json!({"variant": variant, "board": {"type": "square", "width": side, "height": side}}))
}

pub fn after(game: &Game, step: &Move) -> Game {
    let mut next = game.clone();
    next.play(game.to_move().unwrap(), step).unwrap();
    next
}

/// A game in progress with at most `free` unslimed vertices, on a board of any size.
pub fn random_game(variant: &str, kind: &str, free: usize, random: &mut impl Rng) -> Game {
    loop {
        let (board, mut names) = match kind {
            "graph" => random_graph(free, random),
            _ => random_grid(kind, random),
        };
        let slime = names.split_off(free.min(names.len()));
        names.shuffle(random);
        let goals =
            [0, 1].map(|_| names.split_off(names.len() - random.random_range(1..5) / 4 - 1));
        let rules = json!({
            "variant": variant, "board": board, "start": names[0], "goals": goals, "slime": slime,
        });
        let Ok(mut game) = Game::new(serde_json::from_value(rules).unwrap()) else { continue };
        for _ in 0..random.random_range(0..2) {
            game = after(&game, game.legal_moves().choose(random).unwrap());
        }
        if game.outcome().is_none() {
            return game;
        }
    }
}

/// The same set-up under the pie rule, up to three random moves in. Half the chances to swap are taken.
pub fn with_pie(game: &Game, random: &mut impl Rng) -> Game {
    let mut rules = game.rules().clone();
    rules.pie = true;
    let mut game = Game::new(rules).unwrap();
    for _ in 0..random.random_range(0..4) {
        let moves = game.legal_moves();
        let swaps = moves.contains(&Move::Swap) && random.random_bool(0.5);
        let next = after(&game, if swaps { &Move::Swap } else { moves.choose(random).unwrap() });
        if next.outcome().is_none() {
            game = next;
        }
    }
    game
}

/// The names come in rough order of distance from one cell, so the first few make a ragged patch.
fn random_grid(kind: &str, random: &mut impl Rng) -> (Value, Vec<String>) {
    let sizes = [(2, 9), (3, 6), (4, 4), (5, 4), (5, 5), (8, 8), (11, 9), (13, 15), (26, 26)];
    let &(width, height): &(u8, u8) = sizes.choose(random).unwrap();
    let centre = (random.random_range(0..width), random.random_range(0..height));
    let mut cells: Vec<_> = (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).collect();
    let raggedness = random.random_range(1..9);
    cells.sort_by_cached_key(|&(x, y)| {
        x.abs_diff(centre.0) + y.abs_diff(centre.1) + random.random_range(0..raggedness)
    });
    let names = cells.iter().map(|&(x, y)| format!("{}{}", char::from(b'a' + x), y + 1));
    (json!({"type": kind, "width": width, "height": height}), names.collect())
}

/// A long tree with extra edges, which gives many pockets and odd cycles, and then a tail.
fn random_graph(core: usize, random: &mut impl Rng) -> (Value, Vec<String>) {
    let count = core + [0, 0, 70, 300].choose(random).unwrap();
    let mut names: Vec<_> = (0..count).map(|index| format!("v {index}")).collect();
    names.shuffle(random);
    let mut edges = BTreeSet::new();
    for child in 1..count {
        edges.insert([random.random_range(child.saturating_sub(3)..child), child]);
    }
    for _ in 0..random.random_range(0..core + core / 2) {
        let high = random.random_range(1..core);
        edges.insert([random.random_range(high.saturating_sub(5)..high), high]);
    }
    let edges: Vec<_> = edges.iter().map(|ends| ends.map(|end| &names[end])).collect();
    (json!({"type": "graph", "edges": edges}), names)
}
