//! The opening book.

use rand::prelude::*;
use slimetrail::{Budget, Game, Level, Verdict, analyse, build_book, choose_move, solve};

use crate::positions::{VARIANTS, after, seeded, square};

fn random_opening(variant: &str, moves: usize, random: &mut impl Rng) -> Game {
    let step = |game: Game, _| Some(after(&game, game.legal_moves().choose(random)?));
    let game = (0..moves).try_fold(square(variant, 7), step);
    game.filter(|it| it.outcome().is_none())
        .unwrap_or_else(|| random_opening(variant, moves, random))
}

#[test]
fn it_is_at_most_two_megabytes() {
    assert!(include_bytes!("../../book/7x7.bin").len() <= 2_000_000);
}

/// This fails if the keys or the reductions have changed since the book was built.
#[test]
fn the_first_six_moves_are_judged_without_search() {
    let mut random = seeded(5);
    for variant in VARIANTS.repeat(20) {
        for moves in 0..6 {
            let analysis = analyse(&random_opening(variant, moves, &mut random), &Budget::nodes(0));
            assert!(analysis.moves.iter().all(|choice| choice.outcome != Verdict::Unknown));
        }
    }
}

#[test]
fn it_agrees_with_fresh_searches() {
    let mut random = seeded(6);
    for variant in VARIANTS.repeat(8) {
        let game = random_opening(variant, 6, &mut random);
        let fresh = solve(&game, &Budget::nodes(1 << 24).memory(1 << 20).without_book());
        assert_eq!(solve(&game, &Budget::nodes(0)).outcome, fresh.outcome);
    }
}

#[test]
fn the_championship_board_is_won_by_blue_without_it() {
    for variant in ["classic", "rastros"] {
        let (game, budget) = (square(variant, 7), Budget::nodes(9_000_000).without_book());
        assert_eq!(solve(&game, &Budget::nodes(0).without_book()).outcome, Verdict::Unknown);
        assert_eq!(solve(&game, &budget).outcome, Verdict::Win);
    }
}

#[test]
fn the_best_level_wins_as_blue_against_every_level() {
    let budget = Budget::nodes(1 << 20).memory(1 << 20);
    for (seed, variant) in (0..).zip(["classic", "strict", "rastros"]) {
        for &rival in Level::ALL {
            let mut game = square(variant, 7);
            while let Some(seat) = game.to_move() {
                let step = choose_move(&game, [Level::Best, rival][seat], seed, &budget);
                game = after(&game, &step.unwrap());
            }
            assert_eq!(game.outcome().unwrap().winners, [0]);
        }
    }
}

#[test]
fn a_short_budget_builds_no_book() {
    assert_eq!(build_book(&Budget::nodes(1_000)), None);
}
