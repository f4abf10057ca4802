//! Erasing players.

use sqlx::{PgExecutor, PgTransaction};

use super::{PlayerChange, commit_change};
use crate::prelude::*;

/// Refuses a player without whom an event would have nobody to run or delete it.
pub async fn check_erasable(db: &Database, player: PlayerId) -> Result<()> {
    refuse_sole_organiser(&db.pool, player).await
}

async fn refuse_sole_organiser(connection: impl PgExecutor<'_>, player: PlayerId) -> Result<()> {
    let query = query_scalar!(
        r#"SELECT count(*) AS "count!" FROM sole_organisers WHERE player_id = $1"#,
        player.sql()
    );
    let count = query.fetch_one(connection).with_deadline().await?;
    refuse_if(count > 0, Refusal::SoleOrganiser { count })
}

/// Checks that again, taking turns so that an event's last two organisers cannot both go.
pub async fn erase_if_erasable(db: &Database, player: PlayerId) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    let turn =
        query!("SELECT FROM pg_advisory_xact_lock('sole_organisers'::regclass::oid::bigint)");
    turn.execute(&mut *transaction).with_deadline().await?;
    refuse_sole_organiser(&mut *transaction, player).await?;
    erase_in(transaction, &[player]).await
}

pub async fn erase(db: &Database, players: &[PlayerId]) -> Result<PlayerChange> {
    erase_in(db.begin().await?, players).await
}

/// Removes their names, their puzzles and every way to sign in. The ids stay, so the matches that they are in stay whole.
async fn erase_in(
    mut transaction: PgTransaction<'_>,
    players: &[PlayerId],
) -> Result<PlayerChange> {
    // First, which waits for any sign-in that is under way.
    let names = query!(
        "UPDATE players SET name = NULL, hidden_in = '{}' WHERE id = ANY($1)",
        &players.sql()
    );
    names.execute(&mut *transaction).with_deadline().await?;
    let rest = query!(
        "WITH codes AS (DELETE FROM sign_in_codes WHERE player_id = ANY($1)),
              hooks AS (DELETE FROM webhooks WHERE owner = ANY($1)),
              blocked AS (DELETE FROM blocks WHERE player_id = ANY($1)),
              puzzles AS (DELETE FROM puzzle_tries WHERE player_id = ANY($1))
         DELETE FROM tokens WHERE player_id = ANY($1)",
        &players.sql(),
    );
    rest.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, players).await
}
