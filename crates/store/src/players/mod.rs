//! Players and their names. Nodes cache those, so a change gives a [`PlayerChange`] to wait for.

pub mod codes;
pub mod tokens;

use model::players::TokenHash;
use sqlx::{PgConnection, PgTransaction};

use crate::prelude::*;

/// A committed change to players. Until every node has heard of it, one may act on what it replaced.
#[must_use]
pub struct PlayerChange(pub(crate) i64);

pub async fn create(
    db: &Database,
    player: PlayerId,
    name: &str,
    token: (TokenId, TokenHash),
) -> Result<()> {
    let query = query! {
        "WITH player AS (INSERT INTO players (id, name) VALUES ($1, $2))
         INSERT INTO tokens (hash, id, player_id) VALUES ($3, $4, $1)",
        player.sql(), name, &token.1.0, token.0.sql(),
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}

/// Players who are only names in an imported record.
pub async fn create_guests(db: &Database, guests: Vec<(PlayerId, String)>) -> Result<()> {
    let (ids, names): (Vec<_>, Vec<_>) = guests.into_iter().unzip();
    let query = query! {
        "INSERT INTO players (id, name, guest) SELECT unnest($1::uuid[]), unnest($2::text[]), true",
        &ids.sql(), &names,
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}

/// Of those who exist. An erased player has no name.
pub async fn names(db: &Database, players: &[PlayerId]) -> Result<Vec<(PlayerId, Option<String>)>> {
    let query = query!("SELECT id, name FROM players WHERE id = ANY($1)", &players.sql());
    query.map(|row| (typed(row.id), row.name)).fetch_all(&db.pool).with_deadline().await
}

pub async fn name_and_creation(
    db: &Database,
    player: PlayerId,
) -> Result<Option<(Option<String>, Time)>> {
    let query = query!("SELECT name, created_at FROM players WHERE id = $1", player.sql());
    query
        .map(|row| (row.name, typed(row.created_at)))
        .fetch_optional(&db.pool)
        .with_deadline()
        .await
}

/// One of the players who could never sign in: unknown, erased, or only named in an import.
pub async fn first_missing(db: &Database, players: &[PlayerId]) -> Result<Option<PlayerId>> {
    if players.is_empty() {
        return Ok(None);
    }
    let query = query_scalar!(
        r#"SELECT asked AS "id!" FROM unnest($1::uuid[]) asked
           WHERE NOT EXISTS (SELECT FROM players WHERE id = asked AND name IS NOT NULL AND NOT guest)"#,
        &players.sql(),
    );
    query.fetch_optional(&db.pool).with_deadline().await.map(typed)
}

pub async fn erased(db: &Database, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let query =
        query_scalar!("SELECT id FROM players WHERE id = ANY($1) AND name IS NULL", &players.sql());
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

/// Those of the players whom this event's organisers entered and who are not erased, in order.
pub async fn entered_in(
    db: &Database,
    event: TournamentId,
    players: &[PlayerId],
) -> Result<Vec<PlayerId>> {
    let query = query_scalar! {
        r#"SELECT id AS "id!"
           FROM unnest($1::uuid[]) WITH ORDINALITY asked (id, place) JOIN players USING (id)
           WHERE entered_in = $2 AND name IS NOT NULL GROUP BY id ORDER BY min(place)"#,
        &players.sql(), event.sql(),
    };
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

/// Refused for a player whose name came from a roster.
pub async fn rename_self(db: &Database, player: PlayerId, name: &str) -> Result<PlayerChange> {
    let (mut transaction, _) = begin_signed_in(db, player).await?;
    let query = query_scalar!("SELECT entered_in FROM players WHERE id = $1", player.sql());
    let is_on_roster = query.fetch_one(&mut *transaction).with_deadline().await?.is_some();
    refuse_if(is_on_roster, Refusal::NameOnRoster)?;
    set_name(&mut transaction, player, Some(name)).await?;
    commit_change(transaction, &[player]).await
}

pub async fn rename_entrant(db: &Database, player: PlayerId, name: &str) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    set_name(&mut transaction, player, Some(name)).await?;
    commit_change(transaction, &[player]).await
}

/// Removes the name and every way to sign in. The id stays, so the matches that it is in stay whole.
pub async fn erase(db: &Database, player: PlayerId) -> Result<PlayerChange> {
    let (mut transaction, _) = begin_signed_in(db, player).await?;
    set_name(&mut transaction, player, None).await?;
    let query = query!(
        "WITH codes AS (DELETE FROM sign_in_codes WHERE player_id = $1),
              hooks AS (DELETE FROM webhooks WHERE owner = $1)
         DELETE FROM tokens WHERE player_id = $1",
        player.sql(),
    );
    query.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, &[player]).await
}

/// Erases those of the players who came from this event's roster and never signed in.
pub async fn erase_unused(
    db: &Database,
    event: TournamentId,
    players: &[PlayerId],
) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    // The codes go first, which waits for any sign-in that is under way.
    let codes = query! {
        "DELETE FROM sign_in_codes USING players WHERE player_id = id AND id = ANY($1) AND entered_in = $2",
        &players.sql(), event.sql(),
    };
    codes.execute(&mut *transaction).with_deadline().await?;
    let names = query! {
        "UPDATE players p SET name = NULL WHERE id = ANY($1) AND entered_in = $2
         AND NOT has_signed_out AND NOT EXISTS (SELECT FROM tokens WHERE player_id = p.id)",
        &players.sql(), event.sql(),
    };
    names.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, players).await
}

async fn set_name(
    transaction: &mut PgConnection,
    player: PlayerId,
    name: Option<&str>,
) -> Result<()> {
    let query = query! {
        "UPDATE players SET name = $2 WHERE id = $1 AND name IS NOT NULL",
        player.sql(), name,
    };
    query.execute(&mut *transaction).with_deadline().await.map(drop)
}

/// Starts a transaction that has the player to itself.
pub(crate) async fn begin_for(db: &Database, player: PlayerId) -> Result<PgTransaction<'static>> {
    let mut transaction = db.begin().await?;
    let lock = query!("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player.sql());
    lock.execute(&mut *transaction).with_deadline().await?;
    Ok(transaction)
}

/// The same for a player who must still hold a token. Returns the tokens too.
async fn begin_signed_in(
    db: &Database,
    player: PlayerId,
) -> Result<(PgTransaction<'static>, Vec<TokenId>)> {
    let mut transaction = begin_for(db, player).await?;
    let query = query_scalar!("SELECT id FROM tokens WHERE player_id = $1", player.sql());
    let held = query.fetch_all(&mut *transaction).with_deadline().await?;
    if held.is_empty() {
        Err(Refusal::SignedOutOrErased.into())
    } else {
        Ok((transaction, typed(held)))
    }
}

/// Commits, and marks the players for the next heartbeat of each node to report.
async fn commit_change(
    mut transaction: PgTransaction<'_>,
    players: &[PlayerId],
) -> Result<PlayerChange> {
    let query = query_scalar!(
        "WITH next AS (UPDATE cluster SET player_revision = player_revision + 1 RETURNING player_revision),
              changed AS (UPDATE players SET revision = player_revision FROM next WHERE id = ANY($1))
         SELECT player_revision FROM next",
        &players.sql(),
    );
    let revision = query.fetch_one(&mut *transaction).with_deadline().await?;
    transaction.commit().with_deadline().await?;
    Ok(PlayerChange(revision))
}
