//! What is settled when a match is created. Its JSON is part of the stored format.

use super::{StartingRules, TimeControl};
use crate::games::{Game, Kind, RulesVersion, schemas};
use crate::prelude::*;

/// Under a phase clock, a player may let this many phases in a row go by, less one.
const PHASES_TO_MOVE_IN: i64 = 3;
/// The server moves for the absent in each phase, so it waits for them for no more than this many.
const MOST_PHASES_AWAITED: i64 = 300;

/// Where in a tournament a match is played.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub struct Placement {
    pub id: TournamentId,
    /// The event, if the tournament is one of its groups or its final.
    pub parent: Option<TournamentId>,
    pub round: usize,
    pub table: usize,
    /// How long each seat has for its first move, from when it is first on turn.
    pub no_show_ms: i64,
    /// Present if the table is played again because its result was cleared.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replaces_result: bool,
}

/// What is `unlisted` is readable by id, but in no list, feed or export for strangers. What is
/// `private` exists only for its organisers and players, and for whoever holds its watch key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    Public,
    Unlisted,
    Private,
}

/// Everything that is settled when a match is created.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Setup {
    pub game: Kind,
    #[schema(value_type = schemas::Rules)]
    pub rules: StartingRules,
    pub rules_version: u32,
    pub visibility: Visibility,
    pub rated: bool,
    pub clock: Option<TimeControl>,
    /// Present if each phase ends with a `phase_ended` event: under a fixed clock, or in an import
    /// of such a match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fixed_phases: bool,
    /// Null if the server paired the players.
    pub creator: Option<PlayerId>,
    /// Who sits where from the start.
    pub seats: Vec<Option<PlayerId>>,
    /// For each seat, the player that it is kept for.
    pub reserved: Vec<Option<PlayerId>>,
    /// When the lobby is given up, if it is still open.
    pub expires_at: Option<Time>,
    pub rematch_of: Option<MatchId>,
    pub imported: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Placement>,
    /// How long a seat on turn may go without moving.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_limit_ms: Option<i64>,
    /// How many of the moves that follow came with the request, and were not chosen by the players.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub given_moves: u32,
    /// Those moves, for as long as the match is being created. Each is stored as an event.
    #[serde(skip)]
    pub moves_to_give: Vec<Raw>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Setup {
    /// The game before its first move.
    pub(super) fn start(&self) -> Result<Box<dyn Game>> {
        let version = RulesVersion::try_from(self.rules_version)
            .map_err(|_| Problem::internal("the match was stored by a later release"))?;
        self.rules.start(self.game, version)
    }

    pub fn is_listed(&self) -> bool {
        self.visibility == Visibility::Public
    }

    /// Its creator, and everyone who is seated or invited from the start.
    pub fn people(&self) -> Vec<PlayerId> {
        self.seats.iter().chain(&self.reserved).chain([&self.creator]).flatten().copied().collect()
    }

    /// Whether the result counts for something, so that the players must get no help.
    pub fn is_contested(&self) -> bool {
        self.rated || self.tournament.is_some()
    }

    /// Gives each move a time limit, unless each player's own clock sets one.
    pub fn limit_moves(&mut self, ms: i64) {
        let ms = self.longest_wait(ms);
        self.move_limit_ms = match self.clock {
            None => Some(ms),
            Some(clock) => clock.phase_ms.map(|phase| ms.max(PHASES_TO_MOVE_IN * phase)),
        };
    }

    /// As much of the time asked for as an absent player can be given.
    pub fn longest_wait(&self, ms: i64) -> i64 {
        let phase = self.clock.and_then(|clock| clock.phase_ms);
        phase.map_or(ms, |phase| ms.min(MOST_PHASES_AWAITED * phase))
    }
}
