//! Every path win comes with proof.

use graphomic::{Game, Reason, Witness};
use rand::RngExt;
use serde_json::json;

use crate::support::*;

pub fn assert_witnesses_prove_the_win(game: &Game) {
    let outcome = game.outcome().unwrap();
    let mut pairs = Vec::new();
    for &winner in outcome.winners.iter().filter(|_| outcome.reason == Reason::Paths) {
        let opponents =
            (0..game.players()).filter(|&seat| seat != winner && !game.has_resigned(seat));
        pairs.extend(opponents.map(|opponent| (winner, opponent)));
    }
    assert_eq!(
        Vec::from_iter(outcome.witnesses.iter().map(|witness| (witness.from, witness.to))),
        pairs
    );

    let graphs = game.state().graphs;
    for witness in &outcome.witnesses {
        let path = written_out(witness);
        assert_eq!((path[0], path[path.len() - 1]), (witness.from, witness.to));
        let weights =
            Vec::from_iter(path.windows(2).map(|step| graphs[witness.graph][step[0]][step[1]]));
        assert!(!weights.contains(&0), "{witness:?} crosses a missing edge");
        assert_eq!(weights.iter().sum::<i32>(), witness.sum);
        assert!(witness.sum > 0);
    }
}

fn written_out(witness: &Witness) -> Vec<usize> {
    let mut path = witness.path.clone();
    if let Some(cycle) = &witness.cycle {
        assert_eq!(cycle.entities.first(), cycle.entities.last());
        let at = path.iter().position(|&entity| entity == cycle.entities[0]).unwrap();
        path.splice(at + 1..at + 1, cycle.entities[1..].repeat(cycle.times as usize));
    }
    path
}

#[test]
fn a_repeated_cycle_is_given_as_a_count() {
    let start = matrix(4, &[(0, 2, -10), (2, 3, 3), (3, 2, -1), (0, 1, -10)]);
    let mut game = game(json!({"players": 2, "neutrals": 2, "start": [start]}));
    play(&mut game, 0, adapt(2, 1, -1));
    assert_eq!(
        json!(game.outcome().unwrap().witnesses),
        json!([{"from": 0, "to": 1, "graph": 0, "path": [0, 2, 1],
                "cycle": {"entities": [2, 3, 2], "times": 6}, "sum": 1}])
    );
}

#[test]
fn a_short_repeat_is_a_count_too() {
    let mut game = game(json!({"players": 2, "neutrals": 6, "start": [matrix(8, &[(0, 1, -2)])]}));
    play(&mut game, 0, adapt(0, 0, 1));
    let witness = &game.outcome().unwrap().witnesses[0];
    assert_eq!(witness.path, [0, 1]);
    assert_eq!(json!(witness.cycle), json!({"entities": [0, 0], "times": 3}));
}

#[test]
fn sixteen_players_win_at_once_round_a_ring_of_thirty_two() {
    let ring = matrix_of(32, |from, to| if to == (from + 1) % 32 { -10 } else { 0 });
    let mut game = game(json!({"players": 16, "neutrals": 16, "start": [ring]}));
    play(&mut game, 7, adapt(31, 31, 1));
    assert_eq!(result(&game), ((0..16).collect(), "paths"));
    assert_eq!(game.outcome().unwrap().witnesses.len(), 240);
    assert_witnesses_prove_the_win(&game);
}

#[test]
fn witnesses_of_random_wins_are_positive_paths() {
    let (mut wins, mut with_cycles) = (0, 0);
    for mut rng in seeded(300) {
        let (players, neutrals) = (rng.random_range(2..6), rng.random_range(0..5));
        let size = players + neutrals;
        let mut debts = || {
            matrix_of(size, |_, _| if rng.random_bool(0.25) { rng.random_range(-4..0) } else { 0 })
        };
        let start = [debts(), debts()];
        let mut game =
            game(json!({"players": players, "neutrals": neutrals, "graphs": 2, "start": start}));
        while let Some(&seat) = game.to_move().first() {
            let (from, to) = (rng.random_range(0..size), rng.random_range(0..size));
            let graph = rng.random_range(0..2);
            play(&mut game, seat, graphomic::Move::Adapt { from, to, delta: 1, graph });
        }
        assert_witnesses_prove_the_win(&game);
        let witnesses = &game.outcome().unwrap().witnesses;
        wins += usize::from(!witnesses.is_empty());
        with_cycles += witnesses.iter().filter(|witness| witness.cycle.is_some()).count();
    }
    assert!(wins > 250 && with_cycles > 100, "{wins} wins, {with_cycles} witnesses with cycles");
}
