//! Everything that a client can say on a socket. Beside `type`, `id` and `match`, a message has
//! the keys of the HTTP request that does the same.

use model::access::AccessKey;
use model::json;
use model::lobbies::{JoinByCode, NewSeek};
use model::matches::{MoveRequest, NewMatch};
use model::players::Token;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::connections::Feed;
use crate::prelude::*;
use crate::subscriptions::Subscription;

/// What any answer, an error too, repeats of the message.
#[derive(Clone, Default)]
pub struct Envelope {
    pub id: Option<String>,
    pub r#match: Option<MatchId>,
}

pub enum Request {
    Auth(Token),
    Ping,
    Subscribe(MatchId, Subscription),
    Unsubscribe(MatchId),
    SubscribeFeed(Feed),
    UnsubscribeFeed(Feed),
    SubscribeTournament(TournamentSubscription),
    UnsubscribeTournament(TournamentId),
    LegalMoves(MatchId, WhichMoves),
    Hint(MatchId),
    Command(MatchId, Action),
    Lobby(LobbyRequest),
}

pub enum LobbyRequest {
    Create(Box<NewMatch>),
    JoinByCode(JoinByCode),
    Rematch(MatchId),
    Seek(Box<NewSeek>),
    WithdrawSeek(SeekId),
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MessageType {
    Auth,
    Ping,
    Subscribe,
    Unsubscribe,
    LegalMoves,
    Hint,
    Move,
    Resign,
    Abort,
    OfferDraw,
    DeclineDraw,
    TakeBack,
    AcceptTakeBack,
    DeclineTakeBack,
    Create,
    Join,
    AddBot,
    Leave,
    Cancel,
    Decline,
    Rematch,
    Seek,
    WithdrawSeek,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Auth {
    token: Token,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WhichFeed {
    feed: Feed,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WhichSeek {
    seek: SeekId,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WhichTournament {
    tournament: TournamentId,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentSubscription {
    pub tournament: TournamentId,
    /// The event's watch key.
    pub key: Option<AccessKey>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WhichMoves {
    /// May be left out unless several seats can act.
    pub seat: Option<usize>,
    /// The watch key of a private match, or of its event.
    pub key: Option<AccessKey>,
}

/// Reads a message. The envelope is filled in as far as it could be read, even on failure.
pub fn parse(text: &str, envelope: &mut Envelope) -> Result<Request> {
    if let Some(request) = parse_valid_move(&json::with_plain_integers(text), envelope) {
        return Ok(request);
    }
    let mut keys = json::parse_keys(text)?;
    let (id, match_id) = (take(&mut keys, "id"), take(&mut keys, "match"));
    *envelope = Envelope {
        id: id.clone().unwrap_or_default(),
        r#match: match_id.clone().unwrap_or_default(),
    };
    let (_, match_id) = (id?, match_id?);
    let kind = take(&mut keys, "type")?.ok_or(Refusal::MissingField { field: "type" })?;
    match match_id {
        Some(id) => about_match(kind, id, keys),
        None => about_no_match(kind, keys),
    }
}

/// Most messages are moves with nothing wrong, and this reads one without building a map first.
/// Without it the server needs 4% more CPU. See `docs/performance.md`.
fn parse_valid_move(text: &str, envelope: &mut Envelope) -> Option<Request> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Keys<'a> {
        r#type: &'a str,
        id: Option<String>,
        r#match: MatchId,
        r#move: Raw,
        seat: Option<usize>,
        expected_version: Option<u64>,
        expected_phase: Option<u64>,
    }
    let keys = serde_json::from_str(text).ok().filter(|_| text.starts_with('{'));
    let Keys { id, r#match, r#move: action, seat, expected_version, expected_phase, .. } =
        keys.filter(|keys: &Keys| keys.r#type == "move")?;
    *envelope = Envelope { id, r#match: Some(r#match) };
    let request = MoveRequest { action, seat, expected_version, expected_phase };
    Some(Request::Command(r#match, Action::Move(request)))
}

fn about_match(kind: MessageType, id: MatchId, keys: Map<String, Value>) -> Result<Request> {
    let command = |action| Request::Command(id, action);
    Ok(match kind {
        MessageType::Move => command(Action::Move(json::from_keys(keys)?)),
        MessageType::Resign => command(Action::Resign(json::from_keys(keys)?)),
        MessageType::OfferDraw => command(Action::OfferDraw(json::from_keys(keys)?)),
        MessageType::DeclineDraw => command(Action::DeclineDraw(json::from_keys(keys)?)),
        MessageType::TakeBack => command(Action::TakeBack(json::from_keys(keys)?)),
        MessageType::AcceptTakeBack => command(Action::AcceptTakeBack(json::from_keys(keys)?)),
        MessageType::DeclineTakeBack => command(Action::DeclineTakeBack(json::from_keys(keys)?)),
        MessageType::Join => command(Action::Join(json::from_keys(keys)?)),
        MessageType::AddBot => command(Action::AddBot(json::from_keys(keys)?)),
        MessageType::Abort => bare(keys, command(Action::Abort))?,
        MessageType::Leave => bare(keys, command(Action::Leave))?,
        MessageType::Cancel => bare(keys, command(Action::Cancel))?,
        MessageType::Decline => bare(keys, command(Action::Decline))?,
        MessageType::Rematch => bare(keys, Request::Lobby(LobbyRequest::Rematch(id)))?,
        MessageType::Subscribe => Request::Subscribe(id, json::from_keys(keys)?),
        MessageType::Unsubscribe => bare(keys, Request::Unsubscribe(id))?,
        MessageType::LegalMoves => Request::LegalMoves(id, json::from_keys(keys)?),
        MessageType::Hint => bare(keys, Request::Hint(id))?,
        _ => return Err(Refusal::MessageAboutNoMatch.into()),
    })
}

fn about_no_match(kind: MessageType, keys: Map<String, Value>) -> Result<Request> {
    let feed = |keys| json::from_keys(keys).map(|WhichFeed { feed }| feed);

    Ok(match kind {
        MessageType::Auth => Request::Auth(json::from_keys::<Auth>(keys)?.token),
        MessageType::Ping => bare(keys, Request::Ping)?,
        MessageType::Subscribe if keys.contains_key("feed") => Request::SubscribeFeed(feed(keys)?),
        MessageType::Unsubscribe if keys.contains_key("feed") => {
            Request::UnsubscribeFeed(feed(keys)?)
        }
        MessageType::Subscribe if keys.contains_key("tournament") => {
            Request::SubscribeTournament(json::from_keys(keys)?)
        }
        MessageType::Unsubscribe if keys.contains_key("tournament") => {
            Request::UnsubscribeTournament(json::from_keys::<WhichTournament>(keys)?.tournament)
        }
        MessageType::Create => Request::Lobby(LobbyRequest::Create(json::from_keys(keys)?)),
        MessageType::Join if keys.contains_key("code") => {
            Request::Lobby(LobbyRequest::JoinByCode(json::from_keys(keys)?))
        }
        MessageType::Seek => Request::Lobby(LobbyRequest::Seek(json::from_keys(keys)?)),
        MessageType::WithdrawSeek => {
            Request::Lobby(LobbyRequest::WithdrawSeek(json::from_keys::<WhichSeek>(keys)?.seek))
        }
        _ => return Err(Refusal::MissingField { field: "match" }.into()),
    })
}

fn bare(keys: Map<String, Value>, request: Request) -> Result<Request> {
    json::from_keys(keys).map(|json::NoKeys {}| request)
}

fn take<T: DeserializeOwned>(keys: &mut Map<String, Value>, key: &str) -> Result<Option<T>> {
    let value = keys.remove(key).unwrap_or_default();
    serde_json::from_value(value).map_err(|error| {
        Problem::from(Refusal::WrongShape { cause: error.to_string() }).at_key(key)
    })
}
