//! The built-in opponents.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use graphomic::{
    Budget, Game, Level, Move, Reason, analyse, choose_move, choose_quiet_move, presets,
};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::support::*;

fn choice(game: &Game, seat: usize, level: Level, seed: u64) -> Move {
    choose_move(game, seat, level, seed, &Budget::nodes(u64::MAX)).unwrap()
}

fn play_out(mut game: Game, rng: &mut StdRng, seed: u64, level: impl Fn(usize) -> Level) -> Game {
    while let Some(&seat) = game.to_move().choose(rng) {
        let action = choice(&game, seat, level(seat), seed);
        play(&mut game, seat, action);
    }
    game
}

#[test]
fn moves_are_legal_and_repeatable_under_any_rules_and_budget() {
    for mut rng in seeded(40) {
        let mut game = small_game(&mut rng);
        while let Some(&seat) = game.to_move().choose(&mut rng) {
            let level = *Level::ALL.choose(&mut rng).unwrap();
            let budget = Budget::nodes(*[0, 1, 7, 60, 900].choose(&mut rng).unwrap());
            let action = choose_move(&game, seat, level, 5, &budget).unwrap();
            assert_eq!(choose_move(&game, seat, level, 5, &budget).as_ref(), Some(&action));
            play(&mut game, seat, action);
            if game.players() == 4 && game.phase() == 2 {
                _ = game.resign(1);
            }
        }
    }
}

#[test]
fn a_seat_that_may_not_act_gets_no_move() {
    let game = game(json!({"order": "seats"}));
    for seat in [1, 3, usize::MAX] {
        assert_eq!(choose_move(&game, seat, Level::Best, 0, &Budget::nodes(100)), None);
    }
}

#[test]
fn on_the_largest_tables_the_watchers_first_refusal_ends_the_search() {
    for mut rng in seeded(8) {
        let mut game = random_game(&mut rng, 16, 14);
        let (seat, asked) = (game.to_move()[0], AtomicU64::new(0));
        let go_on = |nodes| {
            assert_eq!(asked.fetch_add(1, Relaxed), nodes);
            nodes < 30
        };
        let budget = Budget::nodes(u64::MAX).watch(&go_on);
        let action = choose_move(&game, seat, Level::Best, 0, &budget).unwrap();
        assert!((1..=31).contains(&asked.into_inner()));
        play(&mut game, seat, action);
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let mut chances = 0;
    for mut rng in seeded(120) {
        let mut game = small_game(&mut rng);
        while let Some(&seat) = game.to_move().choose(&mut rng) {
            let wins = analyse(&game, &Budget::nodes(u64::MAX)).winning_moves;
            if wins.iter().any(|win| win.winners == [seat] && win.seats.contains(&seat)) {
                chances += 1;
                for &level in Level::ALL {
                    let mut next = game.clone();
                    play(&mut next, seat, choice(&game, seat, level, chances));
                    assert_eq!(result(&next).0, [seat], "{level:?}");
                }
            }
            let action = random_move(&mut rng, &game.legal_moves(seat));
            play(&mut game, seat, action);
        }
    }
    assert!(chances > 50, "{chances}");
}

#[test]
fn the_best_level_neither_gives_nor_leaves_the_next_seat_a_win() {
    let opening = game(json!({"order": "seats"}));
    let mut threatened = opening.clone();
    play(&mut threatened, 0, adapt(0, 1, 1));
    for seed in 0..10 {
        for (seat, mut game) in [opening.clone(), threatened.clone()].into_iter().enumerate() {
            let action = choice(&game, seat, Level::Best, seed);
            play(&mut game, seat, action);
            let wins = analyse(&game, &Budget::nodes(u64::MAX)).winning_moves;
            assert!(game.outcome().is_none() && wins.iter().all(|win| win.winners != [seat + 1]));
        }
    }
}

#[test]
fn a_level_beats_the_one_two_below() {
    const GAMES: usize = 12;
    let opening =
        game(json!({"players": 2, "neutrals": 1, "points": {"target": 20, "firing": "tree"}}));
    for levels in Level::ALL.windows(3) {
        let mut wins = 0;
        for (seed, mut rng) in seeded(GAMES as u64).enumerate() {
            let level = |seat| if seat == seed % 2 { levels[2] } else { levels[0] };
            let game = play_out(opening.clone(), &mut rng, seed as u64, level);
            wins += usize::from(result(&game).0 == [seed % 2]);
        }
        assert!(wins >= GAMES * 3 / 4, "{:?} won {wins}", levels[2]);
    }
}

#[test]
fn bots_finish_every_preset_by_its_own_goal() {
    for preset in presets() {
        for (seed, mut rng) in seeded(4).enumerate() {
            let opening = Game::new(preset.rules.clone()).unwrap();
            let game = play_out(opening, &mut rng, seed as u64, |_| Level::Medium);
            assert_ne!(game.outcome().unwrap().reason, Reason::PhaseLimit, "{}", preset.name);
        }
    }
}

#[test]
fn a_quiet_move_never_ends_a_game_in_which_another_seat_has_yet_to_act() {
    for mut rng in seeded(100) {
        let mut game = small_game(&mut rng);
        let person = game.players() - 1;
        while let Some(&seat) = game.to_move().first().filter(|&&seat| seat != person) {
            let level = *Level::ALL.choose(&mut rng).unwrap();
            let action = choose_quiet_move(&game, seat, level, 5, &Budget::nodes(300)).unwrap();
            play(&mut game, seat, action);
            assert_eq!(game.outcome(), None);
        }
    }
}

#[test]
fn without_own_edges_easy_mostly_passes_until_it_is_given_one() {
    let game = game(json!({"own_edges": false}));
    let passes = (0..100).filter(|&seed| choice(&game, 0, Level::Easy, seed) == Move::Pass).count();
    assert!((40..80).contains(&passes), "{passes}");
}
