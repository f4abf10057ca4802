//! How far a seat is from winning, whichever way the game is won.

use crate::Game;

/// What one seat still needs, if nobody interferes.
pub(super) struct Need {
    pub phases: f64,
    /// Whether its next turn can be enough.
    pub is_within_a_turn: bool,
}

/// The moves that the seat can still make in this phase.
pub(super) fn moves_left(game: &Game, seat: usize) -> usize {
    match game.has_action_left(seat) {
        true => game.allowance(seat) - game.position.seats[seat].this_phase.moves_used,
        false => 0,
    }
}
