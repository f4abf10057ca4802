//! Random games on random boards.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use slimetrail::{Game, Move};

use crate::support::{grid, rules, snapshot};

/// A board with the names of its vertices.
type NamedBoard = (Value, Vec<String>);

fn grids() -> impl Strategy<Value = NamedBoard> {
    (select(&["square", "orthogonal", "hex"][..]), 2..7u32, 2..7u32).prop_map(
        |(kind, width, height)| {
            let files = ('A'..).take(width as usize);
            let cells =
                files.flat_map(|file| (1..=height).map(move |rank| format!("{file}{rank}")));
            (grid(kind, width, height), cells.collect())
        },
    )
}

/// A tree, which keeps the graph connected, with extra edges.
fn graphs() -> impl Strategy<Value = NamedBoard> {
    (vec(any::<Index>(), 3..20), vec(any::<[Index; 2]>(), 0..25)).prop_map(|(parents, extra)| {
        let names: Vec<String> = (0..=parents.len()).map(|index| format!("V{index}")).collect();
        let tree = (1..).zip(parents).map(|(child, parent)| [parent.index(child), child]);
        let extra = extra.iter().map(|ends| ends.map(|end| end.index(names.len())));
        let edges: BTreeSet<_> = tree.chain(extra).filter(|[low, high]| low < high).collect();
        let edges: Vec<_> = edges.iter().map(|ends| ends.map(|end| &names[end])).collect();
        (json!({"type": "graph", "edges": edges}), names)
    })
}

fn games() -> impl Strategy<Value = Game> {
    let variants = select(&["classic", "strict", "rastros", "taylor"][..]);
    let shuffled = prop_oneof![grids(), graphs()]
        .prop_flat_map(|(board, names)| (Just(board), Just(names).prop_shuffle()));
    (variants, shuffled, 1..3usize, 0..4usize).prop_filter_map(
        "the set-up is refused",
        |(variant, (board, names), red_goals, slimed)| {
            let mut names = names.iter();
            let mut take = |count| names.by_ref().take(count).collect::<Vec<_>>();
            let (start, goals, slime) = (take(1)[0], [take(1), take(red_goals)], take(slimed));
            let json = json!({
                "variant": variant, "board": board, "start": start, "goals": goals, "slime": slime,
            });
            Game::new(rules(json)).ok()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1992),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_list_and_the_check_agree(mut game in games(), choices in vec(any::<Index>(), 36)) {
        let vertices = game.geometry().vertices;
        for choice in choices {
            let (legal, before) = (game.legal_moves(), snapshot(&game));
            prop_assert_eq!(legal.is_empty(), game.outcome().is_some());
            for seat in [0, 1] {
                let mut refused = game.clone();
                for step in vertices.iter().map(|vertex| Move::new(&vertex.name)) {
                    if game.to_move() == Some(seat) && legal.contains(&step) {
                        prop_assert_eq!(game.clone().play(seat, &step), Ok(step));
                    } else {
                        prop_assert!(refused.play(seat, &step).is_err(), "{:?}", step);
                    }
                }
                prop_assert_eq!(&snapshot(&refused), &before);
            }
            let Some(seat) = game.to_move() else { break };
            game.play(seat, choice.get(&legal)).unwrap();
        }
        prop_assert!(game.outcome().is_some());
    }

    #[test]
    fn stored_rules_give_the_same_game(game in games()) {
        let again = Game::new(rules(json!(game.rules()))).unwrap();
        prop_assert_eq!(again.rules(), game.rules());
        prop_assert_eq!(again.geometry(), game.geometry());
        prop_assert_eq!(snapshot(&again), snapshot(&game));
    }
}
