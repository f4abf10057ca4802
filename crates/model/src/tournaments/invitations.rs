//! Invitations to a tournament, as it keeps them and as its organisers and the invited see them.

use crate::any_game::AnyGame;
use crate::matches::PlayerView;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum InvitationStatus {
    Waiting,
    Accepted,
    Declined,
}

#[derive(Serialize, ToSchema)]
pub struct Invitee {
    pub id: PlayerId,
    #[schema(value_type = String)]
    pub name: Arc<str>,
    pub status: InvitationStatus,
}

/// One that waits for your answer.
#[derive(Serialize, ToSchema)]
pub struct Invitation {
    pub tournament: TournamentId,
    /// The tournament's.
    pub name: String,
    pub game: AnyGame,
    pub by: PlayerView,
}
