//! What is stored in the commit of a tournament's changes. See [`crate::effects`].

use uuid::Uuid;

use super::state::Status;
use crate::effects::rows::{TournamentGame, rows};
use crate::effects::{Effects, lists};
use crate::prelude::*;
use crate::webhooks::Topic;

lists! {
    pub struct TournamentEffects {
        /// Those of the matches that start or are called off, and results for the feed.
        #[serde(flatten)]
        pub matches: Effects,
        pub tournament_changes: Vec<ChangeRow>,
        /// Stored changes, now without some schools.
        pub changes_redacted: Vec<RedactedChange>,
        pub tournaments: Vec<Summary>,
        pub tournaments_deleted: Vec<TournamentId>,
        /// The players that a roster makes.
        pub players: Vec<RosterPlayer>,
        pub members_removed: Vec<Member>,
        pub members_added: Vec<Member>,
        pub bars_removed: Vec<Bar>,
        pub bars_added: Vec<Bar>,
        pub invitations_closed: Vec<Invited>,
        pub invitations_made: Vec<Invited>,
        pub games_counted: Vec<TournamentGame>,
        /// Each goes to the webhooks that want it.
        pub milestones: Vec<Milestone>,
        /// Tournaments that wait for nobody any more.
        pub unawaited: Vec<TournamentId>,
        pub awaited: Vec<Awaited>,
    }
}

rows! {
    /// `builds_on` is the time of the change before, which the log must still hold.
    ChangeRow {
        tournament_id: TournamentId, revision: u32, at: Time, author: Option<PlayerId>,
        body: String, builds_on: Option<Time>, request_key: Option<Uuid>,
        request_fingerprint: Option<i64>
    }
    RedactedChange { tournament_id: TournamentId, revision: u32, body: String }
    /// What lists, timers and gates need to know of a tournament.
    Summary {
        id: TournamentId, parent_id: Option<TournamentId>, listed: bool, status: Status,
        due_at: Option<Time>, private: bool, full_names: bool,
        championship_id: Option<ChampionshipId>, section: Option<String>
    }
    RosterPlayer { id: PlayerId, name: String, entered_in: TournamentId }
    Member { player_id: PlayerId, tournament_id: TournamentId, organises: bool }
    Bar { event_id: TournamentId, player_id: PlayerId }
    Invited { event_id: TournamentId, player_id: PlayerId, invited_by: Option<PlayerId> }
    /// The end of a round, or of a tournament.
    Milestone {
        r#type: Topic, at: Time, tournament_id: TournamentId, parent_id: Option<TournamentId>,
        round: Option<usize>
    }
    /// An entrant who is paired for online play, and has yet to show up.
    Awaited { tournament_id: TournamentId, player_id: PlayerId }
}
