//! The players whom organisers have entered.

use super::{PlayerChange, commit_change};
use crate::prelude::*;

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

/// Moves each pupil who has entered another event of one of the same organisers to that one's roster. A
/// stranger's event must not come by her name, or the right to sign in as her.
pub async fn hand_on(db: &Database, event: TournamentId) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    let query = query_scalar! {
        "UPDATE players SET entered_in = other.event_id
         FROM (SELECT DISTINCT ON (player_id) player_id, event_id
               FROM players JOIN event_members ON player_id = id
               WHERE entered_in = $1 AND name IS NOT NULL AND event_id <> $1 AND NOT organises AND event_id IN (
                   SELECT theirs.tournament_id FROM tournament_members ours JOIN tournament_members theirs USING (player_id)
                   WHERE ours.tournament_id = $1 AND ours.organises AND theirs.organises)
               ORDER BY player_id, event_id) other
         WHERE id = other.player_id RETURNING id",
        event.sql(),
    };
    let moved: Vec<PlayerId> = typed(query.fetch_all(&mut *transaction).with_deadline().await?);
    commit_change(transaction, &moved).await
}

/// The pupils whom no other event has, erased or not: from this one's roster, or from one that was deleted.
pub async fn only_in(db: &Database, event: TournamentId) -> Result<Vec<PlayerId>> {
    let query = query_scalar! {
        r#"SELECT id AS "id!" FROM (
               SELECT id FROM players WHERE entered_in = $1
               UNION SELECT p.id FROM tournament_members JOIN players p ON p.id = player_id
               WHERE tournament_id = ANY($1 || ARRAY(SELECT id FROM tournaments WHERE parent_id = $1))
                 AND entered_in IS NOT NULL AND NOT EXISTS (SELECT FROM tournaments WHERE id = entered_in)
           ) pupils WHERE NOT EXISTS (
               SELECT FROM event_members WHERE player_id = pupils.id AND event_id <> $1 AND NOT organises)"#,
        event.sql(),
    };
    query.fetch_all(&db.pool).with_deadline().await.map(typed)
}

pub async fn set_hidden(
    db: &Database,
    event: TournamentId,
    player: PlayerId,
    is_hidden: bool,
) -> Result<PlayerChange> {
    let mut transaction = db.begin().await?;
    let query = query! {
        "UPDATE players SET hidden_in = array_remove(hidden_in, $1) || ARRAY(SELECT $1::uuid WHERE $3) WHERE id = $2",
        event.sql(), player.sql(), is_hidden,
    };
    query.execute(&mut *transaction).with_deadline().await?;
    commit_change(transaction, &[player]).await
}
