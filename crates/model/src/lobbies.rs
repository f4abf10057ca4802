//! Ways into a match besides creating one: the list of lobbies, join codes and quick pairing.

use crate::games::Kind;
use crate::matches::{Match, Names, PlayerView, SeatChoice, Setup, Terms, TimeControl};
use crate::prelude::*;

/// A stranger who walks away keeps the others waiting for this long at most.
const MOVE_LIMIT: i64 = 5 * MINUTE;

/// A lobby in brief: custom rules can be large, so they are left to the match itself.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
pub struct Lobby {
    pub id: MatchId,
    game: Kind,
    /// The preset that the rules equal, if any.
    preset: Option<&'static str>,
    version: u32,
    seats: Vec<Option<PlayerView>>,
    reserved: Vec<Option<PlayerView>>,
    clock: Option<TimeControl>,
    rated: bool,
    created_at: Time,
    expires_at: Option<Time>,
}

impl Lobby {
    pub fn new(state: &Match, names: &Names) -> Self {
        let setup = &state.setup;
        let preset = setup.game.presets().iter().find(|preset| preset.rules == state.rules);
        Self {
            id: state.id,
            game: setup.game,
            preset: preset.map(|preset| preset.name),
            version: state.version,
            seats: names.seats(state.occupants()),
            reserved: names.seats(setup.reserved.iter().copied()),
            clock: setup.clock,
            rated: setup.rated,
            created_at: state.created_at,
            expires_at: state.expires_at(),
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinByCode {
    /// In either letter case. Spaces and punctuation are ignored.
    pub code: String,
    /// A number or `random`; by default the lowest free seat.
    pub seat: Option<SeatChoice>,
}

/// Players who ask for the same game, preset, clock and rating are paired in the order they ask.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSeek {
    game: Kind,
    /// A preset's name from `GET /games`; the first one if left out.
    preset: Option<String>,
    clock: Option<TimeControl>,
    #[serde(default)]
    rated: bool,
}

impl NewSeek {
    pub fn setup(&self) -> Result<Setup> {
        let rules = self.game.chosen_rules(None, self.preset.as_deref())?;
        let mut setup =
            Terms { game: self.game, rules, clock: self.clock, rated: self.rated }.setup()?;
        setup.limit_moves(MOVE_LIMIT);
        Ok(setup)
    }

    /// The same text for every way of asking for the same match.
    pub fn pool(mut self) -> Result<String> {
        self.preset.get_or_insert_with(|| self.game.presets()[0].name.into());
        self.clock = self.setup()?.clock;
        Ok(to_text(&self))
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Seek {
    pub id: SeekId,
    /// `waiting`, `paired` or `expired`.
    pub status: String,
    /// Null until paired.
    #[serde(rename = "match")]
    pub match_id: Option<MatchId>,
    /// When the seek is given up, if it is still waiting.
    pub expires_at: Time,
}
