//! The optional rules, one module each.
//!
//! A module looks at its own key of the rules, so callers never have to: when it is off it lists
//! no move, refuses its actions and grants nothing. An action makes all its checks before its
//! first change, and may assume that the seat is allowed to act.

pub(crate) mod adventurer;
pub(crate) mod anti_cycle;
mod bonus;
pub(crate) mod items;
pub(crate) mod nomic;
pub(crate) mod own_edges;
pub(crate) mod points;
mod power_bonus;
pub(crate) mod power_debuff;
mod sad_bonus;
pub(crate) mod shop;

use crate::Bonus;
use crate::position::Position;

pub(crate) fn active_bonuses(position: &Position, seat: usize) -> impl Iterator<Item = Bonus> {
    [
        bonus::is_active(position, seat).then_some(Bonus::Entity),
        power_bonus::is_active(position, seat).then_some(Bonus::Power),
        sad_bonus::is_active(position, seat).then_some(Bonus::Sad),
    ]
    .into_iter()
    .flatten()
}
