//! Everything that the server says on a socket.

use std::cell::RefCell;

use model::analysis::Hint;
use model::games::{LegalMoves, Warning};
use model::lobbies::Lobby;
use model::matches::{Document, EventView, Patch, Step};
use model::problem::Explanation;
use model::tournaments::invitations::Invitation;
use model::tournaments::reports;
use model::tournaments::reports::standings::StandingRow;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::Frame;
use crate::limits::ORDINARY_RULES;
use crate::prelude::*;
use crate::telemetry::METRICS;

/// One step of an RFC 6902 patch. `path` is a JSON Pointer into the match.
#[derive(Serialize, ToSchema)]
#[serde(tag = "op", rename_all = "snake_case")]
#[expect(dead_code, reason = "it only describes what `Patch` writes")]
enum PatchOperation {
    Add { path: String, value: serde_json::Value },
    Remove { path: String },
    Replace { path: String, value: serde_json::Value },
}

/// A message from the server, in a text frame. Clients ignore types that they don't know.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = ServerMessage)]
pub enum Message {
    /// The match as it stands; diffs follow.
    Snapshot {
        r#match: Document,
    },
    /// One committed event. Diffs come in order, with no gap and no repeat.
    Diff {
        r#match: MatchId,
        version: u32,
        event: EventView,
        /// RFC 6902: turns the previous version of the match into this one.
        #[schema(value_type = Vec<PatchOperation>)]
        patch: Patch,
    },
    Authenticated {
        player: PlayerId,
    },
    /// The request with this `id` is committed.
    Ack(Ack),
    Error {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        r#match: Option<MatchId>,
        #[serde(flatten)]
        explanation: Explanation,
        /// Seconds until the same request may succeed.
        #[serde(skip_serializing_if = "Option::is_none")]
        retry_after: Option<u64>,
    },
    LegalMoves {
        r#match: MatchId,
        version: u32,
        seat: Option<usize>,
        #[serde(flatten)]
        moves: LegalMoves,
    },
    /// The answer to `hint`.
    Hint {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<String>,
        r#match: MatchId,
        #[serde(flatten)]
        hint: Hint,
    },
    /// The server's time, against which to draw clocks.
    Pong {
        time: Time,
    },
    /// Who is connected to a match, on any node.
    Presence {
        r#match: MatchId,
        /// For each seat, whether its player is connected.
        online: Vec<bool>,
        spectators: usize,
    },
    /// The players of a match that you watch have begun its rematch.
    RematchStarted {
        r#match: MatchId,
        rematch: MatchId,
        /// It had begun when you subscribed.
        earlier: bool,
    },
    /// The feed is on: nothing that happens from now on is missed.
    Subscribed {
        feed: Feed,
    },
    /// A seat is kept for you: join or decline.
    Challenged {
        r#match: Document,
    },
    MatchStarted {
        r#match: Document,
    },
    /// One of your seats can act.
    YourTurn {
        r#match: Document,
        seats: Vec<usize>,
    },
    /// One of your matches finished or was aborted.
    MatchEnded {
        r#match: Document,
    },
    /// You are invited to a tournament: join or decline.
    Invited {
        invitation: Invitation,
    },
    /// Your invitation was answered or taken back, or its tournament is over.
    InvitationClosed {
        tournament: TournamentId,
    },
    /// The public lobbies, newest first; changes follow.
    Lobbies {
        items: Vec<Lobby>,
    },
    /// A lobby opened or changed.
    Lobby {
        lobby: Lobby,
    },
    /// A lobby left the list.
    LobbyClosed {
        r#match: MatchId,
    },
    /// How a tournament stands: on subscribing, and again after changes.
    Tournament {
        tournament: Box<reports::Document>,
        /// The first hundred of the standings.
        leaders: Vec<StandingRow>,
    },
}

#[derive(Default, Serialize, ToSchema)]
pub struct Ack {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The version that the request led to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
    /// The match, where the request did not name it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#match: Option<MatchId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub join_code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seek: Option<SeekId>,
    /// Why a set-up that was just created is degenerate.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Warning>,
}

/// `lobbies` is the list of public lobbies, and `me` is the player's own feed.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Feed {
    Lobbies,
    Me,
}

impl Message {
    pub fn diff(before: Option<&Arc<Match>>, step: &Step, names: &Names) -> Self {
        let after = &step.after;
        Self::Diff {
            r#match: after.id,
            version: after.version,
            event: EventView::new(step),
            patch: Patch { before: before.cloned(), after: after.clone(), names: names.clone() },
        }
    }

    pub fn error(id: Option<String>, r#match: Option<MatchId>, problem: Problem) -> Self {
        METRICS.refused(problem.code);
        Self::Error {
            id,
            r#match,
            explanation: problem.explain(),
            retry_after: problem.retry_after,
        }
    }

    pub fn frame(&self) -> Frame {
        if let Some(rules) = self.rules().filter(|rules| rules.text().len() > ORDINARY_RULES) {
            return Frame::around(rules, self);
        }
        thread_local!(static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
        // A buffer that is used again need not grow, and is still in the processor's cache.
        TEXT.with_borrow_mut(|text| {
            text.clear();
            serde_json::to_writer(&mut *text, self).expect("messages serialise to JSON");
            Frame::new(OpCode::Data(Data::Text), text)
        })
    }

    /// The rules of a match, if the message has them in it.
    fn rules(&self) -> Option<&Raw> {
        match self {
            Self::Snapshot { r#match }
            | Self::Challenged { r#match }
            | Self::MatchStarted { r#match }
            | Self::YourTurn { r#match, .. }
            | Self::MatchEnded { r#match } => Some(&r#match.rules),
            Self::Diff { patch: Patch { before: None, after, .. }, .. } => Some(&after.rules),
            _ => None,
        }
    }
}
