//! The facts by which the model's `access` decides: keys, and who belongs to which event.

use std::collections::{HashMap, HashSet};

use model::access::{AccessKey, Gate, Purpose};
use model::matches::Visibility;
use uuid::Uuid;

use crate::prelude::*;

/// Of the events that exist, with their members among these players.
pub async fn gates(
    db: &Database,
    events: &[TournamentId],
    players: &[PlayerId],
) -> Result<HashMap<TournamentId, Gate>> {
    let query = query! {
        r#"WITH members AS MATERIALIZED (SELECT * FROM event_members WHERE player_id = ANY($2))
           SELECT id, listed, private, full_names,
               (SELECT key FROM access_keys WHERE subject = id AND purpose = 'watch') AS watch_key,
               (SELECT key FROM access_keys WHERE subject = id AND purpose = 'sign_up') AS sign_up_key,
               ARRAY(SELECT player_id FROM members WHERE event_id = id AND organises) AS "organisers!",
               ARRAY(SELECT player_id FROM members WHERE event_id = id AND NOT organises) AS "entrants!"
           FROM tournaments WHERE id = ANY($1)"#,
        &events.sql(), &players.sql(),
    };
    let gates = query.fetch_all(&db.pool).with_deadline().await?.into_iter().map(|row| {
        let gate = Gate {
            visibility: match (row.private, row.listed) {
                (true, _) => Visibility::Private,
                (false, true) => Visibility::Public,
                (false, false) => Visibility::Unlisted,
            },
            full_names: row.full_names,
            watch_key: row.watch_key.map(AccessKey),
            sign_up_key: row.sign_up_key.map(AccessKey),
            organisers: row.organisers.into_iter().map(typed).collect(),
            entrants: row.entrants.into_iter().map(typed).collect(),
        };
        (typed(row.id), gate)
    });
    Ok(gates.collect())
}

/// The events that each of the players runs, has entered or is on the roster of, and is not barred from.
pub async fn events_of(
    db: &Database,
    players: &[PlayerId],
) -> Result<HashMap<PlayerId, HashSet<TournamentId>>> {
    let query = query! {
        r#"SELECT player_id AS "player!", event_id AS "event!" FROM circles WHERE player_id = ANY($1)"#,
        &players.sql(),
    };
    let mut events = HashMap::<_, HashSet<_>>::new();
    for row in query.fetch_all(&db.pool).with_deadline().await? {
        events.entry(typed(row.player)).or_default().insert(typed(row.event));
    }
    Ok(events)
}

/// Of those of the events or matches that have one.
pub async fn keys(
    db: &Database,
    subjects: &[Uuid],
    purpose: Purpose,
) -> Result<Vec<(Uuid, AccessKey)>> {
    let query = query! {
        "SELECT subject, key FROM access_keys WHERE subject = ANY($1) AND purpose = $2",
        subjects, purpose.sql(),
    };
    query.map(|row| (row.subject, AccessKey(row.key))).fetch_all(&db.pool).with_deadline().await
}

/// With no `key`, withdraws the one that there is.
pub async fn set_key(
    db: &Database,
    subject: Uuid,
    purpose: Purpose,
    key: Option<AccessKey>,
) -> Result<()> {
    let query = match key {
        Some(key) => query! {
            "INSERT INTO access_keys VALUES ($1, $2, $3)
             ON CONFLICT (subject, purpose) DO UPDATE SET key = excluded.key",
            subject, purpose.sql(), key.0,
        },
        None => query! {
            "DELETE FROM access_keys WHERE subject = $1 AND purpose = $2",
            subject, purpose.sql(),
        },
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}
