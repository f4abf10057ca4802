//! Group commit: whatever arrives while one commit is under way goes into the next.

use std::time::Instant;

use metrics::Histogram;
use model::effects::Effects;
use model::matches::Entry;
use tokio::sync::{mpsc, oneshot};

use super::batch_size::{ActiveMatches, LONGEST_WAIT};
use super::insertion::{Basis, EventRow, Insertion};
use super::stalls::{LONGEST_COMMIT, Stalls};
use crate::database::{DedicatedConnection, is_lost_race, is_refusal, report};
use crate::prelude::*;

const LARGEST_BATCH: usize = 1_024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Appended {
    Stored,
    /// Another writer took the version, or something unique among the effects, or the log has gone back.
    Conflict,
}

struct Append {
    id: MatchId,
    basis: Option<Basis>,
    rows: Vec<EventRow>,
    effects: Effects,
    queued: Instant,
    done: oneshot::Sender<Result<Appended>>,
}

#[derive(Clone)]
pub struct CommitMetrics {
    pub seconds: Histogram,
    pub events: Histogram,
}

pub struct Writer(mpsc::UnboundedSender<Append>);

impl Writer {
    pub fn start(connection: DedicatedConnection, stalls: Stalls, metrics: CommitMetrics) -> Self {
        let (appends, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(connection, queue, stalls, metrics));
        Self(appends)
    }

    pub fn append<'a>(
        &self,
        id: MatchId,
        basis: Option<Basis>,
        entries: impl IntoIterator<Item = &'a Entry>,
        effects: Effects,
    ) -> impl Future<Output = Result<Appended>> {
        let rows = entries.into_iter().map(EventRow::of).collect();
        let (done, answer) = oneshot::channel();
        // If the task has gone, the closed `answer` says so.
        let _ = self.0.send(Append { id, basis, rows, effects, queued: Instant::now(), done });
        async { answer.await.map_err(Problem::internal)? }
    }
}

async fn serve(
    mut connection: DedicatedConnection,
    mut queue: mpsc::UnboundedReceiver<Append>,
    stalls: Stalls,
    metrics: CommitMetrics,
) {
    let (mut batch, mut active) = (Vec::new(), ActiveMatches::new(Instant::now()));
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let size = active.batch_size(Instant::now()).min(LARGEST_BATCH);
        gather(&mut queue, &mut batch, size).await;
        active.note(batch.iter().map(|append| append.id));
        stalls.begin_commit(batch[0].queued);
        // Nodes that lock keys in the same order cannot deadlock on them.
        batch.sort_by_key(|append| append.id);
        let mut parts = vec![std::mem::take(&mut batch)];
        let committed = commit(&mut connection, &mut parts, &metrics).await;
        stalls.end_commit(committed.is_err());
        if let Err(error) = committed {
            // Those who came meanwhile would only wait as long again for the same answer.
            let waiting = std::iter::from_fn(|| queue.try_recv().ok());
            answer(parts.into_iter().flatten().chain(waiting), &Err(report(error)));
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

/// Answers every append in `parts`, or leaves there those whose outcome is unknown.
async fn commit(
    connection: &mut DedicatedConnection,
    parts: &mut Vec<Vec<Append>>,
    metrics: &CommitMetrics,
) -> sqlx::Result<()> {
    let interruptions = connection.interruptions();
    while let Some(part) = parts.last_mut() {
        let error = match insert(connection, part, metrics).await {
            Ok(()) => {
                answer(parts.pop().into_iter().flatten(), &Ok(Appended::Stored));
                continue;
            }
            Err(error) if is_refusal(&error) => error,
            Err(error) => return Err(error),
        };
        let size = part.len();
        let may_be_ours = connection.interruptions() > interruptions;
        answer_taken(connection, part, may_be_ours).await?;
        // If no version was taken the cause lies in some append's effects, and halving finds it.
        match part.len() {
            1 if size == 1 => {
                let outcome =
                    if is_lost_race(&error) { Ok(Appended::Conflict) } else { Err(report(error)) };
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
async fn answer_taken(
    connection: &mut DedicatedConnection,
    part: &mut Vec<Append>,
    may_be_ours: bool,
) -> sqlx::Result<()> {
    let (ids, afters): (Vec<_>, Vec<_>) =
        part.iter().map(|append| (append.id.sql(), append.rows[0].version - 1)).unzip();
    let query = || {
        query!(
            r#"SELECT asked AS "asked!", at AS "at!", body AS "body!", request_key
               FROM read_events($1, $2, 1) ORDER BY asked DESC"#,
            &ids,
            &afters,
        )
    };
    let taken = connection.fetch(query).await?;
    if may_be_ours && !taken.is_empty() {
        connection.await_durability().await?;
    }
    for stored in taken {
        let append = part.remove(stored.asked as usize - 1);
        let ours = &append.rows[0];
        let stored = (typed(stored.at), &stored.body, stored.request_key);
        let is_ours = may_be_ours && stored == (ours.at, &ours.body, ours.key);
        answer([append], &Ok(if is_ours { Appended::Stored } else { Appended::Conflict }));
    }
    Ok(())
}

/// Safe to repeat, since the log's key refuses a second copy.
async fn insert(
    connection: &mut DedicatedConnection,
    part: &[Append],
    metrics: &CommitMetrics,
) -> sqlx::Result<()> {
    let (mut insertion, mut effects) = (Insertion::default(), Effects::default());
    for append in part {
        append.rows.iter().for_each(|row| insertion.add_event(append.id, row));
        append.basis.into_iter().for_each(|basis| insertion.add_basis(basis));
        effects.append(&mut append.effects.clone());
    }
    insertion.add_turns(&effects.turns);
    insertion.effects = to_text(&effects);
    let started = Instant::now();
    connection.fetch(|| insertion.statement()).await?;
    // PostgreSQL also reports success when someone cancels the wait for a standby.
    if started.elapsed() > LONGEST_COMMIT {
        connection.await_durability().await?;
    }
    metrics.seconds.record(started.elapsed());
    metrics.events.record(part.iter().map(|append| append.rows.len()).sum::<usize>() as f64);
    Ok(())
}

fn answer(appends: impl IntoIterator<Item = Append>, outcome: &Result<Appended>) {
    for append in appends {
        let _ = append.done.send(outcome.clone());
    }
}
