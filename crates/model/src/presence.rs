//! Who is connected to a match.

use std::collections::BTreeSet;

use crate::prelude::*;

/// One node's count, or the sum of all.
#[derive(Clone, PartialEq, Serialize)]
pub struct Presence {
    pub match_id: MatchId,
    /// Spectators' sockets that have not authenticated.
    pub anonymous: i32,
    pub watching: BTreeSet<PlayerId>,
    /// Players who hear of the match through their own feed, or who watch but not as spectators.
    pub following: BTreeSet<PlayerId>,
}

impl Presence {
    pub fn nobody(match_id: MatchId) -> Self {
        Self { match_id, anonymous: 0, watching: BTreeSet::new(), following: BTreeSet::new() }
    }

    pub fn add(&mut self, other: Self) {
        self.anonymous += other.anonymous;
        self.watching.extend(other.watching);
        self.following.extend(other.following);
    }

    pub fn is_online(&self, player: PlayerId) -> bool {
        self.watching.contains(&player) || self.following.contains(&player)
    }

    /// A player counts once however many sockets they have, so a reconnect never counts double.
    pub fn spectators(&self, seats: &[Option<PlayerId>]) -> usize {
        let unseated = self.watching.iter().filter(|&&player| !seats.contains(&Some(player)));
        self.anonymous as usize + unseated.count()
    }
}
