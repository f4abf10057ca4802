//! What a player can ask of a match, over HTTP or the socket alike.

use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::games::{Level, schemas};
use crate::prelude::*;

#[derive(Clone)]
pub struct Command {
    pub player: PlayerId,
    pub action: Action,
    pub receipt: Option<Receipt>,
    /// The player came by the lobby's join code.
    pub has_code: bool,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Action {
    Join(JoinRequest),
    AddBot(BotRequest),
    Leave,
    Cancel,
    Decline,
    Move(MoveRequest),
    Resign(SeatRequest),
    Abort,
    OfferDraw(SeatRequest),
    DeclineDraw(SeatRequest),
    TakeBack(TakeBackRequest),
    AcceptTakeBack(TakeBackRequest),
    DeclineTakeBack(TakeBackRequest),
}

impl Action {
    /// The last part of the action's HTTP path, to which idempotency keys are scoped.
    fn path(&self) -> &'static str {
        match self {
            Action::Join(_) => "join",
            Action::AddBot(_) => "bots",
            Action::Leave => "leave",
            Action::Cancel => "cancel",
            Action::Decline => "decline",
            Action::Move(_) => "moves",
            Action::Resign(_) => "resign",
            Action::Abort => "abort",
            Action::OfferDraw(_) => "offer-draw",
            Action::DeclineDraw(_) => "decline-draw",
            Action::TakeBack(_) => "take-back",
            Action::AcceptTakeBack(_) => "accept-take-back",
            Action::DeclineTakeBack(_) => "decline-take-back",
        }
    }
}

impl Command {
    pub fn new(player: PlayerId, action: Action, key: Option<&str>) -> Result<Self> {
        let receipt =
            key.map(|key| Receipt::new(player, action.path(), key, &action)).transpose()?;
        Ok(Self { player, action, receipt, has_code: false })
    }
}

// Requests leave absent keys out when serialised, so that adding a key in a later release does
// not change the fingerprint of a request that lacks it.

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MoveRequest {
    #[serde(rename = "move")]
    #[schema(value_type = schemas::Move)]
    pub action: Raw,
    /// Needed only by a player who holds several seats that could act.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
    /// Refuses the move unless the match is at this version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected_version: Option<u64>,
    /// Graphomic only: refuses the move unless the match is in this phase.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected_phase: Option<u64>,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatRequest {
    /// Needed only by a player who holds several seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TakeBackRequest {
    /// For a player who holds both seats; by default the one that moved last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
    /// Refuses the command unless the match is at this version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected_version: Option<u64>,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    /// A number or `random`. By default the seat kept for the caller, or else the lowest free one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatChoice>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BotRequest {
    pub level: Level,
    /// A number or `random`. By default the lowest free seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatChoice>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a seat's number, \"random\", \"all\" or \"none\"")]
pub enum SeatChoice {
    Number(usize),
    Word(SeatWord),
}

/// `all` is hot-seat play, and `none` hosts a match for others. Both are for creation only.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeatWord {
    Random,
    All,
    None,
}

const LONGEST_KEY: usize = 255;

/// Recognises a retry. It is stored with the event, so it lasts as long and commits with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Receipt {
    /// A digest of the player, the path and the idempotency key.
    pub key: Uuid,
    /// A digest of the request.
    pub fingerprint: i64,
}

impl Receipt {
    pub fn new(player: PlayerId, path: &str, key: &str, request: &impl Serialize) -> Result<Self> {
        let is_wrong_length = key.is_empty() || key.len() > LONGEST_KEY;
        refuse_if(is_wrong_length, Refusal::IdempotencyKeyLength { most: LONGEST_KEY })?;
        Ok(Self {
            key: Uuid::from_bytes(digest(&format!("{player} {path} {key}"))),
            fingerprint: i64::from_be_bytes(digest(&to_text(request))),
        })
    }

    /// From the two columns that hold it, which are null for a request that had no key.
    pub fn stored(key: Option<Uuid>, fingerprint: Option<i64>) -> Option<Self> {
        key.zip(fingerprint).map(|(key, fingerprint)| Self { key, fingerprint })
    }

    /// Checks that a request with this key is the one that was stored under it.
    pub fn confirm(self, stored_fingerprint: i64) -> Result<()> {
        refuse_if(self.fingerprint != stored_fingerprint, Refusal::IdempotencyKeyReused)
    }
}

fn digest<const N: usize>(text: &str) -> [u8; N] {
    let hash = Sha256::digest(text);
    std::array::from_fn(|index| hash[index])
}
