//! Reads events, for many matches in one query. Most reads only confirm that a cached match is
//! up to date.

use model::ids::MatchId;
use model::matches::{Entry, Match, Receipt};
use model::problem::{Problem, Result};
use model::time::Time;
use sqlx::query;

use crate::columns::{ToSql, typed};
use crate::database::{Batched, Database, DedicatedConnection, Lookup, WithDeadline};

/// Events per match per query, so that a long log does not hold up the other matches.
const PAGE: usize = 1_000;

/// The last event of a match as someone holds it. After a restore the log can reach the same version
/// with other events, but not at the same time.
#[derive(Clone, Copy, PartialEq)]
pub struct Tip {
    pub version: u32,
    pub at: Time,
}

impl Tip {
    pub fn of(state: &Match) -> Self {
        Self { version: state.version, at: state.updated_at }
    }
}

/// A page of a match's events, starting with the one at the version held.
pub struct PageOf {
    id: MatchId,
    held: u32,
}

pub struct StoredEvent {
    tip: Tip,
    /// Left out of the event that is already held.
    body: Option<String>,
    receipt: Option<Receipt>,
}

impl Lookup for PageOf {
    type Row = StoredEvent;

    async fn find_all(
        pages: &[Self],
        connection: &mut DedicatedConnection,
    ) -> sqlx::Result<Vec<(i64, StoredEvent)>> {
        let (ids, versions): (Vec<_>, Vec<_>) =
            pages.iter().map(|page| (page.id.sql(), page.held as i32)).unzip();
        let query = || {
            query!(
                r#"SELECT asked AS "asked!", version AS "version!", at AS "at!", body,
                          request_key, request_fingerprint
                   FROM read_events_from($1, $2, $3)"#,
                &ids,
                &versions,
                PAGE as i32,
            )
            .map(|row| {
                let tip = Tip { version: row.version as u32, at: typed(row.at) };
                let receipt = Receipt::stored(row.request_key, row.request_fingerprint);
                (row.asked, StoredEvent { tip, body: row.body, receipt })
            })
        };
        connection.fetch(query).await
    }
}

/// The entries after the one held, or all of them. `None` if the log no longer has that one.
pub async fn read(
    pages: &Batched<PageOf>,
    id: MatchId,
    mut held: Option<Tip>,
) -> Result<Option<Vec<Entry>>> {
    let mut entries = Vec::new();
    loop {
        let page = pages.rows(PageOf { id, held: held.map_or(0, |tip| tip.version) }).await?;
        let mut rows = page.iter();
        if held.is_some() && rows.next().map(|row| row.tip) != held {
            return Ok(None);
        }
        for &StoredEvent { tip: Tip { version, at }, ref body, receipt } in rows {
            let event = serde_json::from_str(body.as_deref().unwrap_or_default());
            entries.push(Entry { version, at, event: event.map_err(Problem::internal)?, receipt });
        }
        if page.len() < PAGE {
            return Ok(Some(entries));
        }
        held = Some(page[PAGE - 1].tip);
    }
}

/// Those of the matches whose logs do not end with the event given.
pub async fn behind(db: &Database, known: &[(MatchId, Tip)]) -> Result<Vec<MatchId>> {
    let (ids, versions): (Vec<_>, Vec<_>) =
        known.iter().map(|&(id, tip)| (id.sql(), tip.version as i32)).unzip();
    let ends = query!(
        r#"SELECT asked AS "asked!", max(version) AS "version!", max(at) AS "at!"
           FROM read_events_from($1, $2, 2) GROUP BY asked"#,
        &ids,
        &versions,
    );
    let mut stored = vec![None; known.len()];
    for end in ends.fetch_all(&db.pool).with_deadline().await? {
        stored[end.asked as usize - 1] =
            Some(Tip { version: end.version as u32, at: typed(end.at) });
    }
    let differing = known.iter().zip(stored).filter(|((_, held), stored)| Some(*held) != *stored);
    Ok(differing.map(|((id, _), _)| *id).collect())
}
