//! The events that make up a match. Their JSON is the stored format: a later release may add
//! events and optional keys, but must read all of this as it is.

use super::{Receipt, Setup};
use crate::games::schemas;
use crate::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = EventBody)]
pub enum Event {
    /// Always version 1.
    // It is read as a `Setup`, since a tagged enum cannot keep the text of its rules.
    Created(Arc<Setup>),
    /// Play starts when the last seat is taken.
    Joined {
        seat: usize,
        player: PlayerId,
    },
    Left {
        seat: usize,
    },
    /// The match ended with no result.
    Aborted {
        reason: AbortReason,
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<PlayerId>,
    },
    Move {
        seat: usize,
        #[serde(rename = "move")]
        #[schema(value_type = schemas::Move)]
        action: Raw,
        /// The server played it, at a phase's deadline.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        forced: bool,
    },
    Resigned {
        seat: usize,
    },
    /// Counts as resigning.
    TimedOut {
        seat: usize,
    },
    /// The offer of the last seat still playing makes the draw.
    DrawOffered {
        seat: usize,
    },
    /// Clears every offer.
    DrawDeclined {
        seat: usize,
    },
    /// The seat asks to take its last move back. The request lapses at the next move.
    TakeBackAsked {
        seat: usize,
    },
    /// The seat said no, or withdrew its own request.
    TakeBackDeclined {
        seat: usize,
    },
    /// The last moves no longer stand, and the seat is on turn again.
    TakenBack {
        seat: usize,
        /// 1, or 2 if the other seat had replied.
        moves: u32,
    },
    /// A fixed phase reached its deadline, and nobody could act any more.
    PhaseEnded,
    /// The deadline moved, because for this long no server could take a move.
    TimeReturned {
        ms: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AbortReason {
    /// The creator cancelled the lobby.
    Cancelled,
    /// The last player left the lobby.
    Abandoned,
    /// An invited player said no.
    Declined,
    /// The lobby did not fill in time.
    Expired,
    /// A player called the match off before everyone had moved.
    CalledOff,
    /// The imported record stops before the end.
    Unfinished,
    /// Too few players came to move in time, or nobody moved for many phases.
    NoShow,
    /// An organiser reseated its table, or entered the result.
    Overruled,
}

/// An event in its place in a match's log.
#[derive(Clone, Debug)]
pub struct Entry {
    pub version: u32,
    pub at: Time,
    pub event: Event,
    pub receipt: Option<Receipt>,
    /// The match as the event left it, if that is to be stored with it.
    pub checkpoint: Option<Raw>,
}

impl Entry {
    pub fn new(version: u32, at: Time, event: Event) -> Self {
        Self { version, at, event, receipt: None, checkpoint: None }
    }
}

impl Event {
    pub fn newcomer(&self) -> Option<PlayerId> {
        match self {
            Event::Joined { player, .. } => Some(*player),
            _ => None,
        }
    }
}
