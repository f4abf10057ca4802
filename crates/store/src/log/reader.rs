//! Reads events, for many matches in one query. Most reads only confirm that a cached match is
//! up to date.

use model::matches::{Entry, Match, Receipt};
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use uuid::Uuid;

use crate::database::Statement;
use crate::prelude::*;

/// The last event of a match as someone holds it. After a restore the log can reach the same version
/// with other events, but not at the same time.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tip {
    pub version: u32,
    pub at: Time,
}

impl Tip {
    pub fn of(state: &Match) -> Self {
        Self { version: state.version, at: state.updated_at }
    }
}

/// An event in a log, not yet parsed.
pub struct StoredEvent {
    pub(super) tip: Tip,
    /// Left out of an event that the reader does not need to apply.
    pub(super) body: Option<String>,
    pub(super) receipt: Option<Receipt>,
    pub(super) rules_digest: Option<Uuid>,
    pub(super) checkpoint: Option<String>,
}

impl StoredEvent {
    pub fn parse_all(rows: &[Self]) -> Result<Vec<Entry>> {
        let parse = |row: &Self| {
            let entry = Entry::new(row.tip.version, row.tip.at, row.parse_body()?);
            Ok(Entry { receipt: row.receipt, ..entry })
        };
        rows.iter().map(parse).collect()
    }

    pub(super) fn parse_body<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(self.body.as_deref().unwrap_or_default()).map_err(Problem::internal)
    }

    pub(super) fn bytes(&self) -> usize {
        self.body.iter().chain(&self.checkpoint).map(String::len).sum()
    }
}

/// For each match, the event at the version held and up to `most` after it. Each comes with the
/// place of its match, counted from 1.
pub(super) fn pages(
    held: &[(MatchId, u32)],
    most: usize,
) -> Statement<impl FnMut(PgRow) -> sqlx::Result<(i64, StoredEvent)> + Send + use<>> {
    let (ids, versions): (Vec<_>, Vec<_>) =
        held.iter().map(|&(id, held)| (id.sql(), held as i32)).unzip();
    let query = query! {
        r#"SELECT asked AS "asked!", version AS "version!", at AS "at!", body, request_key, request_fingerprint
           FROM read_events_from($1, $2, $3)"#,
        &ids, &versions, most as i32 + 1,
    };
    query.map(|row| {
        let event = StoredEvent {
            tip: Tip { version: row.version as u32, at: typed(row.at) },
            body: row.body,
            receipt: Receipt::stored(row.request_key, row.request_fingerprint),
            rules_digest: None,
            checkpoint: None,
        };
        (row.asked, event)
    })
}

/// For each match and key, the event that the request with that key caused, if any.
pub(super) fn receipts(
    keys: &[(MatchId, Uuid)],
) -> Statement<impl FnMut(PgRow) -> sqlx::Result<(i64, StoredEvent)> + Send + use<>> {
    let (ids, keys): (Vec<_>, Vec<_>) = keys.iter().map(|&(id, key)| (id.sql(), key)).unzip();
    let query = query! {
        r#"SELECT asked AS "asked!", version AS "version!", at AS "at!", key, request_fingerprint
           FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY w (id, key, asked), find_receipt(id, key)"#,
        &ids, &keys,
    };
    query.map(|row| {
        let tip = Tip { version: row.version as u32, at: typed(row.at) };
        let receipt = Receipt::stored(row.key, row.request_fingerprint);
        (row.asked, StoredEvent { tip, body: None, receipt, rules_digest: None, checkpoint: None })
    })
}

pub(super) async fn behind(db: &Database, known: &[(MatchId, Tip)]) -> Result<Vec<MatchId>> {
    let (ids, versions): (Vec<_>, Vec<_>) =
        known.iter().map(|&(id, tip)| (id.sql(), tip.version as i32)).unzip();
    let ends = query! {
        r#"SELECT asked AS "asked!", max(version) AS "version!", max(at) AS "at!"
           FROM read_events_from($1, $2, 2) GROUP BY asked"#,
        &ids, &versions,
    };
    let mut stored = vec![None; known.len()];
    for end in ends.fetch_all(&db.pool).with_deadline().await? {
        stored[end.asked as usize - 1] =
            Some(Tip { version: end.version as u32, at: typed(end.at) });
    }
    let differing = known.iter().zip(stored).filter(|((_, held), stored)| Some(*held) != *stored);
    Ok(differing.map(|((id, _), _)| *id).collect())
}
