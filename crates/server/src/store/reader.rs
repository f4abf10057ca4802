//! Reads events, for many matches in one query. Most reads only confirm that a cached match is
//! up to date.

use sqlx::postgres::PgRow;
use sqlx::{PgPool, Row};
use uuid::Uuid;

use crate::db::{Batched, Lane, Promptly};
use crate::ids::MatchId;
use crate::matches::{Entry, Receipt};
use crate::problem::{Problem, Result};

/// Events per match per query, so that a long log does not hold up the other matches.
const PAGE: usize = 1_000;

pub struct Reader(Batched<(MatchId, i32)>);

impl Reader {
    pub fn start(lane: Lane) -> Self {
        Self(Batched::start(lane, |wanted| {
            let (ids, afters): (Vec<_>, Vec<_>) = wanted.iter().copied().unzip();
            let query = sqlx::query("SELECT * FROM read_events($1, $2, $3)");
            query.bind(ids).bind(afters).bind(PAGE as i32)
        }))
    }

    pub async fn read(&self, id: MatchId, after: u32) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        loop {
            let rows = self.0.rows((id, after as i32 + entries.len() as i32)).await?;
            for row in &rows {
                entries.push(entry(row)?);
            }
            if rows.len() < PAGE {
                return Ok(entries);
            }
        }
    }
}

fn entry(row: &PgRow) -> Result<Entry> {
    let key: Option<Uuid> = row.try_get("request_key")?;
    let fingerprint: Option<i64> = row.try_get("request_fingerprint")?;
    Ok(Entry {
        version: row.try_get::<i32, _>("version")? as u32,
        at: row.try_get("at")?,
        event: serde_json::from_str(row.try_get("body")?).map_err(Problem::internal)?,
        receipt: key.zip(fingerprint).map(|(key, fingerprint)| Receipt { key, fingerprint }),
    })
}

/// Those of the matches that have events after the version given.
pub async fn behind(pool: &PgPool, known: &[(MatchId, u32)]) -> Result<Vec<MatchId>> {
    let (ids, versions): (Vec<_>, Vec<_>) =
        known.iter().map(|&(id, version)| (id, version as i32)).unzip();
    let query =
        sqlx::query_scalar("SELECT asked FROM read_events($1, $2, 1)").bind(&ids).bind(versions);
    let asked: Vec<i64> = query.fetch_all(pool).promptly().await?;
    Ok(asked.into_iter().map(|asked| ids[asked as usize - 1]).collect())
}
