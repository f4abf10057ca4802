//! The built-in opponents.

use std::collections::HashSet;

use slimetrail::{Budget, Game, Level, choose_move};

use crate::plain::Plain;
use crate::positions::{KINDS, VARIANTS, after, random_game, seeded, square};

/// The winners, and the cells that the token left.
fn play_out(start: &Game, levels: [Level; 2], seed: u64, nodes: u64) -> (Vec<usize>, Vec<String>) {
    let (mut game, budget) = (start.clone(), Budget::nodes(nodes).memory(1 << 20));
    while let Some(seat) = game.to_move() {
        game = after(&game, &choose_move(&game, levels[seat], seed, &budget).unwrap());
    }
    assert_eq!(choose_move(&game, levels[0], seed, &budget), None);
    (game.outcome().unwrap().winners.clone(), game.state().slime)
}

#[test]
fn every_level_finishes_every_kind_of_game_on_any_budget() {
    let mut random = seeded(3);
    for &level in Level::ALL {
        for variant in VARIANTS {
            for (kind, nodes) in KINDS.into_iter().flat_map(|kind| [(kind, 0), (kind, 100)]) {
                play_out(&random_game(variant, kind, 30, &mut random), [level; 2], 0, nodes);
            }
        }
    }
}

#[test]
fn the_seed_decides_the_game() {
    let game = |seed| play_out(&square("classic", 7), [Level::Easy, Level::Medium], seed, 1_000).1;
    assert_eq!(game(1), game(1));
    assert!((0..10).map(game).collect::<HashSet<_>>().len() > 5);
}

#[test]
fn the_best_level_keeps_the_result() {
    let mut random = seeded(11);
    for variant in VARIANTS.repeat(10) {
        for kind in KINDS {
            let (game, mut plain) = (random_game(variant, kind, 14, &mut random), Plain::default());
            let step = choose_move(&game, Level::Best, 0, &Budget::nodes(10_000)).unwrap();
            assert_eq!(plain.after(&game, &step), plain.verdict(&game));
        }
    }
}
