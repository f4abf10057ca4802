//! `sad_bonus`: an extra move while you can reach a cycle with a negative sum.

use crate::position::Position;

pub(super) fn is_active(position: &Position, seat: usize) -> bool {
    position.rules.sad_bonus
        && position.graphs.iter().any(|graph| graph.reaches_negative_cycle(seat))
}
