//! `power_bonus`: an extra move while you can reach a cycle with a positive sum.

use crate::position::Position;

pub(super) fn is_active(position: &Position, seat: usize) -> bool {
    position.rules.power_bonus
        && position.graphs.iter().any(|graph| graph.reaches_positive_cycle(seat))
}
