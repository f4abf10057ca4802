//! Reviews of whole games.

use rand::prelude::*;
use slimetrail::{Budget, Move, Verdict, review};

use crate::plain::Plain;
use crate::positions::{VARIANTS, after, random_game, seeded, square};

#[test]
fn a_review_marks_exactly_the_moves_that_threw_away_a_win() {
    let (mut random, mut marked) = (seeded(7), 0);
    for variant in VARIANTS.repeat(25) {
        let start = random_game(variant, "hex", 15, &mut random);
        let (mut games, mut moves) = (vec![start.clone()], Vec::new());
        while let Some(step) = games[moves.len()].legal_moves().choose(&mut random) {
            games.push(after(&games[moves.len()], step));
            moves.push(step.clone());
        }
        let reviewed = review(&start, &moves, &Budget::nodes(50_000)).unwrap();
        assert_eq!(reviewed.len(), moves.len());
        let mut plain = Plain::default();
        for ((game, step), found) in games.iter().zip(&moves).zip(reviewed) {
            let (before, after) = (plain.verdict(game), plain.after(game, step));
            assert_eq!((Some(found.seat), &found.step), (game.to_move(), step));
            assert_eq!((found.before, found.after), (before, after));
            assert_eq!(found.threw_away_win, before == Verdict::Win && after != Verdict::Win);
            let better = found.better.map(|better| plain.after(game, &better));
            assert_eq!(better, found.threw_away_win.then_some(Verdict::Win));
            marked += usize::from(found.threw_away_win);
        }
    }
    assert!(marked > 20);
}

#[test]
fn an_illegal_move_is_refused() {
    let refusal = review(&square("classic", 7), &[Move::new("a2")], &Budget::nodes(0));
    assert_eq!(refusal.unwrap_err().to_string(), "a2 is not next to the token on e5");
}
