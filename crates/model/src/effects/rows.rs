//! The rows that a match's events add to other tables. The migrations describe each table.

use uuid::Uuid;

use crate::any_game::AnyGame;
use crate::games::{Kind, Likeness};
use crate::matches::Status;
use crate::prelude::*;

/// Plain structs with public fields.
macro_rules! rows {
    ($($(#[$doc:meta])* $name:ident { $($column:ident: $type:ty),+ })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Serialize)]
        pub struct $name {
            $(pub $column: $type,)+
        }
    )+};
}
pub(crate) use rows;

rows! {
    NewMatch {
        id: MatchId, game: Kind, status: Status, listed: bool, creator: Option<PlayerId>,
        creation_key: Option<Uuid>, join_code: Option<String>, rematch_of: Option<MatchId>,
        rules_bytes: usize, tournament_id: Option<TournamentId>, parent_id: Option<TournamentId>
    }
    NewStatus { id: MatchId, status: Status }
    Participant { player_id: PlayerId, status: Status, game: Kind, match_id: MatchId, listed: bool }
    Timer { match_id: MatchId, due_at: Time }
    Turn { player_id: PlayerId, match_id: MatchId, version: u32, at: Time }
    PairedSeek { id: SeekId, match_id: MatchId }
    GameInPlay {
        match_id: MatchId, entrants: Vec<PlayerId>, likeness: Option<Likeness>,
        lapses_at: Option<Time>
    }
    TournamentGame { tournament_id: TournamentId, match_id: MatchId }
    /// Where in a tournament a result was reached. One that `corrects` supersedes its table's last.
    Venue {
        tournament_id: TournamentId, parent_id: Option<TournamentId>, round: usize,
        table_number: usize, corrects: bool, seats_out: Option<Vec<usize>>
    }
}

#[derive(Clone, Serialize)]
pub struct GameResult {
    pub match_id: Option<MatchId>,
    pub game: AnyGame,
    pub listed: bool,
    pub seats: Vec<PlayerId>,
    pub winners: Vec<usize>,
    pub reason: String,
    pub ranks: Option<Vec<i16>>,
    pub finished_at: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub venue: Option<Venue>,
}
