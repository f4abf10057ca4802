//! Who is connected to each match, as each node last reported.

use model::ids::{MatchId, NodeId};
use model::json::to_text;
use model::presence::Presence;
use model::problem::Result;
use sqlx::query;

use crate::columns::{ToSql, typed};
use crate::database::{Database, WithDeadline};

/// With `only`, forgets those matches. Without, everything that the node has reported.
pub async fn forget(db: &Database, node: NodeId, only: Option<&[MatchId]>) -> Result<()> {
    let query = query!(
        "DELETE FROM presence WHERE node_id = $1 AND ($2 OR match_id = ANY($3))",
        node.sql(),
        only.is_none(),
        &only.unwrap_or_default().sql(),
    );
    query.execute(&db.pool).with_deadline().await.map(drop)
}

pub async fn save(db: &Database, node: NodeId, counts: &[&Presence]) -> Result<()> {
    let query = query!(
        "INSERT INTO presence
         SELECT match_id, $1, anonymous, watching, following
         FROM jsonb_populate_recordset(NULL::presence, $2::text::jsonb)
         ON CONFLICT (match_id, node_id) DO UPDATE
         SET anonymous = excluded.anonymous, watching = excluded.watching, following = excluded.following",
        node.sql(), to_text(&counts),
    );
    query.execute(&db.pool).with_deadline().await.map(drop)
}

pub async fn on_nodes(
    db: &Database,
    nodes: &[NodeId],
    matches: &[MatchId],
) -> Result<Vec<Presence>> {
    let query = query!(
        "SELECT match_id, anonymous, watching, following FROM presence
         WHERE match_id = ANY($1) AND node_id = ANY($2)",
        &matches.sql(),
        &nodes.sql(),
    );
    let query = query.map(|row| Presence {
        match_id: typed(row.match_id),
        anonymous: row.anonymous,
        watching: row.watching.into_iter().map(typed).collect(),
        following: row.following.into_iter().map(typed).collect(),
    });
    query.fetch_all(&db.pool).with_deadline().await
}
