//! Short codes that lead to an unlisted lobby.

use std::net::IpAddr;
use std::sync::Arc;

use serde::Deserialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::db::Promptly;
use crate::ids::{MatchId, PlayerId};
use crate::live::history;
use crate::matches::{Action, Command, JoinRequest, Match, SeatChoice};
use crate::problem::{Code, Result};

/// No vowels, so that no code is a word, and no two characters that look alike.
const ALPHABET: &[u8] = b"23456789CDFHJKMNPQRTVWX";
const LENGTH: usize = 6;

pub fn generate() -> String {
    random(LENGTH)
}

pub fn random(length: usize) -> String {
    (0..length).map(|_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())])).collect()
}

/// The code that someone meant. A character that no code has is read as the one that it resembles.
pub fn as_meant(typed: &str) -> String {
    let characters = typed.chars().filter(|character| character.is_alphanumeric());
    let meant = characters.map(|character| match character.to_ascii_uppercase() {
        'Z' => '2',
        'S' => '5',
        'G' => '6',
        'B' => '8',
        'U' => 'V',
        character => character,
    });
    meant.collect()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct JoinByCode {
    /// In either letter case. Spaces and punctuation are ignored.
    code: String,
    /// A number or `random`; by default the lowest free seat.
    seat: Option<SeatChoice>,
}

pub async fn join(
    app: &Arc<App>,
    player: PlayerId,
    address: IpAddr,
    request: JoinByCode,
    key: Option<&str>,
) -> Result<Arc<Match>> {
    app.limits.charge_guess(player, address)?;
    let code = as_meant(&request.code);
    let length = code.chars().count();
    if length != LENGTH {
        return Err(Code::UnknownCode.because(format_args!(
            "a code has {LENGTH} letters and digits, and this has {length}"
        )));
    }
    let query = sqlx::query_scalar("SELECT id FROM matches WHERE join_code = $1").bind(code);
    let id: Option<MatchId> = query.fetch_optional(&app.db.pool).promptly().await?;
    let id = id.ok_or_else(|| {
        Code::UnknownCode.because("no lobby has this code; check how it is spelt")
    })?;
    let command = Command::new(player, Action::Join(JoinRequest { seat: request.seat }), key)?;
    match app.rooms.execute(app, id, command).await {
        Err(problem) if matches!(problem.code, Code::MatchFull | Code::MatchOver) => {
            let has_filled =
                app.rooms.read(app, id).await?.current().occupants().all(|seat| seat.is_some());
            Err(match has_filled {
                true => Code::CodeUsed.because("this code has been used: its lobby is full"),
                false => Code::CodeExpired.because("this code's lobby was closed before it filled"),
            })
        }
        Ok(joined) => history::version(joined.timeline, joined.version).await,
        Err(problem) => Err(problem),
    }
}

/// A lobby's code, for its creator and its players.
pub async fn show(app: &Arc<App>, player: PlayerId, id: MatchId) -> Result<String> {
    let state = app.rooms.read(app, id).await?.current().clone();
    if state.setup.creator != Some(player) && !state.is_seated(player) {
        return Err(Code::NotSeated.because("only a lobby's creator and players can see its code"));
    }
    let query = sqlx::query_scalar("SELECT join_code FROM matches WHERE id = $1").bind(id);
    let code: Option<String> = query.fetch_one(&app.db.pool).promptly().await?;
    code.ok_or_else(|| {
        Code::NoCode.because("only an unlisted lobby with a seat for anyone has a code")
    })
}
