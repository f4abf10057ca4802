//! The invitations to tournaments that wait for an answer. The tournaments' logs have them all.

use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct Waiting {
    pub player: PlayerId,
    pub event: TournamentId,
    pub by: PlayerId,
}

/// Up to `most` for each player, to the newest events first, and none to those that are over.
pub async fn waiting_for(db: &Database, players: &[PlayerId], most: usize) -> Result<Vec<Waiting>> {
    let query = query! {
        "SELECT player_id, event_id, invited_by FROM unnest($1::uuid[]) asked (id), LATERAL (
             SELECT * FROM invitations
             WHERE player_id = asked.id AND (SELECT status FROM tournaments t WHERE t.id = event_id) <> 'finished'
             ORDER BY event_id DESC LIMIT $2
         ) theirs ORDER BY event_id DESC",
        &players.sql(), most as i64,
    };
    let query = query.map(|row| Waiting {
        player: typed(row.player_id),
        event: typed(row.event_id),
        by: typed(row.invited_by),
    });
    query.fetch_all(&db.pool).with_deadline().await
}

/// The events to which the player is invited, by one organiser or by any.
pub async fn events_of(
    db: &Database,
    player: PlayerId,
    by: Option<PlayerId>,
) -> Result<Vec<TournamentId>> {
    let query = query_scalar! {
        "SELECT event_id FROM invitations WHERE player_id = $1 AND invited_by = coalesce($2, invited_by)",
        player.sql(), by.sql(),
    };
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}
