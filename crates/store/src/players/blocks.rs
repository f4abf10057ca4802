//! Who has blocked whom.

use std::collections::HashSet;

use super::{PlayerChange, begin_for, commit_change};
use crate::prelude::*;

const MOST_BLOCKS: i64 = 1_000;

pub async fn add(db: &Database, player: PlayerId, blocked: PlayerId) -> Result<PlayerChange> {
    let mut transaction = begin_for(db, player).await?;
    let others = query_scalar! {
        r#"WITH added AS (INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING)
           SELECT count(*) AS "others!" FROM blocks WHERE player_id = $1 AND blocked_id <> $2"#,
        player.sql(), blocked.sql(),
    };
    let is_full = others.fetch_one(&mut *transaction).with_deadline().await? >= MOST_BLOCKS;
    refuse_if(is_full, Refusal::TooManyBlocks { most: MOST_BLOCKS })?;
    commit_change(transaction, &[player]).await
}

pub async fn remove(db: &Database, player: PlayerId, blocked: PlayerId) -> Result<()> {
    let query = query! {
        "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2",
        player.sql(), blocked.sql(),
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}

pub async fn by(db: &Database, player: PlayerId) -> Result<Vec<PlayerId>> {
    let query = query_scalar!(
        "SELECT blocked_id FROM blocks WHERE player_id = $1 ORDER BY 1",
        player.sql()
    );
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

pub async fn among(db: &Database, players: &[PlayerId]) -> Result<HashSet<(PlayerId, PlayerId)>> {
    let query = query!(
        "SELECT player_id, blocked_id FROM blocks WHERE player_id = ANY($1) AND blocked_id = ANY($1)",
        &players.sql()
    );
    let query = query.map(|row| (typed(row.player_id), typed(row.blocked_id)));
    Ok(query.fetch_all(&db.pool).with_deadline().await?.into_iter().collect())
}
