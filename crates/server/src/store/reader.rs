//! Reads events, for many matches in one query. Most reads only confirm that a cached match is
//! up to date.

use sqlx::postgres::PgRow;
use sqlx::{PgPool, Row};
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use crate::db::{Lane, Promptly};
use crate::ids::MatchId;
use crate::matches::{Entry, Receipt};
use crate::problem::{Problem, Result};

/// Events per match per query, so that a long log does not hold up the other matches.
const PAGE: usize = 1_000;
const LARGEST_BATCH: usize = 256;

struct Request {
    id: MatchId,
    after: u32,
    rows: oneshot::Sender<Result<Vec<PgRow>>>,
}

pub struct Reader(mpsc::UnboundedSender<Request>);

impl Reader {
    pub fn start(lane: Lane) -> Self {
        let (requests, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(lane, queue));
        Self(requests)
    }

    pub async fn read(&self, id: MatchId, after: u32) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        loop {
            let (rows, answer) = oneshot::channel();
            // If the task has gone, the closed `answer` says so.
            let _ = self.0.send(Request { id, after: after + entries.len() as u32, rows });
            let rows = answer.await.map_err(Problem::internal)??;
            for row in &rows {
                entries.push(entry(row)?);
            }
            if rows.len() < PAGE {
                return Ok(entries);
            }
        }
    }
}

async fn serve(mut lane: Lane, mut queue: mpsc::UnboundedReceiver<Request>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let (ids, afters): (Vec<_>, Vec<_>) =
            batch.iter().map(|request| (request.id, request.after as i32)).unzip();
        let query = || {
            sqlx::query("SELECT * FROM read_events($1, $2, $3)")
                .bind(&ids)
                .bind(&afters)
                .bind(PAGE as i32)
        };
        match lane.fetch(query).await.map_err(Problem::from) {
            Ok(rows) => {
                let mut pages: Vec<Vec<PgRow>> = batch.iter().map(|_| Vec::new()).collect();
                for row in rows {
                    pages[row.get::<i64, _>("asked") as usize - 1].push(row);
                }
                for (request, page) in batch.drain(..).zip(pages) {
                    let _ = request.rows.send(Ok(page));
                }
            }
            Err(problem) => {
                // Those who came meanwhile would only wait as long again for the same answer.
                for request in batch.drain(..).chain(std::iter::from_fn(|| queue.try_recv().ok())) {
                    let _ = request.rows.send(Err(problem.clone()));
                }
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
