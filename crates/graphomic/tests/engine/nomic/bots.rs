//! Opponents propose and vote in their own interest.

use graphomic::{Budget, Level, choose_move};

use super::*;

fn choice(game: &Game, seat: usize, level: Level) -> Move {
    choose_move(game, seat, level, 1, &Budget::nodes(u64::MAX)).unwrap()
}

#[test]
fn only_the_seat_that_a_change_would_make_the_winner_votes_for_it() {
    let start = [matrix(4, &[(1, 0, 1), (1, 2, 1), (1, 3, 1)])];
    let mut game = nomic(json!({"players": 4, "points": {}, "start": start}));
    play(&mut game, 0, propose(json!({"points": null})));
    for &level in Level::ALL {
        assert_eq!(
            [1, 2, 3].map(|seat| choice(&game, seat, level)),
            [true, false, false].map(|it| vote(1, it))
        );
    }
}

#[test]
fn a_bot_proposes_what_helps_it_and_enough_others() {
    // Seats 0 and 1 have a negative cycle each, and all that they could use is more moves.
    let start = [matrix(5, &[(0, 0, -1), (1, 1, -1)])];
    let mut game = nomic(json!({"neutrals": 2, "points": {"target": 30}, "start": start}));
    let proposal = choice(&game, 0, Level::Best);
    assert_eq!(proposal, propose(json!({"sad_bonus": true})));
    play(&mut game, 0, proposal);
    assert_eq!(
        [1, 2].map(|seat| choice(&game, seat, Level::Best)),
        [vote(1, true), vote(1, false)]
    );
}

#[test]
fn a_bot_takes_a_win_before_it_votes() {
    let mut game = nomic(json!({}));
    play(&mut game, 0, propose(json!({"shop": true})));
    play(&mut game, 0, adapt(0, 1, 1));
    let action = choice(&game, 2, Level::Easy);
    play(&mut game, 2, action);
    assert_eq!(result(&game), (vec![2], "paths"));
}

#[test]
fn no_bot_votes_for_a_win_that_everyone_would_share() {
    let start = [matrix(3, &[(0, 1, 1), (1, 2, 1), (2, 0, 1)])];
    let mut game = nomic(json!({"points": {}, "start": start}));
    play(&mut game, 0, propose(json!({"points": null})));
    assert_eq!(
        [1, 2].map(|seat| choice(&game, seat, Level::Best)),
        [(); 2].map(|()| vote(1, false))
    );
}
