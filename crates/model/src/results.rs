//! The feed of finished matches and of tournaments' results.

use crate::any_game::AnyGame;
use crate::games::Outcome;
use crate::matches::PlayerView;
use crate::prelude::*;

#[derive(Serialize, ToSchema)]
pub struct ResultEntry {
    /// Rises in commit order.
    pub entry: i64,
    /// Null for a game on a board, a forfeit or a correction.
    #[schema(required)]
    pub r#match: Option<MatchId>,
    pub game: AnyGame,
    pub seats: Vec<PlayerView>,
    /// With no match, the reason is `entered` or `forfeit`.
    pub result: Outcome,
    pub rated: bool,
    pub finished_at: Time,
    #[serde(flatten)]
    pub venue: Venue,
}

/// Present for a tournament's game.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Venue {
    pub tournament: Option<TournamentId>,
    /// The event, if the tournament is one of its groups or its final.
    pub parent: Option<TournamentId>,
    pub round: Option<i32>,
    pub table: Option<i32>,
    /// The entry that this one corrects.
    pub supersedes: Option<i64>,
    /// In a draw, the seats that take no share.
    pub out: Option<Vec<i32>>,
}

/// A place in the feed: an entry, and the random mark that tells it from an entry that took its
/// number after a restore. It is written as one number, which rises with the entry and which
/// JavaScript can hold. An entry's bare number is a cursor too.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub entry: i64,
    pub mark: Option<i32>,
}

impl Cursor {
    const FIRST_MARKED: i64 = 1_000_000_000_000_000;
    const MARKS: i64 = 1_000_000;

    pub fn from_number(number: i64) -> Self {
        match number - Self::FIRST_MARKED {
            ..0 => Self { entry: number, mark: None },
            rest => Self { entry: rest / Self::MARKS, mark: Some((rest % Self::MARKS) as i32) },
        }
    }

    pub fn number(self) -> i64 {
        let marked = |mark| Self::FIRST_MARKED + self.entry * Self::MARKS + i64::from(mark);
        self.mark.map_or(self.entry, marked)
    }
}
