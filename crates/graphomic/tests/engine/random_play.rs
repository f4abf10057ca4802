//! Properties of seeded random games under random mixes of rules.

use std::collections::HashSet;

use graphomic::{Firing, Game, Move};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::*;
use crate::witnesses::assert_witnesses_prove_the_win;

/// A seat, and its move or its resignation.
type Action = (usize, Option<Move>);

fn apply(game: &mut Game, (seat, action): &Action) {
    match action {
        Some(action) => game.play(*seat, action).unwrap(),
        None => game.resign(*seat).unwrap(),
    };
}

/// Plays to the end, showing `inspect` every position, the last one included.
fn play_out(rng: &mut StdRng, game: &mut Game, mut inspect: impl FnMut(&Game)) -> Vec<Action> {
    let mut log = Vec::new();
    inspect(game);
    while game.outcome().is_none() {
        let seat = *game.to_move().choose(rng).expect("someone can always act");
        let anyone = rng.random_range(0..game.players());
        let action = if rng.random_bool(0.02) && !game.has_resigned(anyone) {
            (anyone, None)
        } else {
            (seat, Some(random_move(rng, &game.legal_moves(seat))))
        };
        apply(game, &action);
        log.push(action);
        inspect(game);
    }
    log
}

/// Every move that names things in the game or just outside it. Traversals are tested apart.
fn conceivable_moves(entities: usize) -> Vec<Move> {
    let mut moves = vec![Move::Pass];
    for graph in 0..=2 {
        moves.push(Move::Fire { graph, edges: None });
        for to in 0..=entities {
            moves.push(Move::Weaken { to, graph });
            for from in 0..=entities {
                moves.extend([-1, 0, 1].map(|delta| Move::Adapt { from, to, delta, graph }));
            }
        }
    }
    moves.extend((0..=entities).map(|to| Move::Advance { to }));
    moves.extend((0..20).map(|proposal| Move::Vote { proposal, in_favour: true }));
    for item in ["key", "map", "orb", "nothing"] {
        moves.extend([Move::Buy { item: item.into() }, Move::Sell { item: item.into() }]);
        moves.extend((0..=entities).map(|to| Move::Give { item: item.into(), to }));
    }
    moves
}

fn assert_list_and_check_agree(game: &Game, seat: usize) {
    let listed = game.legal_moves(seat);
    let legal: HashSet<&Move> = listed.iter().collect();
    assert_eq!(legal.len(), listed.len(), "a move is listed twice");
    assert_eq!(listed.is_empty(), !game.to_move().contains(&seat));
    assert_eq!(
        game.default_move(seat).map(|action| legal.contains(&action)),
        listed.first().map(|_| true)
    );
    for action in &listed {
        assert_eq!(game.clone().play(seat, action).err(), None, "{action:?}");
    }

    let tree = game.rules().points.is_some_and(|points| points.firing == Firing::Tree);
    let may_fire = listed.iter().any(|action| matches!(action, Move::Fire { .. }));
    let mut untouched = game.clone();
    for action in conceivable_moves(game.state().entities.len()) {
        // Short for the listed firing where that is the only traversal.
        let shorthand = tree
            && may_fire
            && matches!(action, Move::Fire { graph, .. } if graph < game.rules().graphs);
        if !legal.contains(&action) && !shorthand {
            assert!(untouched.play(seat, &action).is_err(), "{action:?} is not listed");
        }
    }
    assert_eq!((untouched.state(), untouched.to_move()), (game.state(), game.to_move()));
}

fn assert_invariants(game: &Game) {
    let state = game.state();
    assert!(state.graphs.iter().flatten().flatten().all(|weight| weight.abs() <= 10));
    assert!(state.phase <= game.rules().max_phases);
    assert_eq!(game.to_move().is_empty(), game.outcome().is_some());
    for seat in game.to_move() {
        let player = &state.players[seat];
        assert!(player.moves_used < player.moves_allowed && !player.passed && !player.resigned);
        assert_eq!(player.weakening_owed, game.default_move(seat) != Some(Move::Pass));
    }
}

fn assert_plays_and_replays(rng: &mut StdRng, mut game: Game) {
    let opening = game.clone();
    let log = play_out(rng, &mut game, |game| {
        assert_invariants(game);
        let saved = serde_json::from_value(json!(game.checkpoint())).unwrap();
        let resumed = opening.resume(saved).unwrap();
        assert_eq!((resumed.state(), resumed.rules()), (game.state(), game.rules()));
    });
    assert_witnesses_prove_the_win(&game);

    let mut replayed = crate::support::game(json!(opening.rules()));
    assert_eq!(replayed.rules(), opening.rules());
    for action in serde_json::from_value::<Vec<Action>>(json!(log)).unwrap() {
        apply(&mut replayed, &action);
    }
    assert_eq!((replayed.state(), replayed.outcome()), (game.state(), game.outcome()));
}

#[test]
fn the_legal_list_and_the_move_check_agree() {
    for mut rng in seeded(40) {
        let mut game = small_game(&mut rng);
        let mut seats = StdRng::from_rng(&mut rng);
        play_out(&mut rng, &mut game, |game| {
            assert_list_and_check_agree(game, seats.random_range(0..game.players()));
        });
    }
}

#[test]
fn small_games_keep_their_invariants_and_replay() {
    for mut rng in seeded(200) {
        let game = small_game(&mut rng);
        assert_plays_and_replays(&mut rng, game);
    }
}

#[test]
fn large_games_keep_their_invariants_and_replay() {
    for mut rng in seeded(4) {
        let game = random_game(&mut rng, 16, 14);
        assert_plays_and_replays(&mut rng, game);
    }
}
