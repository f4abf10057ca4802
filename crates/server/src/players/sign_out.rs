//! Signing out: of one token, and of the links that its browser may have seen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{TokenHash, lock, publish};
use crate::app::App;
use crate::db::Promptly;
use crate::ids::PlayerId;
use crate::problem::{Code, Result};

/// Signs one token out, and can do nothing else.
#[derive(Serialize, Deserialize, ToSchema, sqlx::Type)]
#[sqlx(transparent)]
#[schema(value_type = String, format = Uuid)]
pub struct SignOutKey(Uuid);

/// What signing out would leave a player.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(as = SignOutOutlook)]
pub struct Outlook {
    key: SignOutKey,
    /// The player's other tokens.
    other_tokens: i64,
    /// Whether an organiser entered the player, and so can give them a slip.
    is_on_roster: bool,
    /// The events that nobody else organises.
    sole_organiser_of: i64,
}

pub async fn outlook(app: &App, token: TokenHash) -> Result<Outlook> {
    let sql = "SELECT sign_out_key AS key, entered_in IS NOT NULL AS is_on_roster,
                   (SELECT count(*) - 1 FROM tokens WHERE player_id = p.id) AS other_tokens,
                   (SELECT count(*) FROM tournament_members m JOIN tournaments t ON t.id = tournament_id
                    WHERE player_id = p.id AND organises AND parent_id IS NULL AND NOT EXISTS (
                        SELECT FROM tournament_members o
                        WHERE o.tournament_id = t.id AND o.organises AND o.player_id <> p.id)
                   ) AS sole_organiser_of
               FROM tokens JOIN players p ON p.id = player_id WHERE hash = $1";
    let found = sqlx::query_as(sql).bind(token.0).fetch_optional(&app.db.pool).promptly().await?;
    found.ok_or_else(|| Code::InvalidToken.because("the token is unknown or revoked"))
}

/// A key whose token has gone already changes nothing.
pub async fn with_key(app: &Arc<App>, key: SignOutKey) -> Result<()> {
    let query = sqlx::query_as("SELECT player_id, hash FROM tokens WHERE sign_out_key = $1");
    match query.bind(key).fetch_optional(&app.db.pool).promptly().await? {
        Some((player, hash)) => with_token(app, player, TokenHash(hash)).await,
        None => Ok(()),
    }
}

/// Revokes the token, even if it is the last. Of the player's codes, only a slip's stays.
pub async fn with_token(app: &Arc<App>, player: PlayerId, token: TokenHash) -> Result<()> {
    let (mut transaction, _) = match lock(app, player).await {
        Err(problem) if problem.code == Code::InvalidToken => return Ok(()),
        locked => locked?,
    };
    let sql = "WITH own AS (DELETE FROM sign_in_codes WHERE player_id = $1 AND expires_at IS NOT NULL),
                    link AS (UPDATE sign_in_codes SET link_hash = NULL WHERE player_id = $1 AND expires_at IS NULL),
                    player AS (UPDATE players SET has_signed_out = true WHERE id = $1)
               DELETE FROM tokens WHERE hash = $2";
    sqlx::query(sql).bind(player).bind(token.0).execute(&mut *transaction).promptly().await?;
    publish(app, transaction, &[player]).await
}
