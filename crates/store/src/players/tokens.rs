//! Players' tokens: finding their holders, adding and revoking them, and signing out.

use model::players::{SignOutKey, SignOutOutlook, TokenHash, TokenInfo};
use sqlx::PgConnection;

use super::{PlayerChange, begin_signed_in, commit_change};
use crate::prelude::*;

const MOST_TOKENS: i64 = 50;

/// With their name.
pub async fn holder(db: &Database, token: TokenHash) -> Result<(PlayerId, String)> {
    let query = query!(
        r#"SELECT player_id, name AS "name!" FROM tokens JOIN players ON players.id = player_id WHERE hash = $1"#,
        &token.0,
    );
    let found = query
        .fetch_optional(&db.pool)
        .with_deadline()
        .await?
        .ok_or(Refusal::TokenUnknownOrRevoked)?;
    Ok((typed(found.player_id), found.name))
}

pub async fn list(db: &Database, player: PlayerId, current: TokenHash) -> Result<Vec<TokenInfo>> {
    let query = query! {
        r#"SELECT id, created_at, hash = $2 AS "current!" FROM tokens WHERE player_id = $1 ORDER BY id"#,
        player.sql(), &current.0,
    };
    let query = query.map(|row| TokenInfo {
        id: typed(row.id),
        created_at: typed(row.created_at),
        current: row.current,
    });
    query.fetch_all(&db.pool).with_deadline().await
}

pub async fn add(db: &Database, player: PlayerId, token: (TokenId, TokenHash)) -> Result<()> {
    let (mut transaction, _) = begin_signed_in(db, player).await?;
    insert(&mut transaction, player, token).await?;
    transaction.commit().with_deadline().await
}

/// The transaction must have locked the player.
pub(super) async fn insert(
    transaction: &mut PgConnection,
    player: PlayerId,
    (id, hash): (TokenId, TokenHash),
) -> Result<()> {
    let held = query_scalar!(
        r#"SELECT count(*) AS "held!" FROM tokens WHERE player_id = $1"#,
        player.sql()
    );
    let is_full = held.fetch_one(&mut *transaction).with_deadline().await? >= MOST_TOKENS;
    refuse_if(is_full, Refusal::TooManyTokens { most: MOST_TOKENS })?;
    let query = query! {
        "INSERT INTO tokens (hash, id, player_id) VALUES ($1, $2, $3)",
        &hash.0, id.sql(), player.sql(),
    };
    query.execute(&mut *transaction).with_deadline().await.map(drop)
}

/// Revokes the oldest token of a locked player who can hold no more, and says whether it did.
pub(super) async fn make_room(transaction: &mut PgConnection, player: PlayerId) -> Result<bool> {
    let query = query! {
        "DELETE FROM tokens WHERE hash IN (
             SELECT hash FROM tokens WHERE player_id = $1 ORDER BY id DESC OFFSET $2)",
        player.sql(), MOST_TOKENS - 1,
    };
    Ok(query.execute(&mut *transaction).with_deadline().await?.rows_affected() > 0)
}

pub async fn revoke(db: &Database, player: PlayerId, id: TokenId) -> Result<PlayerChange> {
    let (mut transaction, held) = begin_signed_in(db, player).await?;
    refuse_if(!held.contains(&id), Refusal::UnknownToken { id })?;
    refuse_if(held.len() == 1, Refusal::LastToken)?;
    let query =
        query!("DELETE FROM tokens WHERE player_id = $1 AND id = $2", player.sql(), id.sql());
    query.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, &[player]).await
}

/// Revokes every token of these players, and the codes that they made for themselves.
pub async fn revoke_all(db: &Database, players: &[PlayerId]) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    let query = query!(
        "WITH own AS (DELETE FROM sign_in_codes WHERE player_id = ANY($1) AND expires_at IS NOT NULL)
         DELETE FROM tokens WHERE player_id = ANY($1)",
        &players.sql(),
    );
    query.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, players).await
}

pub async fn sign_out_outlook(db: &Database, token: TokenHash) -> Result<SignOutOutlook> {
    let query = query!(
        r#"SELECT sign_out_key, entered_in IS NOT NULL AS "is_on_roster!",
               (SELECT count(*) - 1 FROM tokens WHERE player_id = p.id) AS "other_tokens!",
               (SELECT count(*) FROM tournament_members m JOIN tournaments t ON t.id = tournament_id
                WHERE player_id = p.id AND organises AND parent_id IS NULL AND NOT EXISTS (
                    SELECT FROM tournament_members o
                    WHERE o.tournament_id = t.id AND o.organises AND o.player_id <> p.id)
               ) AS "sole_organiser_of!"
           FROM tokens JOIN players p ON p.id = player_id WHERE hash = $1"#,
        &token.0,
    );
    let found = query
        .fetch_optional(&db.pool)
        .with_deadline()
        .await?
        .ok_or(Refusal::TokenUnknownOrRevoked)?;
    Ok(SignOutOutlook {
        key: SignOutKey(found.sign_out_key),
        other_tokens: found.other_tokens,
        is_on_roster: found.is_on_roster,
        sole_organiser_of: found.sole_organiser_of,
    })
}

pub async fn with_sign_out_key(
    db: &Database,
    key: SignOutKey,
) -> Result<Option<(PlayerId, TokenHash)>> {
    let query = query!("SELECT player_id, hash FROM tokens WHERE sign_out_key = $1", key.0);
    let Some(found) = query.fetch_optional(&db.pool).with_deadline().await? else {
        return Ok(None);
    };
    let hash = found.hash.as_slice().try_into().map_err(Problem::internal)?;
    Ok(Some((typed(found.player_id), TokenHash(hash))))
}

/// Revokes the token, even if it is the last. Of the player's codes, only a slip's stays.
pub async fn sign_out(db: &Database, player: PlayerId, token: TokenHash) -> Result<PlayerChange> {
    let (mut transaction, _) = begin_signed_in(db, player).await?;
    let query = query!(
        "WITH own AS (DELETE FROM sign_in_codes WHERE player_id = $1 AND expires_at IS NOT NULL),
              link AS (UPDATE sign_in_codes SET link_hash = NULL WHERE player_id = $1 AND expires_at IS NULL),
              player AS (UPDATE players SET has_signed_out = true WHERE id = $1)
         DELETE FROM tokens WHERE hash = $2",
        player.sql(), &token.0,
    );
    query.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, &[player]).await
}
