//! `power_bonus`: an extra move while you can reach a cycle with a positive sum.

use crate::Game;

pub(super) fn is_active(game: &Game, seat: usize) -> bool {
    game.rules().power_bonus && game.graphs.iter().any(|graph| graph.reaches_positive_cycle(seat))
}
