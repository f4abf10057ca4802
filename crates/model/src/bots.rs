//! The players that stand for the built-in opponents.

use game_basics::Level;
use uuid::Uuid;

use crate::ids::PlayerId;

/// A migration made these players. Each id is this, then a digit for the level and one for the copy.
const FIRST_ID: u128 = 0x8000_8000_0000_0000_b000;
const COPIES: u128 = 16;

/// `None` for anyone but a built-in opponent.
pub fn level_of(player: PlayerId) -> Option<Level> {
    let rank = Uuid::from(player).as_u128().checked_sub(FIRST_ID)? / COPIES;
    Level::ALL.get(usize::try_from(rank).ok()?).copied()
}

/// Whether a level's moves are good enough to be worth copying into another game.
pub fn is_strong(level: Level) -> bool {
    matches!(level, Level::Hard | Level::Best)
}

/// The first player of this level that is not taken. There are as many as any table has seats.
pub fn free_player(level: Level, is_taken: impl Fn(PlayerId) -> bool) -> Option<PlayerId> {
    let copies = (0..COPIES).map(|copy| FIRST_ID + level as u128 * COPIES + copy);
    copies.map(|id| Uuid::from_u128(id).into()).find(|&player| !is_taken(player))
}
