//! Reads events, for many matches in one query. Most reads only confirm that a cached match is
//! up to date.

use sqlx::postgres::PgRow;
use sqlx::{PgPool, Row};
use uuid::Uuid;

use super::Tip;
use crate::db::{Batched, Lane, Promptly};
use crate::ids::MatchId;
use crate::matches::{Entry, Receipt};
use crate::problem::{Problem, Result};
use crate::time::Time;

/// Events per match per query, so that a long log does not hold up the other matches.
const PAGE: usize = 1_000;

pub struct Reader(Batched<(MatchId, i32)>);

impl Reader {
    pub fn start(lane: Lane) -> Self {
        Self(Batched::start(lane, |wanted| {
            let (ids, versions): (Vec<_>, Vec<_>) = wanted.iter().copied().unzip();
            let query = sqlx::query("SELECT * FROM read_events_from($1, $2, $3)");
            query.bind(ids).bind(versions).bind(PAGE as i32)
        }))
    }

    /// The entries after the one held, or all of them. `None` if the log no longer has that one.
    pub async fn read(&self, id: MatchId, mut held: Option<Tip>) -> Result<Option<Vec<Entry>>> {
        let mut entries = Vec::new();
        loop {
            let page = self.0.rows((id, held.map_or(0, |tip| tip.version as i32))).await?;
            let mut rows = page.iter();
            if held.is_some() && rows.next().map(tip).transpose()? != held {
                return Ok(None);
            }
            for row in rows {
                entries.push(entry(row)?);
            }
            if page.len() < PAGE {
                return Ok(Some(entries));
            }
            held = Some(tip(&page[PAGE - 1])?);
        }
    }
}

fn tip(row: &PgRow) -> Result<Tip> {
    Ok(Tip { version: row.try_get::<i32, _>("version")? as u32, at: row.try_get("at")? })
}

fn entry(row: &PgRow) -> Result<Entry> {
    let Tip { version, at } = tip(row)?;
    let key: Option<Uuid> = row.try_get("request_key")?;
    let fingerprint: Option<i64> = row.try_get("request_fingerprint")?;
    Ok(Entry {
        version,
        at,
        event: serde_json::from_str(row.try_get("body")?).map_err(Problem::internal)?,
        receipt: key.zip(fingerprint).map(|(key, fingerprint)| Receipt { key, fingerprint }),
    })
}

/// Those of the matches whose logs do not end with the event given.
pub async fn behind(pool: &PgPool, known: &[(MatchId, Tip)]) -> Result<Vec<MatchId>> {
    let (ids, versions): (Vec<_>, Vec<_>) =
        known.iter().map(|&(id, tip)| (id, tip.version as i32)).unzip();
    let sql = "SELECT asked, max(version), max(at) FROM read_events_from($1, $2, 2) GROUP BY asked";
    let ends: Vec<(i64, i32, Time)> =
        sqlx::query_as(sql).bind(ids).bind(versions).fetch_all(pool).promptly().await?;
    let mut stored = vec![None; known.len()];
    for (asked, version, at) in ends {
        stored[asked as usize - 1] = Some(Tip { version: version as u32, at });
    }
    let differing = known.iter().zip(stored).filter(|((_, held), stored)| Some(*held) != *stored);
    Ok(differing.map(|((id, _), _)| *id).collect())
}
