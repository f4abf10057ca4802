//! A look-up that many can share: whoever asks while one query is under way goes into the next.

use sqlx::Row;
use sqlx::postgres::PgRow;
use tokio::sync::{mpsc, oneshot};

use super::lane::{Lane, Query};
use crate::problem::{Problem, Result};

const LARGEST_BATCH: usize = 256;

type Answer = oneshot::Sender<Result<Vec<PgRow>>>;

/// Asks for all the keys at once. Each row's `asked` is the place of its key, counted from 1.
type Lookup<Key> = fn(&[Key]) -> Query<'static>;

pub struct Batched<Key>(mpsc::UnboundedSender<(Key, Answer)>);

impl<Key: Send + Sync + 'static> Batched<Key> {
    pub fn start(lane: Lane, lookup: Lookup<Key>) -> Self {
        let (requests, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(lane, lookup, queue));
        Self(requests)
    }

    pub async fn rows(&self, key: Key) -> Result<Vec<PgRow>> {
        let (answer, rows) = oneshot::channel();
        // If the task has gone, the closed `rows` says so.
        let _ = self.0.send((key, answer));
        rows.await.map_err(Problem::internal)?
    }
}

async fn serve<Key>(
    mut lane: Lane,
    lookup: Lookup<Key>,
    mut queue: mpsc::UnboundedReceiver<(Key, Answer)>,
) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let (keys, answers): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        match lane.fetch(|| lookup(&keys)).await.map_err(Problem::from) {
            Ok(rows) => {
                let mut shares: Vec<Vec<PgRow>> = keys.iter().map(|_| Vec::new()).collect();
                for row in rows {
                    shares[row.get::<i64, _>("asked") as usize - 1].push(row);
                }
                for (answer, share) in answers.into_iter().zip(shares) {
                    let _ = answer.send(Ok(share));
                }
            }
            Err(problem) => {
                // Those who came meanwhile would only wait as long again for the same answer.
                let waiting = std::iter::from_fn(|| queue.try_recv().ok());
                for answer in answers.into_iter().chain(waiting.map(|(_, answer)| answer)) {
                    let _ = answer.send(Err(problem.clone()));
                }
            }
        }
    }
}
