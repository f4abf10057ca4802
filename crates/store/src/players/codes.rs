//! Sign-in codes.

use model::players::{CodeKind, Pass, Secret};

use super::tokens::NewToken;
use super::{PlayerChange, commit_change, tokens};
use crate::prelude::*;

/// Returns the players whose pass was stored. Unless it `replaces`, those who have a code keep theirs.
pub async fn save(
    db: &Database,
    passes: &[Pass],
    kind: CodeKind,
    expires_at: Option<Time>,
    replaces: bool,
) -> Result<Vec<PlayerId>> {
    let (codes, links): (Vec<_>, Vec<_>) = passes
        .iter()
        .map(|pass| (pass.code.hash().to_vec(), pass.link_secret.hash().to_vec()))
        .unzip();
    let players: Vec<_> = passes.iter().map(|pass| pass.player.sql()).collect();
    let query = query_scalar! {
        "INSERT INTO sign_in_codes (hash, link_hash, player_id, expires_at, kind)
         SELECT *, $4::timestamptz, $6 FROM unnest($1::bytea[], $2::bytea[], $3::uuid[]) ORDER BY 3
         ON CONFLICT (player_id, kind) DO UPDATE
         SET hash = excluded.hash, link_hash = excluded.link_hash, expires_at = excluded.expires_at
         WHERE $5 RETURNING player_id",
        &codes, &links, &players, expires_at.sql(), replaces, kind.sql(),
    };
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

pub struct SignedIn {
    pub player: PlayerId,
    pub name: String,
    /// Present if an old token was revoked to make room for the new one.
    pub revocation: Option<PlayerChange>,
}

/// Gives the token to the secret's owner, and uses the secret up unless it is a lasting code.
pub async fn sign_in(
    db: &Database,
    secret: &Secret,
    token: NewToken,
    now: Time,
) -> Result<SignedIn> {
    let (as_code, as_link) = match secret {
        Secret::Typed(code) => (Some(code.hash().to_vec()), code.hash()),
        Secret::Linked(link) => (None, link.hash()),
    };
    let mut transaction = db.begin().await?;
    // The locks keep a sign-out or an erasure from missing the new token, and a link from working twice.
    let query = query! {
        r#"SELECT id, name AS "name!", is_banned, kind,
                  hash IS NOT DISTINCT FROM $1 AS "is_code!"
           FROM sign_in_codes c JOIN players p ON p.id = player_id
           WHERE (hash = $1 OR link_hash = $2) AND name IS NOT NULL AND coalesce(expires_at > $3, true)
           FOR NO KEY UPDATE OF p FOR UPDATE OF c"#,
        as_code, &as_link, now.sql(),
    };
    let found = query
        .fetch_optional(&mut *transaction)
        .with_deadline()
        .await?
        .ok_or(Refusal::UnknownSignInCode)?;
    refuse_if(found.is_banned, Refusal::Banned)?;
    let kind: CodeKind = variant(&found.kind)?;
    let use_up = match (kind.life(), found.is_code) {
        (None, true) => None,
        (None, false) => Some(query! {
            "UPDATE sign_in_codes SET link_hash = NULL WHERE player_id = $1 AND kind = $2",
            found.id, found.kind,
        }),
        (Some(_), _) => Some(query! {
            "DELETE FROM sign_in_codes WHERE player_id = $1 AND kind = $2",
            found.id, found.kind,
        }),
    };
    if let Some(query) = use_up {
        query.execute(&mut *transaction).with_deadline().await?;
    }
    let player = typed(found.id);
    // A school's computers forget their tokens without signing out, and a way back in must outlast that.
    let has_revoked =
        kind != CodeKind::Device && tokens::make_room(&mut transaction, player).await?;
    tokens::insert(&mut transaction, player, token).await?;
    let revocation = match has_revoked {
        true => Some(commit_change(transaction, &[player]).await?),
        false => transaction.commit().with_deadline().await.map(|()| None)?,
    };
    Ok(SignedIn { player, name: found.name, revocation })
}
