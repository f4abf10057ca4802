//! Players' tokens: finding their holders, adding and revoking them, and signing out.

use model::access::Identity;
use model::players::{Device, SignOutKey, SignOutOutlook, TokenHash, TokenInfo};
use sqlx::PgConnection;

use super::{IdentityRow, PlayerChange, begin_signed_in, commit_change};
use crate::prelude::*;

const MOST_TOKENS: i64 = 50;

pub struct NewToken {
    pub id: TokenId,
    pub hash: TokenHash,
    pub device: Device,
}

pub async fn holder(db: &Database, token: TokenHash) -> Result<(PlayerId, Identity)> {
    let query = sqlx::query_as!(
        IdentityRow,
        "SELECT id, name, entered_in, hidden_in, takes_challenges, is_banned,
             (SELECT true FROM blocks WHERE player_id = id LIMIT 1) AS has_blocks
         FROM players WHERE id = (SELECT player_id FROM tokens WHERE hash = $1)",
        &token.0,
    );
    let found = query
        .fetch_optional(&db.pool)
        .with_deadline()
        .await?
        .ok_or(Refusal::TokenUnknownOrRevoked)?;
    refuse_if(found.is_banned, Refusal::Banned).map(|()| found.read())
}

pub async fn list(db: &Database, player: PlayerId, current: TokenHash) -> Result<Vec<TokenInfo>> {
    let query = query! {
        r#"SELECT id, created_at, hash = $2 AS "current!", browser, system
           FROM tokens WHERE player_id = $1 ORDER BY id"#,
        player.sql(), &current.0,
    };
    let query = query.map(|row| TokenInfo {
        id: typed(row.id),
        created_at: typed(row.created_at),
        current: row.current,
        device: Device { browser: row.browser, system: row.system },
    });
    query.fetch_all(&db.pool).with_deadline().await
}

pub async fn add(db: &Database, player: PlayerId, token: NewToken) -> Result<()> {
    let (mut transaction, _) = begin_signed_in(db, player).await?;
    insert(&mut transaction, player, token).await?;
    transaction.commit().with_deadline().await
}

/// The transaction must have locked the player.
pub(super) async fn insert(
    transaction: &mut PgConnection,
    player: PlayerId,
    NewToken { id, hash, device }: NewToken,
) -> Result<()> {
    let held = query_scalar!(
        r#"SELECT count(*) AS "held!" FROM tokens WHERE player_id = $1"#,
        player.sql()
    );
    let is_full = held.fetch_one(&mut *transaction).with_deadline().await? >= MOST_TOKENS;
    refuse_if(is_full, Refusal::TooManyTokens { most: MOST_TOKENS })?;
    let query = query! {
        "INSERT INTO tokens (hash, id, player_id, browser, system) VALUES ($1, $2, $3, $4, $5)",
        &hash.0, id.sql(), player.sql(), device.browser, device.system,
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

/// Revokes every token of these players, and every code but their slips'.
pub async fn revoke_all(db: &Database, players: &[PlayerId]) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    let query = query!(
        "WITH own AS (DELETE FROM sign_in_codes WHERE player_id = ANY($1) AND kind <> 'slip')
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
               EXISTS (SELECT FROM sign_in_codes WHERE player_id = p.id AND kind = 'recovery') AS "has_recovery_code!",
               (SELECT count(*) FROM sole_organisers WHERE player_id = p.id) AS "sole_organiser_of!"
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
        has_recovery_code: found.has_recovery_code,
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

/// Revokes the token, even if it is the last, with the links that the device may have kept.
pub async fn sign_out(db: &Database, player: PlayerId, token: TokenHash) -> Result<PlayerChange> {
    let (mut transaction, _) = begin_signed_in(db, player).await?;
    let query = query!(
        "WITH own AS (DELETE FROM sign_in_codes WHERE player_id = $1 AND kind = 'device'),
              link AS (UPDATE sign_in_codes SET link_hash = NULL WHERE player_id = $1 AND kind = 'slip'),
              player AS (UPDATE players SET has_signed_out = true WHERE id = $1)
         DELETE FROM tokens WHERE hash = $2",
        player.sql(), &token.0,
    );
    query.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, &[player]).await
}
