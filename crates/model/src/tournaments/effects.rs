//! What is stored in the commit of a tournament's changes. See [`crate::effects`].

use serde::Serialize;
use uuid::Uuid;

use super::state::Status;
use crate::effects::{Effects, lists, rows};
use crate::ids::{PlayerId, TournamentId};
use crate::time::Time;
use crate::webhooks::Topic;

lists! {
    pub struct TournamentEffects {
        /// Those of the matches that start or are called off, and results for the feed.
        #[serde(flatten)]
        pub matches: Effects,
        pub tournament_changes: Vec<ChangeRow>,
        pub tournaments: Vec<Summary>,
        /// The players that a roster makes.
        pub players: Vec<RosterPlayer>,
        pub members_removed: Vec<Member>,
        pub members_added: Vec<Member>,
        pub games_counted: Vec<rows::TournamentGame>,
        /// Each goes to the webhooks that want it.
        pub milestones: Vec<Milestone>,
        /// Tournaments that wait for nobody any more.
        pub unawaited: Vec<TournamentId>,
        pub awaited: Vec<Awaited>,
    }
}

#[derive(Clone, Serialize)]
pub struct ChangeRow {
    pub tournament_id: TournamentId,
    pub revision: u32,
    pub at: Time,
    pub author: Option<PlayerId>,
    pub body: String,
    /// The time of the change before, which the log must still hold.
    pub builds_on: Option<Time>,
    pub request_key: Option<Uuid>,
    pub request_fingerprint: Option<i64>,
}

/// What lists and timers need to know of a tournament.
#[derive(Clone, Serialize)]
pub struct Summary {
    pub id: TournamentId,
    pub parent_id: Option<TournamentId>,
    pub listed: bool,
    pub status: Status,
    pub due_at: Option<Time>,
}

#[derive(Clone, Serialize)]
pub struct RosterPlayer {
    pub id: PlayerId,
    pub name: String,
    pub entered_in: TournamentId,
}

#[derive(Clone, Serialize)]
pub struct Member {
    pub player_id: PlayerId,
    pub tournament_id: TournamentId,
    pub organises: bool,
}

/// The end of a round, or of a tournament.
#[derive(Clone, Serialize)]
pub struct Milestone {
    pub r#type: Topic,
    pub at: Time,
    pub tournament_id: TournamentId,
    pub parent_id: Option<TournamentId>,
    pub round: Option<usize>,
}

/// An entrant who is paired for online play, and has yet to show up.
#[derive(Clone, Serialize)]
pub struct Awaited {
    pub tournament_id: TournamentId,
    pub player_id: PlayerId,
}
