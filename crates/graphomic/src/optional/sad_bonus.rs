//! `sad_bonus`: an extra move while you can reach a cycle with a negative sum.

use crate::Game;

pub(super) fn is_active(game: &Game, seat: usize) -> bool {
    game.rules().sad_bonus && game.graphs.iter().any(|graph| graph.reaches_negative_cycle(seat))
}
