//! The built-in opponents.

use std::collections::HashSet;

use serde_json::json;
use slimetrail::{Budget, Game, Level, Move, Verdict, baseline_move, choose_move};

use crate::plain::Plain;
use crate::positions::{KINDS, VARIANTS, after, game, random_game, seeded, square, with_pie};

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
                let game = random_game(variant, kind, 30, &mut random);
                play_out(&game, [level; 2], 0, nodes);
                play_out(&with_pie(&game, &mut random), [level; 2], 0, nodes);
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
            let game = random_game(variant, kind, 14, &mut random);
            for game in [with_pie(&game, &mut random), game] {
                let step = choose_move(&game, Level::Best, 0, &Budget::nodes(10_000)).unwrap();
                let mut plain = Plain::default();
                assert_eq!(plain.after(&game, &step), plain.verdict(&game));
            }
        }
    }
}

/// Of eight games with seats alternating, on a node budget, so that the result is always the same.
fn wins_of_best(start: &Game, rival: impl Fn(&Game, u64) -> Option<Move>) -> usize {
    let wins = |&seed: &u64| {
        let (mut game, own) = (start.clone(), seed as usize % 2);
        while let Some(seat) = game.to_move() {
            let best = || choose_move(&game, Level::Best, seed, &Budget::nodes(1_200));
            game = after(&game, &if seat == own { best() } else { rival(&game, seed) }.unwrap());
        }
        game.outcome().unwrap().winners == [own]
    };
    (0..8).filter(wins).count()
}

#[test]
fn on_large_boards_the_best_level_beats_the_solver_alone_and_the_baseline() {
    for (variant, kind) in [("rastros", "square"), ("classic", "hex")] {
        let start =
            game(json!({"variant": variant, "board": {"type": kind, "width": 10, "height": 10}}));
        let only_solving = Budget::nodes(1_200).without_guesses();
        let solver =
            wins_of_best(&start, |game, seed| choose_move(game, Level::Best, seed, &only_solving));
        let baseline = wins_of_best(&start, |game, seed| baseline_move(game, 5, seed));
        assert!(solver >= 7 && baseline >= 7, "{kind}: {solver} and {baseline}");
    }
}

#[test]
fn on_large_boards_each_level_beats_the_one_below() {
    for (kind, side) in [("square", 9), ("square", 11), ("hex", 11)] {
        let board = json!({"type": kind, "width": side, "height": side});
        let start = game(json!({"variant": "rastros", "board": board}));
        for pair in Level::ALL.windows(2) {
            // The best level is slow, and far enough ahead to show in a few games.
            let games = if pair[1] == Level::Best { 4 } else { 30 };
            let wins = |&seed: &usize| {
                let levels = [pair[seed % 2], pair[1 - seed % 2]];
                play_out(&start, levels, seed as u64, 1_500).0 == [1 - seed % 2]
            };
            let won = (0..games).filter(wins).count();
            assert!(won > games / 2, "{pair:?} on {kind} {side}: {won} of {games}");
        }
    }
}

#[test]
fn on_a_large_board_the_best_level_swaps_only_for_the_better_side() {
    // One goal has a single way in left, and the token is far from both.
    for (slime, swaps) in [(["k10", "j11"], true), (["a2", "b1"], false)] {
        let board = json!({"type": "square", "width": 11, "height": 11});
        let opened =
            after(&game(json!({"board": board, "slime": slime, "pie": true})), &Move::new("f6"));
        let step = choose_move(&opened, Level::Best, 0, &Budget::nodes(2_000));
        assert_eq!(step == Some(Move::Swap), swaps);
    }
}

#[test]
fn the_baseline_keeps_the_result_where_it_can_see_to_the_end() {
    let (mut random, mut won) = (seeded(9), 0);
    for variant in VARIANTS.repeat(10) {
        for kind in KINDS {
            let game = random_game(variant, kind, 11, &mut random);
            for game in [with_pie(&game, &mut random), game] {
                let (step, mut plain) = (baseline_move(&game, 12, 0).unwrap(), Plain::default());
                assert_eq!(plain.after(&game, &step), plain.verdict(&game), "{game:?}");
                won += usize::from(plain.verdict(&game) == Verdict::Win);
            }
        }
    }
    assert!(won > 100);
}

#[test]
fn on_a_large_board_the_best_level_takes_a_draw_only_when_it_stands_badly() {
    // g6 leads into a dead end. One goal has a single way in left.
    let walls = ["g5", "g7", "h5", "h7", "i5", "i6", "i7", "f5", "f7"];
    for (at_a_goal, draws) in [(["k10", "j11"], false), (["a2", "b1"], true)] {
        let board = json!({"type": "square", "width": 11, "height": 11});
        let slime = [&walls[..], &at_a_goal].concat();
        let game =
            game(json!({"variant": "taylor", "board": board, "start": "f6", "slime": slime}));
        let step = choose_move(&game, Level::Best, 0, &Budget::nodes(4_000));
        assert_eq!(step == Some(Move::new("g6")), draws);
    }
}
