//! Shorthand for setting games up and looking at them.

use graphomic::{Effect, Game, Move, Rules};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

pub type Matrix = Vec<Vec<i32>>;

pub fn rules(value: Value) -> Rules {
    serde_json::from_value(value).unwrap()
}

pub fn game(value: Value) -> Game {
    Game::new(rules(value)).unwrap()
}

/// A matrix from `(from, to, weight)` triples.
pub fn matrix(size: usize, edges: &[(usize, usize, i32)]) -> Matrix {
    let mut rows = vec![vec![0; size]; size];
    for &(from, to, weight) in edges {
        rows[from][to] = weight;
    }
    rows
}

pub fn matrix_of(size: usize, mut weight: impl FnMut(usize, usize) -> i32) -> Matrix {
    (0..size).map(|from| (0..size).map(|to| weight(from, to)).collect()).collect()
}

/// Varies in density and in the spread of its weights, so that ties and zero sums are common.
pub fn random_matrix(rng: &mut StdRng, size: usize) -> Matrix {
    let density = rng.random_range(0.05..0.9);
    let (lowest, highest) = [(-1, 1), (-3, 2), (-10, 3), (-10, 10)][rng.random_range(0..4)];
    matrix_of(
        size,
        |_, _| {
            if rng.random_bool(density) { rng.random_range(lowest..=highest) } else { 0 }
        },
    )
}

/// One generator for each seed. The seed is printed, so a failure's output ends with its own.
pub fn seeded(count: u64) -> impl Iterator<Item = StdRng> {
    (0..count).inspect(|seed| println!("seed {seed}")).map(StdRng::seed_from_u64)
}

pub fn adapt(from: usize, to: usize, delta: i32) -> Move {
    Move::Adapt { from, to, delta, graph: 0 }
}

pub fn fire() -> Move {
    Move::Fire { graph: 0, edges: None }
}

pub fn fire_along(edges: &[[usize; 2]]) -> Move {
    Move::Fire { graph: 0, edges: Some(edges.to_vec()) }
}

/// Plays a legal move, and returns its effects as JSON.
#[track_caller]
pub fn play(game: &mut Game, seat: usize, action: Move) -> Value {
    let effects: Vec<Effect> = game.play(seat, &action).unwrap();
    json!(effects)
}

#[track_caller]
pub fn assert_refused(game: &mut Game, seat: usize, action: Move, saying: &str) {
    let before = (game.state(), game.to_move());
    let why = game.play(seat, &action).unwrap_err().to_string();
    assert!(why.contains(saying), "{why:?} should say {saying:?}");
    assert_eq!((game.state(), game.to_move()), before);
}

pub fn finish_phase(game: &mut Game) {
    let phase = game.phase();
    while let Some(&seat) = game.to_move().first().filter(|_| game.phase() == phase) {
        play(game, seat, game.default_move(seat).unwrap());
    }
}

#[track_caller]
pub fn result(game: &Game) -> (Vec<usize>, &'static str) {
    let outcome = game.outcome().expect("the game should be over");
    (outcome.winners.clone(), outcome.reason.as_str())
}

/// Picks a kind of move first, or adaptations would crowd out everything else.
pub fn random_move(rng: &mut StdRng, legal: &[Move]) -> Move {
    let kinds: Vec<_> =
        legal.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b)).collect();
    let kind =
        if rng.random_bool(0.4) { kinds[0] } else { kinds[rng.random_range(0..kinds.len())] };
    kind[rng.random_range(0..kind.len())].clone()
}

/// A game under a random mix of rules, from a random matrix unless that is already won.
pub fn random_game(rng: &mut StdRng, players: usize, neutrals: usize) -> Game {
    let (bonus, shop) = (rng.random_bool(0.5), rng.random_bool(0.5));
    let size = players + neutrals + usize::from(bonus) + usize::from(shop);
    let graphs = rng.random_range(1..=2);
    let laws = [None, Some("v1"), (size <= 12).then_some("v2")];
    let mut item = |name| {
        let (price, holder) = (rng.random_range(0..3), rng.random_range(0..size));
        json!({"name": name, "price": price, "holder": holder})
    };
    let items = [item("key"), item("map"), item("orb")];
    let points =
        json!({"target": rng.random_range(1..60), "firing": (["flood", "tree"].choose(rng))});
    let mut rules = rules(json!({
        "players": players, "neutrals": neutrals, "bonus": bonus, "shop": shop, "graphs": graphs,
        "order": (["free", "seats"].choose(rng)), "own_edges": rng.random_bool(0.7),
        "max_phases": rng.random_range(1..7), "anti_cycle": laws.choose(rng),
        "power_bonus": rng.random_bool(0.5), "sad_bonus": rng.random_bool(0.5),
        "adventurer": rng.random_bool(0.5), "power_debuff": rng.random_bool(0.5),
        "points": rng.random_bool(0.7).then_some(points), "items": rng.random_bool(0.6).then_some(items),
        "start": Vec::from_iter((0..graphs).map(|_| random_matrix(rng, size))),
    }));
    rules.nomic = rng.random_bool(0.4).then(Default::default);
    Game::new(rules.clone()).unwrap_or_else(|already_won| {
        assert_eq!(already_won.key(), "start");
        rules.start = None;
        Game::new(rules).unwrap()
    })
}

pub fn small_game(rng: &mut StdRng) -> Game {
    let (players, neutrals) = (rng.random_range(2..=4), rng.random_range(0..=2));
    random_game(rng, players, neutrals)
}
