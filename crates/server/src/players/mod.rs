//! Players: signing up, tokens, renaming and erasure.

mod departure;
mod identities;
pub mod links;
mod name;
pub mod sign_out;
mod token;

use std::sync::Arc;

use serde::Serialize;
use sqlx::{PgConnection, PgTransaction};
use utoipa::ToSchema;

pub use identities::Identities;
pub use name::{ERASED_NAME, check_name, check_text};
pub use token::{TOKEN_PREFIX, Token, TokenHash};

use crate::app::App;
use crate::cluster;
use crate::cluster::hints::{Hint, announce};
use crate::db::Promptly;
use crate::ids::{PlayerId, TokenId, TournamentId};
use crate::problem::{Code, Result};
use crate::time::Time;

const MOST_TOKENS: i64 = 50;

pub async fn sign_up(app: &App, name: &str) -> Result<(PlayerId, Token)> {
    let (player, token) = (PlayerId::generate(), Token::generate());
    let sql = "WITH player AS (INSERT INTO players (id, name) VALUES ($1, $2))
               INSERT INTO tokens (hash, id, player_id) VALUES ($3, $4, $1)";
    let query =
        sqlx::query(sql).bind(player).bind(name).bind(token.hash().0).bind(TokenId::generate());
    query.execute(&app.db.pool).promptly().await?;
    Ok((player, token))
}

/// Those of the players who could never sign in: unknown, erased, or only named in an import.
pub async fn missing(app: &App, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let sql = "SELECT asked FROM unnest($1::uuid[]) asked
               WHERE NOT EXISTS (SELECT FROM players WHERE id = asked AND name IS NOT NULL AND NOT guest)";
    sqlx::query_scalar(sql).bind(players).fetch_all(&app.db.pool).promptly().await
}

pub async fn erased(app: &App, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let sql = "SELECT id FROM players WHERE id = ANY($1) AND name IS NULL";
    sqlx::query_scalar(sql).bind(players).fetch_all(&app.db.pool).promptly().await
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct TokenInfo {
    id: TokenId,
    created_at: Time,
    /// Whether this is the token that the request carries.
    current: bool,
}

pub async fn tokens(app: &App, player: PlayerId, current: TokenHash) -> Result<Vec<TokenInfo>> {
    let sql =
        "SELECT id, created_at, hash = $2 AS current FROM tokens WHERE player_id = $1 ORDER BY id";
    sqlx::query_as(sql).bind(player).bind(current.0).fetch_all(&app.db.pool).promptly().await
}

pub async fn add_token(app: &App, player: PlayerId) -> Result<(TokenId, Token)> {
    let (mut transaction, _) = lock(app, player).await?;
    let issued = issue_token(&mut transaction, player).await?;
    transaction.commit().promptly().await?;
    Ok(issued)
}

/// Adds a token, in a transaction that has locked the player.
async fn issue_token(transaction: &mut PgConnection, player: PlayerId) -> Result<(TokenId, Token)> {
    let query = sqlx::query_scalar("SELECT count(*) FROM tokens WHERE player_id = $1").bind(player);
    let held: i64 = query.fetch_one(&mut *transaction).promptly().await?;
    if held >= MOST_TOKENS {
        return Err(Code::TooManyTokens
            .because(format_args!("a player holds at most {MOST_TOKENS} tokens; revoke one")));
    }
    let (id, token) = (TokenId::generate(), Token::generate());
    let query = sqlx::query("INSERT INTO tokens (hash, id, player_id) VALUES ($1, $2, $3)");
    query.bind(token.hash().0).bind(id).bind(player).execute(&mut *transaction).promptly().await?;
    Ok((id, token))
}

/// Revokes the oldest token of a locked player who can hold no more, and says whether it did.
async fn make_room(transaction: &mut PgConnection, player: PlayerId) -> Result<bool> {
    let sql = "DELETE FROM tokens WHERE hash IN (
                   SELECT hash FROM tokens WHERE player_id = $1 ORDER BY id DESC OFFSET $2)";
    let query = sqlx::query(sql).bind(player).bind(MOST_TOKENS - 1);
    Ok(query.execute(transaction).promptly().await?.rows_affected() > 0)
}

pub async fn revoke_token(app: &Arc<App>, player: PlayerId, token: TokenId) -> Result<()> {
    let (mut transaction, held) = lock(app, player).await?;
    if !held.contains(&token) {
        return Err(Code::UnknownToken.because(format_args!("you have no token {token}")));
    }
    if held.len() == 1 {
        return Err(Code::LastToken
            .because("this is your only token; add another first, sign out, or erase the player"));
    }
    let query =
        sqlx::query("DELETE FROM tokens WHERE player_id = $1 AND id = $2").bind(player).bind(token);
    query.execute(&mut *transaction).promptly().await?;
    publish(app, transaction, &[player]).await
}

