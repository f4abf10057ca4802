//! Out of budget, the solver says so.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;
use slimetrail::{Budget, Move, Verdict, analyse, solve};

use crate::positions::{VARIANTS, after, game, square};

#[test]
fn a_short_budget_gives_unknown_or_the_truth() {
    for variant in VARIANTS {
        let game = square(variant, 5);
        let truth = analyse(&game, &Budget::nodes(1 << 20));
        assert_eq!(analyse(&game, &Budget::nodes(0)).outcome, Verdict::Unknown);
        for nodes in (0..truth.nodes).step_by(17) {
            for partial in [analyse, solve].map(|ask| ask(&game, &Budget::nodes(nodes))) {
                assert!(partial.nodes <= nodes && partial.best.is_some());
                assert!([Verdict::Unknown, truth.outcome].contains(&partial.outcome));
                for (found, right) in partial.moves.iter().zip(&truth.moves) {
                    assert!([Verdict::Unknown, right.outcome].contains(&found.outcome));
                }
            }
        }
    }
}

#[test]
fn threads_share_one_budget() {
    let solved = solve(&square("classic", 8), &Budget::nodes(6_000).threads(3));
    assert_eq!(solved.outcome, Verdict::Unknown);
    assert!((5_000..=6_000).contains(&solved.nodes), "{}", solved.nodes);
}

#[test]
fn the_watcher_sees_progress_and_can_stop_the_search() {
    let latest = AtomicU64::new(0);
    let go_on = |nodes| latest.fetch_max(nodes, Relaxed) < 5_000;
    let solved = solve(&square("rastros", 8), &Budget::nodes(u64::MAX).threads(2).watch(&go_on));
    assert_eq!(solved.outcome, Verdict::Unknown);
    assert!(latest.into_inner() >= 5_000 && solved.nodes < 7_000, "{}", solved.nodes);
}

#[test]
fn easy_moves_are_judged_beside_hard_ones() {
    let game = after(&square("classic", 8), &Move::new("f6"));
    let analysis = json!(analyse(&game, &Budget::nodes(500)));
    assert_eq!(analysis["outcome"], "unknown");
    let moves = analysis["moves"].as_array().unwrap();
    assert!(moves.contains(&json!({"move": {"to": "e6"}, "outcome": "unknown"})));

    let game = after(&game, &Move::new("f7"));
    let analysis = json!(analyse(&game, &Budget::nodes(500)));
    let moves = analysis["moves"].as_array().unwrap();
    assert!(moves.contains(&json!({"move": {"to": "g8"}, "outcome": "loss"})));
}

#[test]
fn the_longest_game_fits_on_a_threads_stack() {
    let edges: Vec<_> = (0..1021).map(|i| json!([i.to_string(), (i + 1).to_string()])).collect();
    let edges = [edges, vec![json!(["1021", "b"]), json!(["1021", "r"])]].concat();
    let board = json!({"type": "graph", "edges": edges});
    let corridor = game(json!({"board": board, "start": "0", "goals": [["b"], ["r"]]}));
    // Blue makes the odd moves, so Red is to move from the last cell.
    assert_eq!(solve(&corridor, &Budget::nodes(10_000)).outcome, Verdict::Loss);
}

#[test]
fn a_stop_is_heeded_among_a_thousand_moves() {
    let spokes = (0..1000).map(|i| json!(["hub", i.to_string()]));
    let rim = (0..1000)
        .flat_map(|i| [1, 2].map(|step| json!([i.to_string(), ((i + step) % 1000).to_string()])));
    let edges: Vec<_> =
        spokes.chain(rim).chain([json!(["500", "b"]), json!(["999", "r"])]).collect();
    let board = json!({"type": "graph", "edges": edges});
    let wheel = game(json!({"board": board, "start": "hub", "goals": [["b"], ["r"]]}));
    // One look at the last move shows that it loses.
    assert_eq!(solve(&wheel, &Budget::nodes(0)).moves[999].outcome, Verdict::Loss);
    let stopped = solve(&wheel, &Budget::nodes(u64::MAX).watch(&|_| false));
    assert_eq!((stopped.nodes, stopped.moves[999].outcome), (0, Verdict::Unknown));
}

#[test]
fn threads_finish_in_the_smallest_table() {
    let game = square("classic", 6);
    let solved = solve(&game, &Budget::nodes(u64::MAX).memory(0).threads(3));
    assert!(solved.nodes > 2_000, "it is solved before other threads start");
    assert_eq!(solved.outcome, solve(&game, &Budget::nodes(1 << 20)).outcome);
}
