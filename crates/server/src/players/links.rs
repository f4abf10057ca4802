//! Codes that sign a player in, for links and printed slips. Only their hashes are kept.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Token, TokenHash, issue_token, publish};
use crate::app::App;
use crate::db::Promptly;
use crate::ids::{PlayerId, TournamentId};
use crate::lobbies::code;
use crate::problem::{Code, Result};
use crate::time::{MINUTE, Time};

/// 72 bits, in groups that can be typed from a slip.
const GROUPS: usize = 4;
const GROUP_LENGTH: usize = 4;
const OWN_CODE_LIFE: i64 = 15 * MINUTE;

/// A secret that `POST /sign-in` exchanges for a token. Case, spaces and dashes do not matter.
// No `Debug` or `Display`, so that it cannot end up in a log.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SignInCode(String);

impl SignInCode {
    fn generate() -> Self {
        Self([(); GROUPS].map(|()| code::random(GROUP_LENGTH)).join("-"))
    }

    fn hash(&self) -> [u8; 32] {
        TokenHash::of(&code::as_meant(&self.0)).0
    }

    /// A browser sends a fragment to no server, so the code stays out of logs.
    pub fn link(&self) -> String {
        format!("/sign-in#{}", self.0)
    }
}

/// Those of the players whom this event's organisers entered, and who are not erased.
pub async fn entered_in(
    app: &App,
    event: TournamentId,
    players: &[PlayerId],
) -> Result<Vec<PlayerId>> {
    let sql = "SELECT id FROM unnest($1::uuid[]) WITH ORDINALITY asked (id, place) JOIN players USING (id)
               WHERE entered_in = $2 AND name IS NOT NULL GROUP BY id ORDER BY min(place)";
    sqlx::query_scalar(sql).bind(players).bind(event).fetch_all(&app.db.pool).promptly().await
}

/// An organiser must never be able to take over a player who signed up by themselves.
pub async fn require_entered_in(
    app: &App,
    event: TournamentId,
    players: &[PlayerId],
) -> Result<Vec<PlayerId>> {
    let found = entered_in(app, event, players).await?;
    let known: HashSet<_> = found.iter().collect();
    match players.iter().find(|player| !known.contains(player)) {
        Some(other) => Err(Code::NotYourEntrant.because(format_args!(
            "{other} signed up by themselves or has been erased, so organisers cannot name them or sign them in"
        ))),
        None => Ok(found),
    }
}

/// Codes that last until they are issued again.
pub async fn issue_lasting(
    app: &Arc<App>,
    players: Vec<PlayerId>,
    sign_out: bool,
) -> Result<Vec<(PlayerId, SignInCode)>> {
    let codes = store(app, &players, None).await?;
    if sign_out {
        let mut transaction = app.db.begin().await?;
        let sql = "WITH own AS (DELETE FROM sign_in_codes WHERE player_id = ANY($1) AND expires_at IS NOT NULL)
                   DELETE FROM tokens WHERE player_id = ANY($1)";
        sqlx::query(sql).bind(&players).execute(&mut *transaction).promptly().await?;
        publish(app, transaction, &players).await?;
    }
    Ok(players.into_iter().zip(codes).collect())
}

/// A short-lived code with which a player signs in on another device.
pub async fn issue_own(app: &App, player: PlayerId) -> Result<(SignInCode, Time)> {
    let expires_at = app.cluster.now() + OWN_CODE_LIFE;
    Ok((store(app, &[player], Some(expires_at)).await?.remove(0), expires_at))
}

async fn store(
    app: &App,
    players: &[PlayerId],
    expires_at: Option<Time>,
) -> Result<Vec<SignInCode>> {
    let codes: Vec<_> = players.iter().map(|_| SignInCode::generate()).collect();
    let hashes: Vec<_> = codes.iter().map(SignInCode::hash).collect();
    let sql = "INSERT INTO sign_in_codes SELECT unnest($1::bytea[]), unnest($2::uuid[]), $3
               ON CONFLICT (player_id, (expires_at IS NULL))
               DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at";
    let query = sqlx::query(sql).bind(hashes).bind(players).bind(expires_at);
    query.execute(&app.db.pool).promptly().await?;
    Ok(codes)
}

pub async fn sign_in(
    app: &App,
    address: IpAddr,
    code: &SignInCode,
) -> Result<(PlayerId, String, Token)> {
    app.limits.charge_sign_up(address)?;
    let mut transaction = app.db.begin().await?;
    // The locks keep a sign-out or an erasure from missing the new token.
    let sql = "SELECT id, name FROM sign_in_codes c JOIN players p ON p.id = player_id
               WHERE hash = $1 AND name IS NOT NULL AND coalesce(expires_at > $2, true)
               FOR NO KEY UPDATE OF p FOR SHARE OF c";
    let query = sqlx::query_as(sql).bind(code.hash()).bind(app.cluster.now());
    let found: Option<(PlayerId, String)> =
        query.fetch_optional(&mut *transaction).promptly().await?;
    let (player, name) = found.ok_or_else(|| {
        Code::UnknownCode.because("this sign-in code is mistyped, has expired or was replaced")
    })?;
    let (_, token) = issue_token(transaction, player).await?;
    Ok((player, name, token))
}
