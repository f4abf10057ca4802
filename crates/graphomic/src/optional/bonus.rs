//! `bonus`: an extra move while you have a positive path to the Bonus entity.

use crate::position::Position;

pub(super) fn is_active(position: &Position, seat: usize) -> bool {
    let entity = position.layout.bonus(&position.rules);
    entity.is_some_and(|bonus| position.graphs.has_positive_path(seat, bonus))
}
