//! The built-in opponents' levels, and the players that stand for them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ids::PlayerId;

/// The ids are those of a migration: this, then a digit for the level and one for the copy.
const FIRST_ID: u128 = 0x8000_8000_0000_0000_b000;
const COPIES: u128 = 16;

/// How well a built-in opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BotLevel)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Best,
}

impl Level {
    /// In the order of their ids.
    const ALL: [Level; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// `None` for anyone but a built-in opponent.
    pub fn of(player: PlayerId) -> Option<Self> {
        let rank = player.as_u128().checked_sub(FIRST_ID)? / COPIES;
        Self::ALL.get(usize::try_from(rank).ok()?).copied()
    }

    /// Whether its moves are good enough to be worth copying into another game.
    pub fn is_strong(self) -> bool {
        matches!(self, Self::Hard | Self::Best)
    }

    /// The first player of this level that is not taken. There are as many as any table has seats.
    pub fn player(self, is_taken: impl Fn(PlayerId) -> bool) -> Option<PlayerId> {
        let copies = (0..COPIES).map(|copy| FIRST_ID + self as u128 * COPIES + copy);
        copies.map(PlayerId::from_u128).find(|&player| !is_taken(player))
    }
}
