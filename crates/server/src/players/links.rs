//! Codes that sign a player in, for links and printed slips. Only their hashes are kept.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Token, TokenHash, issue_token, make_room, publish};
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
}

/// Two ways to sign a player in. A browser keeps the addresses that it visits, so the link works
/// once, and says nothing of the code.
pub struct Pass {
    pub player: PlayerId,
    pub code: SignInCode,
    link_secret: SignInCode,
}

impl Pass {
    /// A browser sends a fragment to no server, so the secret stays out of logs.
    pub fn link(&self) -> String {
        format!("/sign-in#{}", self.link_secret.0)
    }
}

/// What someone signs in with.
pub enum Secret {
    /// A code, or a link's secret.
    Typed(SignInCode),
    /// Never a lasting code, since it came from an address.
    Linked(SignInCode),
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

/// What issuing does about the codes that players already have.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    /// Those players get nothing.
    Keep,
    Replace,
    ReplaceAndSignOut,
}

/// Codes that last until they are replaced.
pub async fn issue_lasting(
    app: &Arc<App>,
    players: &[PlayerId],
    existing: Existing,
) -> Result<Vec<Pass>> {
    let passes = store(app, players, None, existing != Existing::Keep).await?;
    if existing == Existing::ReplaceAndSignOut {
        let mut transaction = app.db.begin().await?;
        let sql = "WITH own AS (DELETE FROM sign_in_codes WHERE player_id = ANY($1) AND expires_at IS NOT NULL)
                   DELETE FROM tokens WHERE player_id = ANY($1)";
        sqlx::query(sql).bind(players).execute(&mut *transaction).promptly().await?;
        publish(app, transaction, players).await?;
    }
    Ok(passes)
}

/// A short-lived pass with which a player signs in on one other device.
pub async fn issue_own(app: &App, player: PlayerId) -> Result<(Pass, Time)> {
    let expires_at = app.cluster.now() + OWN_CODE_LIFE;
    Ok((store(app, &[player], Some(expires_at), true).await?.remove(0), expires_at))
}

async fn store(
    app: &App,
    players: &[PlayerId],
    expires_at: Option<Time>,
    replaces: bool,
) -> Result<Vec<Pass>> {
    let generate = SignInCode::generate;
    let pass = |&player| Pass { player, code: generate(), link_secret: generate() };
    let mut passes: Vec<_> = players.iter().map(pass).collect();
    let (codes, links): (Vec<_>, Vec<_>) =
        passes.iter().map(|pass| (pass.code.hash(), pass.link_secret.hash())).unzip();
    let sql = "INSERT INTO sign_in_codes (hash, link_hash, player_id, expires_at)
               SELECT *, $4 FROM unnest($1::bytea[], $2::bytea[], $3::uuid[]) ORDER BY 3
               ON CONFLICT (player_id, (expires_at IS NULL)) DO UPDATE
               SET hash = excluded.hash, link_hash = excluded.link_hash, expires_at = excluded.expires_at
               WHERE $5 RETURNING player_id";
    let query = sqlx::query_scalar(sql).bind(codes).bind(links).bind(players).bind(expires_at);
    let stored: Vec<PlayerId> = query.bind(replaces).fetch_all(&app.db.pool).promptly().await?;
    let stored: HashSet<_> = stored.into_iter().collect();
    passes.retain(|pass| stored.contains(&pass.player));
    Ok(passes)
}

pub async fn sign_in(
    app: &Arc<App>,
    address: IpAddr,
    secret: &Secret,
) -> Result<(PlayerId, String, Token)> {
    app.limits.charge_sign_up(address)?;
    let (as_code, as_link) = match secret {
        Secret::Typed(code) => (Some(code.hash()), code.hash()),
        Secret::Linked(link) => (None, link.hash()),
    };
    let mut transaction = app.db.begin().await?;
    // The locks keep a sign-out or an erasure from missing the new token, and a link from working twice.
    let sql = "SELECT id, name, expires_at IS NULL, hash IS NOT DISTINCT FROM $1
               FROM sign_in_codes c JOIN players p ON p.id = player_id
               WHERE (hash = $1 OR link_hash = $2) AND name IS NOT NULL AND coalesce(expires_at > $3, true)
               FOR NO KEY UPDATE OF p FOR UPDATE OF c";
    let query = sqlx::query_as(sql).bind(as_code).bind(as_link).bind(app.cluster.now());
    let found: Option<(PlayerId, String, bool, bool)> =
        query.fetch_optional(&mut *transaction).promptly().await?;
    let (player, name, is_lasting, is_code) = found.ok_or_else(|| {
        Code::UnknownCode
            .because("this sign-in code is mistyped, has been used, has expired or was replaced")
    })?;
    let spend = match (is_lasting, is_code) {
        (true, true) => None,
        (true, false) => Some(
            "UPDATE sign_in_codes SET link_hash = NULL WHERE player_id = $1 AND expires_at IS NULL",
        ),
        (false, _) => {
            Some("DELETE FROM sign_in_codes WHERE player_id = $1 AND expires_at IS NOT NULL")
        }
    };
    if let Some(sql) = spend {
        sqlx::query(sql).bind(player).execute(&mut *transaction).promptly().await?;
    }
    // A school's computers forget their tokens without signing out, and a slip must outlast that.
    let has_revoked = is_lasting && make_room(&mut transaction, player).await?;
    let (_, token) = issue_token(&mut transaction, player).await?;
    match has_revoked {
        true => publish(app, transaction, &[player]).await?,
        false => transaction.commit().promptly().await?,
    }
    Ok((player, name, token))
}
