//! The rows that a match's events add to other tables. The migrations describe each table.

use serde::Serialize;
use uuid::Uuid;

use crate::games::{Kind, Likeness};
use crate::ids::{MatchId, PlayerId, SeekId, TournamentId};
use crate::matches::Status;
use crate::time::Time;

#[derive(Clone, Serialize)]
pub struct NewMatch {
    pub id: MatchId,
    pub game: Kind,
    pub status: Status,
    pub listed: bool,
    pub creator: Option<PlayerId>,
    pub creation_key: Option<Uuid>,
    pub join_code: Option<String>,
    pub rematch_of: Option<MatchId>,
}

#[derive(Clone, Serialize)]
pub struct NewStatus {
    pub id: MatchId,
    pub status: Status,
}

#[derive(Clone, Serialize)]
pub struct Participant {
    pub player_id: PlayerId,
    pub status: Status,
    pub game: Kind,
    pub match_id: MatchId,
    pub listed: bool,
}

#[derive(Clone, Serialize)]
pub struct Timer {
    pub match_id: MatchId,
    pub due_at: Time,
}

#[derive(Clone, Serialize)]
pub struct PairedSeek {
    pub id: SeekId,
    pub match_id: MatchId,
}

#[derive(Clone, Serialize)]
pub struct GameInPlay {
    pub match_id: MatchId,
    pub entrants: Vec<PlayerId>,
    pub likeness: Option<Likeness>,
    pub lapses_at: Option<Time>,
}

#[derive(Clone, Serialize)]
pub struct TournamentGame {
    pub tournament_id: TournamentId,
    pub match_id: MatchId,
}

#[derive(Clone, Serialize)]
pub struct GameResult {
    pub match_id: Option<MatchId>,
    pub game: Kind,
    pub listed: bool,
    pub seats: Vec<PlayerId>,
    pub winners: Vec<usize>,
    pub reason: String,
    pub ranks: Option<Vec<i16>>,
    pub finished_at: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub venue: Option<Venue>,
}

/// Where in a tournament a result was reached.
#[derive(Clone, Serialize)]
pub struct Venue {
    pub tournament_id: TournamentId,
    pub parent_id: Option<TournamentId>,
    pub round: usize,
    pub table_number: usize,
    /// Whether it supersedes the last result at this table.
    pub corrects: bool,
    pub seats_out: Option<Vec<usize>>,
}
