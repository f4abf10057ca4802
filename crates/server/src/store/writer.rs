//! Group commit: whatever arrives while one commit is under way goes into the next.

use std::time::Instant;

use sqlx::Row;
use tokio::sync::{mpsc, oneshot};
use uuid::Uuid;

use super::Writes;
use super::crowd::{Crowd, LONGEST_WAIT};
use super::insertion::{Basis, EventRow, Insertion};
use super::stalls::{LONGEST_COMMIT, Stalls};
use crate::db::{Lane, is_conflict, is_refusal};
use crate::ids::MatchId;
use crate::matches::Entry;
use crate::problem::{Problem, Result};
use crate::telemetry::METRICS;
use crate::time::Time;

const LARGEST_BATCH: usize = 1_024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Appended {
    Stored,
    /// Another writer took the version, or something unique among the writes, or the log has gone back.
    Conflict,
}

struct Append {
    id: MatchId,
    basis: Option<Basis>,
    rows: Vec<EventRow>,
    writes: Writes,
    queued: Instant,
    done: oneshot::Sender<Result<Appended>>,
}

pub struct Writer(mpsc::UnboundedSender<Append>);

impl Writer {
    pub fn start(lane: Lane, stalls: Stalls) -> Self {
        let (appends, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(lane, queue, stalls));
        Self(appends)
    }

    pub fn append<'a>(
        &self,
        id: MatchId,
        basis: Option<Basis>,
        entries: impl IntoIterator<Item = &'a Entry>,
        writes: Writes,
    ) -> impl Future<Output = Result<Appended>> {
        let rows = entries.into_iter().map(EventRow::of).collect();
        let (done, answer) = oneshot::channel();
        // If the task has gone, the closed `answer` says so.
        let _ = self.0.send(Append { id, basis, rows, writes, queued: Instant::now(), done });
        async { answer.await.map_err(Problem::internal)? }
    }
}

async fn serve(mut lane: Lane, mut queue: mpsc::UnboundedReceiver<Append>, stalls: Stalls) {
    let (mut batch, mut crowd) = (Vec::new(), Crowd::new(Instant::now()));
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let quorum = crowd.quorum(Instant::now()).min(LARGEST_BATCH);
        gather(&mut queue, &mut batch, quorum).await;
        crowd.note(batch.iter().map(|append| append.id));
        stalls.begin_commit(batch[0].queued);
        // Nodes that lock keys in the same order cannot deadlock on them.
        batch.sort_by_key(|append| append.id);
        let mut parts = vec![std::mem::take(&mut batch)];
        let committed = commit(&mut lane, &mut parts).await;
        stalls.end_commit(committed.is_err());
        if let Err(error) = committed {
            // Those who came meanwhile would only wait as long again for the same answer.
            let waiting = std::iter::from_fn(|| queue.try_recv().ok());
            answer(parts.into_iter().flatten().chain(waiting), &Err(error.into()));
        }
    }
}

/// Adds to the batch until it is large enough, or its oldest append has waited long enough.
async fn gather(queue: &mut mpsc::UnboundedReceiver<Append>, batch: &mut Vec<Append>, size: usize) {
    let deadline = batch[0].queued + LONGEST_WAIT;
    let filled = async {
        while batch.len() < size && queue.recv_many(batch, LARGEST_BATCH - batch.len()).await > 0 {}
    };
    let _goes_as_it_is = tokio::time::timeout_at(deadline.into(), filled).await;
}

/// Settles every append in `parts`, or leaves there those whose outcome is unknown.
async fn commit(lane: &mut Lane, parts: &mut Vec<Vec<Append>>) -> sqlx::Result<()> {
    let interruptions = lane.interruptions();
    while let Some(part) = parts.last_mut() {
        let error = match insert(lane, part).await {
            Ok(()) => {
                answer(parts.pop().into_iter().flatten(), &Ok(Appended::Stored));
                continue;
            }
            Err(error) if is_refusal(&error) => error,
            Err(error) => return Err(error),
        };
        let size = part.len();
        let may_be_ours = lane.interruptions() > interruptions;
        settle_taken(lane, part, may_be_ours).await?;
        // If no version was taken the cause lies in some append's writes, and halving finds it.
        match part.len() {
            1 if size == 1 => {
                let outcome =
                    if is_conflict(&error) { Ok(Appended::Conflict) } else { Err(error.into()) };
                answer(part.pop(), &outcome);
            }
            left if left == size => {
                let half = part.split_off(size / 2);
                parts.push(half);
            }
            _ => {}
        }
        parts.retain(|part| !part.is_empty());
    }
    Ok(())
}

/// Answers and removes the appends whose first version is already in the log. When a connection
/// broke during a commit, the insert was repeated, so an identical row there is this node's own.
async fn settle_taken(
    lane: &mut Lane,
    part: &mut Vec<Append>,
    may_be_ours: bool,
) -> sqlx::Result<()> {
    let (ids, afters): (Vec<_>, Vec<_>) =
        part.iter().map(|append| (append.id, append.rows[0].version - 1)).unzip();
    let query = || {
        sqlx::query("SELECT * FROM read_events($1, $2, 1) ORDER BY asked DESC")
            .bind(&ids)
            .bind(&afters)
    };
    let taken = lane.fetch(query).await?;
    if may_be_ours && !taken.is_empty() {
        lane.await_durability().await?;
    }
    for stored in taken {
        let append = part.remove(stored.try_get::<i64, _>("asked")? as usize - 1);
        let ours = &append.rows[0];
        let stored: (Time, &str, Option<Uuid>) =
            (stored.get("at"), stored.get("body"), stored.get("request_key"));
        let is_ours = may_be_ours && stored == (ours.at, &ours.body, ours.key);
        answer([append], &Ok(if is_ours { Appended::Stored } else { Appended::Conflict }));
    }
    Ok(())
}

/// Safe to repeat, since the log's key refuses a second copy.
async fn insert(lane: &mut Lane, part: &[Append]) -> sqlx::Result<()> {
    let rows = part.iter().flat_map(|append| append.rows.iter().map(|row| (append.id, row)));
    let writes = Writes::combine(part.iter().map(|append| &append.writes));
    let insertion = Insertion::new(rows, part.iter().filter_map(|append| append.basis), writes);
    let started = Instant::now();
    lane.fetch(|| insertion.query()).await?;
    // PostgreSQL also reports success when someone cancels the wait for a standby.
    if started.elapsed() > LONGEST_COMMIT {
        lane.await_durability().await?;
    }
    METRICS.commit_seconds.record(started.elapsed());
    METRICS.commit_events.record(insertion.events() as f64);
    Ok(())
}

fn answer(appends: impl IntoIterator<Item = Append>, outcome: &Result<Appended>) {
    for append in appends {
        let _ = append.done.send(outcome.clone());
    }
}
