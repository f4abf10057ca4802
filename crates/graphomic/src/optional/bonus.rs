//! `bonus`: an extra move while you have a positive path to the Bonus entity.

use crate::{Entity, Game};

pub(super) fn is_active(game: &Game, seat: usize) -> bool {
    let entity = game.rules().find_entity(Entity::Bonus);
    entity.is_some_and(|bonus| game.graphs.has_positive_path(seat, bonus))
}
