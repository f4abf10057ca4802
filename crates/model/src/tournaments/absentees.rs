//! Decides which of an online round's entrants count as absent.

use std::collections::HashMap;

use crate::ids::{PlayerId, TournamentId};
use crate::outages::Outages;
use crate::time::Time;

/// The entrants who have not shown up since they were paired.
pub struct Absentees {
    /// Each of them by stage, with whether they are signed in anywhere.
    pub holds_a_token: HashMap<(TournamentId, PlayerId), bool>,
    pub outages: Outages,
}

impl Absentees {
    /// When the time to show up ends, which stands still in an outage.
    pub fn due(&self, paired_at: Time, no_show_ms: i64) -> Time {
        paired_at + no_show_ms + self.outages.lost_since(paired_at)
    }

    /// Whether an entrant counts as absent. One who `had_time` must have shown up. One who had not
    /// may be on their way, unless they are signed in nowhere.
    pub fn is_absent(&self, stage: TournamentId, player: PlayerId, had_time: bool) -> bool {
        self.holds_a_token.get(&(stage, player)).is_some_and(|&has_token| had_time || !has_token)
    }
}