pub async fn rename(app: &Arc<App>, player: PlayerId, name: &str) -> Result<()> {
    let (mut transaction, _) = lock(app, player).await?;
    let query =
        sqlx::query("SELECT FROM players WHERE id = $1 AND entered_in IS NULL").bind(player);
    query.fetch_optional(&mut *transaction).promptly().await?.ok_or_else(|| {
        Code::NotOrganiser
            .because("your name is on a tournament's roster; ask its organiser to change it")
    })?;
    publish_name(app, transaction, player, name).await
}

pub async fn rename_entrant(app: &Arc<App>, player: PlayerId, name: &str) -> Result<()> {
    publish_name(app, app.db.begin().await?, player, name).await
}

async fn publish_name(
    app: &Arc<App>,
    mut transaction: PgTransaction<'_>,
    player: PlayerId,
    name: &str,
) -> Result<()> {
    set_name(&mut transaction, player, Some(name)).await?;
    publish(app, transaction, &[player]).await?;
    announce(app, Hint::Lobbies);
    Ok(())
}

/// Removes the name and the tokens. The id stays, so the matches that it is in stay whole.
pub async fn erase(app: &Arc<App>, player: PlayerId) -> Result<()> {
    // First, so that a failure leaves the player a token to try again with.
    departure::leave_everything(app, player).await?;
    let (mut transaction, _) = lock(app, player).await?;
    set_name(&mut transaction, player, None).await?;
    let sql = "WITH codes AS (DELETE FROM sign_in_codes WHERE player_id = $1),
                    hooks AS (DELETE FROM webhooks WHERE owner = $1)
               DELETE FROM tokens WHERE player_id = $1";
    let query = sqlx::query(sql).bind(player);
    query.execute(&mut *transaction).promptly().await?;
    publish(app, transaction, &[player]).await?;
    // Again, for whatever began while the tokens still worked. The erasure stands either way.
    let _logged = departure::leave_everything(app, player).await;
    Ok(())
}

/// Erases those of the players who came from this event's roster and never signed in.
pub async fn erase_unused(app: &Arc<App>, event: TournamentId, players: &[PlayerId]) -> Result<()> {
    let mut transaction = app.db.begin().await?;
    // The codes go first, which waits for any sign-in that is under way.
    let sql = "DELETE FROM sign_in_codes USING players
               WHERE player_id = id AND id = ANY($1) AND entered_in = $2";
    sqlx::query(sql).bind(players).bind(event).execute(&mut *transaction).promptly().await?;
    let sql = "UPDATE players p SET name = NULL WHERE id = ANY($1) AND entered_in = $2
               AND NOT has_signed_out AND NOT EXISTS (SELECT FROM tokens WHERE player_id = p.id)";
    sqlx::query(sql).bind(players).bind(event).execute(&mut *transaction).promptly().await?;
    publish(app, transaction, players).await
}

async fn set_name(
    connection: &mut PgConnection,
    player: PlayerId,
    name: Option<&str>,
) -> Result<()> {
    let query = sqlx::query("UPDATE players SET name = $2 WHERE id = $1 AND name IS NOT NULL")
        .bind(player)
        .bind(name);
    query.execute(connection).promptly().await.map(drop)
}

/// Starts a change to a player, and returns the tokens that they hold.
async fn lock(app: &App, player: PlayerId) -> Result<(PgTransaction<'static>, Vec<TokenId>)> {
    let mut transaction = app.db.begin().await?;
    let query = sqlx::query("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE").bind(player);
    query.execute(&mut *transaction).promptly().await?;
    let query = sqlx::query_scalar("SELECT id FROM tokens WHERE player_id = $1").bind(player);
    let held: Vec<TokenId> = query.fetch_all(&mut *transaction).promptly().await?;
    if held.is_empty() {
        return Err(Code::InvalidToken.because("the player has signed out or been erased"));
    }
    Ok((transaction, held))
}

/// Commits a change to players, and returns once no node can act on what it replaced.
async fn publish(
    app: &Arc<App>,
    mut transaction: PgTransaction<'_>,
    players: &[PlayerId],
) -> Result<()> {
    let sql = "WITH next AS (UPDATE cluster SET player_revision = player_revision + 1 RETURNING player_revision),
               changed AS (UPDATE players SET revision = player_revision FROM next WHERE id = ANY($1))
               SELECT player_revision FROM next";
    let revision =
        sqlx::query_scalar(sql).bind(players).fetch_one(&mut *transaction).promptly().await?;
    transaction.commit().promptly().await?;
    cluster::await_revision(app, revision).await;
    Ok(())
}
