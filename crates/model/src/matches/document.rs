//! A match and its events as clients see them.

use std::collections::{HashMap, HashSet};

use super::clock::Clock;
use super::take_backs::TakeBackOffer;
use super::{Event, Match, Placement, Status, Step, Visibility};
use crate::bots;
use crate::games::{Kind, Level, Outcome, schemas};
use crate::prelude::*;

/// Players' names as one viewer is shown them now. Events store only ids, so a rename reaches old
/// versions too.
#[derive(Clone, Default)]
pub struct Names {
    pub shown: HashMap<PlayerId, Arc<str>>,
    /// Within an event: those whose names its organisers have hidden, and those on its roster.
    pub hidden: HashSet<PlayerId>,
    pub on_roster: HashSet<PlayerId>,
}

impl Names {
    pub fn player(&self, id: PlayerId) -> PlayerView {
        PlayerView {
            id,
            name: self.shown.get(&id).cloned().unwrap_or_default(),
            bot: bots::level_of(id),
        }
    }

    pub fn seats(
        &self,
        seats: impl IntoIterator<Item = Option<PlayerId>>,
    ) -> Vec<Option<PlayerView>> {
        seats.into_iter().map(|seat| seat.map(|id| self.player(id))).collect()
    }
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[schema(as = Player)]
pub struct PlayerView {
    pub id: PlayerId,
    #[schema(value_type = String)]
    pub name: Arc<str>,
    /// Present for a built-in opponent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
}

/// A match. Apart from players' names, it changes only through events.
#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct Document {
    pub id: MatchId,
    pub game: Kind,
    /// As they stand at this version, with every default filled in.
    #[schema(value_type = schemas::Rules)]
    pub rules: Raw,
    pub status: Status,
    /// 1 at creation, and one more with each event.
    pub version: u32,
    /// An empty seat is null.
    pub seats: Vec<Option<PlayerView>>,
    /// The seats that may act, ascending. Empty unless playing, and while a fixed phase in which
    /// all have acted waits for its deadline.
    pub to_move: Vec<usize>,
    #[schema(value_type = schemas::State)]
    pub state: Raw,
    pub result: Option<Outcome>,
    pub clock: Option<Clock>,
    /// The seats that offer a draw.
    pub draw_offers: Vec<usize>,
    /// Null unless a seat waits for consent to take a move back.
    pub take_back: Option<TakeBackOffer>,
    /// For each seat, the invited player that it is kept for.
    pub reserved: Vec<Option<PlayerView>>,
    /// A tournament's game follows its event, whatever it began as.
    pub visibility: Visibility,
    pub rated: bool,
    /// Null if the server paired the players.
    pub creator: Option<PlayerId>,
    pub created_at: Time,
    /// When the lobby is given up; null unless open.
    pub expires_at: Option<Time>,
    pub rematch_of: Option<MatchId>,
    /// An imported match only replays a record, and says nothing about who really played.
    pub imported: bool,
    /// Present if the match was created with `moves`: how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given_moves: Option<u32>,
    /// Present for a tournament's game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Venue>,
    /// Present for a tournament's or a quick pairing's game in which no player has a clock of their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_limit: Option<MoveLimit>,
}

#[derive(Serialize, ToSchema)]
pub struct MoveLimit {
    /// How long a seat on turn may go without moving.
    ms: i64,
    /// When a seat on turn is out for not moving. Null unless playing.
    deadline: Option<Time>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = MatchVenue)]
pub struct Venue {
    #[serde(flatten)]
    placement: Placement,
    /// When a seat on turn is out for not moving.
    no_show_at: Option<Time>,
}

impl Document {
    /// A key that events can change must also be listed in [`super::Patch`].
    pub fn new(state: &Match, names: &Names) -> Self {
        let setup = &state.setup;
        Self {
            id: state.id,
            game: setup.game,
            rules: state.rules.clone(),
            status: state.status,
            version: state.version,
            seats: names.seats(state.occupants()),
            to_move: state.to_move.clone(),
            state: state.game.state(),
            result: state.result.clone(),
            clock: state.clock.clone(),
            draw_offers: state.draw_offers().collect(),
            take_back: state.take_back_offer(),
            reserved: names.seats(setup.reserved.iter().copied()),
            visibility: setup.visibility,
            rated: setup.rated,
            creator: setup.creator,
            created_at: state.created_at,
            expires_at: state.expires_at(),
            rematch_of: setup.rematch_of,
            imported: setup.imported,
            given_moves: Some(setup.given_moves).filter(|&moves| moves > 0),
            tournament: (setup.tournament)
                .map(|placement| Venue { placement, no_show_at: state.no_show_at() }),
            move_limit: (setup.move_limit_ms)
                .map(|ms| MoveLimit { ms, deadline: state.no_show_at() }),
        }
    }
}

/// Something that happened to a match.
#[derive(Serialize, ToSchema)]
#[schema(as = Event)]
pub struct EventView {
    /// The version that the event led to.
    version: u32,
    at: Time,
    #[serde(flatten)]
    event: Event,
    /// Graphomic only: what followed by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<schemas::Effect>>)]
    effects: Option<Raw>,
}

impl EventView {
    pub fn new(step: &Step) -> Self {
        let entry = &step.entry;
        Self {
            version: entry.version,
            at: entry.at,
            event: entry.event.clone(),
            effects: step.effects.clone(),
        }
    }
}
