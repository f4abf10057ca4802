//! The engine's algorithms against slow, obvious ones, on small random graphs.

use graphomic::{Bonus, Move, MoveError};
use rand::RngExt;
use serde_json::json;

use crate::support::*;

fn successors(weights: &Matrix, from: usize) -> impl Iterator<Item = usize> {
    (0..weights.len()).filter(move |&to| weights[from][to] != 0)
}

fn sum(weights: &Matrix, edges: &[[usize; 2]]) -> i64 {
    edges.iter().map(|&[from, to]| i64::from(weights[from][to])).sum()
}

/// Every path from `source` that enters no entity twice, and stops if it comes back.
fn simple_paths(weights: &Matrix, source: usize) -> Vec<Vec<[usize; 2]>> {
    let mut paths = Vec::from_iter(successors(weights, source).map(|to| vec![[source, to]]));
    let mut next = 0;
    while let Some(path) = paths.get(next).cloned() {
        let at = end(&path);
        for to in successors(weights, at)
            .filter(|&to| at != source && path.iter().all(|edge| edge[1] != to))
        {
            paths.push([&path[..], &[[at, to]]].concat());
        }
        next += 1;
    }
    paths
}

fn end(path: &[[usize; 2]]) -> usize {
    path[path.len() - 1][1]
}

fn cycles_through(weights: &Matrix, entity: usize) -> impl Iterator<Item = Vec<[usize; 2]>> {
    simple_paths(weights, entity).into_iter().filter(move |path| end(path) == entity)
}

fn reachable(weights: &Matrix, source: usize) -> Vec<usize> {
    let paths = simple_paths(weights, source);
    (0..weights.len()).filter(|&to| paths.iter().any(|path| end(path) == to)).collect()
}

#[test]
fn paths_and_cycles_earn_the_right_bonuses() {
    for mut rng in seeded(400) {
        let size = rng.random_range(3..=6);
        let weights = random_matrix(&mut rng, size);
        let game = game(json!({"players": size - 1, "bonus": true, "power_bonus": true,
                               "sad_bonus": true, "points": {}, "start": [weights]}));
        let on_cycle = |entity, sign| {
            cycles_through(&weights, entity).any(|cycle| sum(&weights, &cycle).signum() == sign)
        };
        let (within_reach, bonus) = (reachable(&weights, 0), size - 1);
        let directly = simple_paths(&weights, 0)
            .iter()
            .any(|path| end(path) == bonus && sum(&weights, path) > 0);
        let pumped = within_reach
            .iter()
            .any(|&via| on_cycle(via, 1) && reachable(&weights, via).contains(&bonus));
        let expected = [
            (directly || pumped).then_some(Bonus::Entity),
            within_reach.iter().any(|&entity| on_cycle(entity, 1)).then_some(Bonus::Power),
            within_reach.iter().any(|&entity| on_cycle(entity, -1)).then_some(Bonus::Sad),
        ];
        assert_eq!(game.state().players[0].bonuses, Vec::from_iter(expected.into_iter().flatten()));
    }
}

#[test]
fn the_laws_change_the_edges_of_every_cycle() {
    for mut rng in seeded(300) {
        let size = rng.random_range(2..=6);
        let weights = random_matrix(&mut rng, size);
        let (mut after_v1, mut after_v2) = (weights.clone(), weights.clone());
        for cycle in (0..size).flat_map(|entity| cycles_through(&weights, entity)) {
            for &[from, to] in &cycle {
                after_v1[from][to] = weights[from][to] - weights[from][to].signum();
                if sum(&weights, &cycle) > 0 {
                    after_v2[from][to] = (weights[from][to] - 1).max(-10);
                }
            }
        }
        for (law, expected) in [("v1", after_v1), ("v2", after_v2)] {
            // Adapting the other graph sets the law off without disturbing this one.
            let mut game = game(json!({"players": size, "points": {}, "anti_cycle": law,
                                       "graphs": 2, "start": [matrix(size, &[]), weights]}));
            play(&mut game, 0, adapt(0, 1, 1));
            assert_eq!(game.state().graphs[1], expected, "{law} on {weights:?}");
        }
    }
}

/// Walks every route, and gives up on one longer than any that avoids a cycle.
fn flood(weights: &Matrix, from: usize, depth: usize) -> Option<i64> {
    if depth == weights.len() {
        return None;
    }
    successors(weights, from)
        .map(|to| Some(i64::from(weights[from][to]) + flood(weights, to, depth + 1)?))
        .sum()
}

#[test]
fn a_flood_scores_every_route() {
    for mut rng in seeded(400) {
        let size = rng.random_range(2..=8);
        let mut weights = random_matrix(&mut rng, size);
        if rng.random_bool(0.8) {
            let heights = Vec::from_iter(
                (0..size).map(|entity| if entity == 0 { 9 } else { rng.random_range(0..10) }),
            );
            weights =
                matrix_of(
                    size,
                    |from, to| {
                        if heights[from] > heights[to] { weights[from][to] } else { 0 }
                    },
                );
        }
        let mut game = game(json!({"players": size, "points": {}, "start": [weights]}));
        play(&mut game, 0, fire());
        assert_eq!(game.state().points[0], flood(&weights, 0, 0).unwrap_or(-10), "{weights:?}");
    }
}

/// Every way to choose one entering edge, or none, for each entity.
fn edge_choices(weights: &Matrix) -> Vec<Vec<[usize; 2]>> {
    (0..weights.len()).fold(vec![Vec::new()], |choices, to| {
        let sources = (0..weights.len()).filter(|&from| weights[from][to] != 0);
        let longer = sources
            .flat_map(|from| choices.iter().map(move |edges| [edges, &[[from, to]][..]].concat()));
        longer.chain(choices.iter().cloned()).collect()
    })
}

fn spans(edges: &[[usize; 2]], root: usize, targets: &[usize]) -> bool {
    let parent = |&entity: &usize| edges.iter().find(|edge| edge[1] == entity).map(|edge| edge[0]);
    let hangs_from_root =
        |entity| std::iter::successors(Some(entity), parent).take(9).any(|above| above == root);
    edges.iter().map(|edge| edge[1]).eq(targets.iter().copied())
        && targets.iter().all(|&entity| hangs_from_root(entity))
}

#[test]
fn tree_firing_knows_the_valid_the_best_and_the_only_traversal() {
    for mut rng in seeded(250) {
        let size = rng.random_range(2..=6);
        let (weights, root) = (random_matrix(&mut rng, size), rng.random_range(0..size));
        let game = game(json!({"players": size, "points": {"firing": "tree"}, "start": [weights]}));
        let score = |action: &Move| {
            let mut game = game.clone();
            game.play(root, action).map(|_| game.state().points[root])
        };

        let mut targets = reachable(&weights, root);
        targets.retain(|&entity| entity != root);
        let mut scores = Vec::new();
        for edges in edge_choices(&weights) {
            let expected = spans(&edges, root, &targets).then(|| sum(&weights, &edges));
            if size <= 5 {
                assert_eq!(score(&fire_along(&edges)).ok(), expected, "{edges:?} in {weights:?}");
            }
            scores.extend(expected);
        }

        let offered = game
            .legal_moves(root)
            .into_iter()
            .find(|action| matches!(action, Move::Fire { .. }))
            .unwrap();
        assert_eq!(score(&offered).ok(), scores.iter().copied().max(), "{weights:?}");
        match score(&fire()) {
            Err(MoveError::AmbiguousFiring { best, .. }) => {
                assert!(scores.len() > 1 && fire_along(&best) == offered)
            }
            only => assert_eq!(vec![only.unwrap()], scores),
        }
    }
}
