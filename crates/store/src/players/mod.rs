//! Players and their names. Nodes cache those, so a change gives a [`PlayerChange`] to wait for.

pub mod blocks;
pub mod codes;
pub mod erasure;
pub mod rosters;
pub mod tokens;

use model::access::Identity;
use model::players::Account;
use sqlx::{PgConnection, PgTransaction};
use tokens::NewToken;
use uuid::Uuid;

use crate::prelude::*;

/// A committed change to players. Until every node has heard of it, one may act on what it replaced.
#[must_use]
pub struct PlayerChange(pub(crate) i64);

/// With no `token`, they need a code to sign in.
pub async fn create(
    db: &Database,
    player: PlayerId,
    name: &str,
    token: Option<NewToken>,
) -> Result<()> {
    let query = match token {
        Some(NewToken { id, hash, device }) => query! {
            "WITH player AS (INSERT INTO players (id, name) VALUES ($1, $2))
             INSERT INTO tokens (hash, id, player_id, browser, system) VALUES ($3, $4, $1, $5, $6)",
            player.sql(), name, &hash.0, id.sql(), device.browser, device.system,
        },
        None => query!("INSERT INTO players (id, name) VALUES ($1, $2)", player.sql(), name),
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

struct IdentityRow {
    id: Uuid,
    name: Option<String>,
    entered_in: Option<Uuid>,
    hidden_in: Vec<Uuid>,
    takes_challenges: bool,
    is_banned: bool,
    has_blocks: Option<bool>,
}

impl IdentityRow {
    fn read(self) -> (PlayerId, Identity) {
        let identity = Identity {
            name: self.name.map(Into::into),
            roster: typed(self.entered_in),
            hidden_in: typed(self.hidden_in),
            has_blocks: self.has_blocks.is_some(),
            takes_challenges: self.takes_challenges,
        };
        (typed(self.id), identity)
    }
}

/// Of those who exist, with their names as they are stored.
pub async fn identities(db: &Database, players: &[PlayerId]) -> Result<Vec<(PlayerId, Identity)>> {
    let query = sqlx::query_as!(
        IdentityRow,
        "SELECT id, name, entered_in, hidden_in, takes_challenges, is_banned,
             (SELECT true FROM blocks WHERE player_id = id LIMIT 1) AS has_blocks
         FROM players WHERE id = ANY($1)",
        &players.sql(),
    );
    query.map(IdentityRow::read).fetch_all(&db.pool).with_deadline().await
}

pub async fn created_at(db: &Database, player: PlayerId) -> Result<Time> {
    let query = query_scalar!("SELECT created_at FROM players WHERE id = $1", player.sql());
    query.fetch_one(&db.pool).with_deadline().await.map(typed)
}

pub async fn account(db: &Database, player: PlayerId) -> Result<Account> {
    let query = sqlx::query_as!(
        Account,
        r#"SELECT takes_challenges AS challenges, entered_in IS NOT NULL AS "is_on_roster!",
               EXISTS (SELECT FROM sign_in_codes WHERE player_id = id AND kind = 'recovery') AS "has_recovery_code!"
           FROM players WHERE id = $1"#,
        player.sql(),
    );
    query.fetch_one(&db.pool).with_deadline().await
}

/// A player as the operator is shown them.
pub struct Listed {
    pub id: PlayerId,
    pub name: String,
    pub roster: Option<TournamentId>,
    pub is_banned: bool,
    pub created_at: Time,
}

/// Those who can sign in, oldest first.
pub async fn list(db: &Database, after: Option<PlayerId>, most: usize) -> Result<Vec<Listed>> {
    let query = query! {
        r#"SELECT id, name AS "name!", entered_in, is_banned, created_at FROM players
           WHERE id > $1 AND name IS NOT NULL AND NOT guest ORDER BY id LIMIT $2"#,
        after.sql().unwrap_or_default(), most as i64,
    };
    let query = query.map(|row| Listed {
        id: typed(row.id),
        name: row.name,
        roster: typed(row.entered_in),
        is_banned: row.is_banned,
        created_at: typed(row.created_at),
    });
    query.fetch_all(&db.pool).with_deadline().await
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

/// Refused for a player whose name came from a roster.
pub async fn rename_self(db: &Database, player: PlayerId, name: &str) -> Result<PlayerChange> {
    let (mut transaction, _) = begin_signed_in(db, player).await?;
    let query = query_scalar!("SELECT entered_in FROM players WHERE id = $1", player.sql());
    let is_on_roster = query.fetch_one(&mut *transaction).with_deadline().await?.is_some();
    refuse_if(is_on_roster, Refusal::NameOnRoster)?;
    set_name(&mut transaction, player, name).await?;
    commit_change(transaction, &[player]).await
}

pub async fn rename(db: &Database, player: PlayerId, name: &str) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    set_name(&mut transaction, player, name).await?;
    commit_change(transaction, &[player]).await
}

pub async fn set_challenges(db: &Database, player: PlayerId, are_on: bool) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    let query =
        query!("UPDATE players SET takes_challenges = $2 WHERE id = $1", player.sql(), are_on);
    query.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, &[player]).await
}

/// Their tokens stay, and work again once the ban is lifted. Their webhooks go.
pub async fn set_banned(db: &Database, player: PlayerId, is_banned: bool) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    let query = query! {
        "WITH hooks AS (DELETE FROM webhooks WHERE owner = $1 AND $2)
         UPDATE players SET is_banned = $2 WHERE id = $1",
        player.sql(), is_banned,
    };
    query.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, &[player]).await
}

/// Changes nothing, but has every node look again at what it has decided from its cache.
pub async fn touch(db: &Database, player: PlayerId) -> Result<PlayerChange> {
    commit_change(db.begin().await?, &[player]).await
}

async fn set_name(transaction: &mut PgConnection, player: PlayerId, name: &str) -> Result<()> {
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
