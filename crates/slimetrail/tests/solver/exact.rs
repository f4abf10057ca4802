//! The solver against published tables and against plain exhaustive search.

use std::collections::HashSet;

use rand::prelude::*;
use serde_json::json;
use slimetrail::{Budget, Game, Move, Verdict, analyse, solve};

use crate::plain::Plain;
use crate::positions::{KINDS, VARIANTS, after, game, random_game, seeded, square, with_pie};

/// Rows from rank 1 up, with `*` for a goal.
fn table(width: u8, height: u8) -> Vec<String> {
    let symbol = |file: u8, rank: u8| {
        if [(0, 1), (width - 1, height)].contains(&(file, rank)) {
            return '*';
        }
        let start = format!("{}{rank}", char::from(b'a' + file));
        let board = json!({"type": "square", "width": width, "height": height});
        let game = game(json!({"variant": "taylor", "board": board, "start": start}));
        char::from(solve(&game, &Budget::nodes(10_000)).outcome.as_str().as_bytes()[0])
    };
    let row = |rank| (0..width).map(|file| symbol(file, rank)).collect::<String>().to_uppercase();
    (1..=height).map(row).collect()
}

#[test]
fn bolls_tables_of_1993() {
    assert_eq!(table(3, 3), ["*WL", "WWW", "LW*"]);
    assert_eq!(table(4, 3), ["*WWL", "WWWW", "LWW*"]);
    assert_eq!(table(4, 4), ["*WLW", "WWWL", "LWWW", "WLW*"]);
}

fn compare(game: &Game, budget: &Budget) -> Verdict {
    let mut plain = Plain::default();
    let context = format!("{} after {:?}", json!(game.rules()), game.state());
    let expected: Vec<_> = game.legal_moves().iter().map(|step| plain.after(game, step)).collect();
    let outcome = plain.verdict(game);

    let analysis = analyse(game, budget);
    let (steps, found): (Vec<_>, Vec<_>) =
        analysis.moves.iter().map(|it| (it.step.clone(), it.outcome)).unzip();
    assert_eq!((steps, found), (game.legal_moves(), expected), "{context}");
    for result in [analysis, solve(game, budget)] {
        assert_eq!(result.outcome, outcome, "{context}");
        assert_eq!(plain.after(game, &result.best.unwrap()), outcome, "{context}");
    }
    outcome
}

/// `SOLVER_CASES` sets the number of positions for each variant and kind of board.
#[test]
fn random_positions_agree_with_plain_search() {
    let cases = std::env::var("SOLVER_CASES").map_or(120, |cases| cases.parse().unwrap());
    let mut random = seeded(1993);
    for variant in VARIANTS {
        for kind in KINDS {
            let mut seen = HashSet::new();
            for case in 0..cases {
                let free = random.random_range(8..if kind == "square" { 16 } else { 20 });
                // A table of four entries has to forget nearly everything.
                let memory = if case % 4 == 0 { 0 } else { 1 << 16 };
                let game = random_game(variant, kind, free, &mut random);
                seen.insert(compare(&game, &Budget::nodes(10_000_000).memory(memory)));
            }
            assert!(seen.contains(&Verdict::Win) && seen.contains(&Verdict::Loss));
            assert!(variant == "taylor" || !seen.contains(&Verdict::Draw));
        }
    }
}

#[test]
fn positions_under_the_pie_rule_agree_with_plain_search() {
    let mut random = seeded(1942);
    for variant in VARIANTS.repeat(30) {
        for kind in KINDS {
            let game = with_pie(&random_game(variant, kind, 12, &mut random), &mut random);
            compare(&game, &Budget::nodes(10_000_000).memory(1 << 16));
        }
    }
}

#[test]
fn a_goalless_rastros_position_needs_no_search() {
    let mut random = seeded(1965);
    for _ in 0..300 {
        // The goals hang on the start, so the first move cuts them off.
        let mut edges = vec![json!(["s", "b"]), json!(["s", "r"]), json!(["s", "0"])];
        for high in 1..random.random_range(4..15) {
            let sure = random.random_range(0..high);
            let lows = (0..high).filter(|&low| low == sure || random.random_bool(0.13));
            edges.extend(lows.map(|low| json!([low.to_string(), high.to_string()])));
        }
        let board = json!({"type": "graph", "edges": edges});
        let rules =
            json!({"variant": "rastros", "board": board, "start": "s", "goals": [["b"], ["r"]]});
        compare(&after(&game(rules), &Move::new("0")), &Budget::nodes(0));
    }
}

#[test]
fn threads_agree_with_one_thread() {
    for variant in VARIANTS {
        let board = json!({"type": "square", "width": 7, "height": 6});
        let game = game(json!({"variant": variant, "board": board, "slime": ["a6", "g1", "f1"]}));
        let [alone, together] = [1, 3].map(|threads| {
            let budget = Budget::nodes(1 << 24).threads(threads);
            solve(&game, &budget)
        });
        assert!(alone.nodes > 2_000, "{variant} is solved before other threads start");
        assert_ne!(alone.outcome, Verdict::Unknown);
        assert_eq!(together.outcome, alone.outcome);
    }
}

#[test]
fn a_finished_game_has_its_result_and_no_moves() {
    let won = after(&square("classic", 4), &Move::new("d4"));
    let analysis = analyse(&won, &Budget::nodes(0));
    assert_eq!(json!(analysis), json!({"outcome": "win", "best": null, "moves": []}));
}
