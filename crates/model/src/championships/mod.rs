//! A championship: board tournaments that share their organisers and one roster. Each is an ordinary
//! tournament whose setup names the championship, which itself holds only what they have in common.

mod document;
pub mod reports;
mod request;
pub mod roster;

pub use document::{Document, OverLimit, over_limit};
pub use request::{Adjustments, NewChampionship};
use tournament::Settings;

use crate::prelude::*;

pub const MOST_TOURNAMENTS: usize = 100;
pub const MOST_ENTRANTS: usize = 50_000;

/// Its JSON is the stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Championship {
    pub id: ChampionshipId,
    pub name: String,
    pub organiser: PlayerId,
    pub co_organisers: Vec<PlayerId>,
    pub school_limit: Option<usize>,
    /// What each of its tournaments starts with.
    pub settings: Settings,
    pub created_at: Time,
}

impl Championship {
    pub fn organisers(&self) -> impl Iterator<Item = PlayerId> {
        [self.organiser].into_iter().chain(self.co_organisers.iter().copied())
    }
}
