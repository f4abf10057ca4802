//! A look-up that many can share: whoever asks while one query is under way goes into the next.

use model::problem::{Problem, Result};
use tokio::sync::{mpsc, oneshot};

use super::{DedicatedConnection, report};

const LARGEST_BATCH: usize = 256;

/// A key that can be looked up together with others.
pub trait Lookup: Sized + Send + Sync + 'static {
    type Row: Send;

    /// Each row comes with the place of its key, counted from 1.
    fn find_all(
        keys: &[Self],
        connection: &mut DedicatedConnection,
    ) -> impl Future<Output = sqlx::Result<Vec<(i64, Self::Row)>>> + Send;
}

type Request<Key> = (Key, oneshot::Sender<Result<Vec<<Key as Lookup>::Row>>>);

pub struct Batched<Key: Lookup>(mpsc::UnboundedSender<Request<Key>>);

impl<Key: Lookup> Batched<Key> {
    pub fn start(connection: DedicatedConnection) -> Self {
        let (requests, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(connection, queue));
        Self(requests)
    }

    pub async fn rows(&self, key: Key) -> Result<Vec<Key::Row>> {
        let (answer, rows) = oneshot::channel();
        // If the task has gone, the closed `rows` says so.
        let _ = self.0.send((key, answer));
        rows.await.map_err(Problem::internal)?
    }
}

async fn serve<Key: Lookup>(
    mut connection: DedicatedConnection,
    mut queue: mpsc::UnboundedReceiver<Request<Key>>,
) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let (keys, answers): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        match Key::find_all(&keys, &mut connection).await.map_err(report) {
            Ok(rows) => {
                for (answer, share) in answers.into_iter().zip(share_out(rows, keys.len())) {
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

/// Sorts rows by the places of their keys, counted from 1.
pub fn share_out<Row>(rows: Vec<(i64, Row)>, keys: usize) -> Vec<Vec<Row>> {
    let mut shares: Vec<_> = (0..keys).map(|_| Vec::new()).collect();
    rows.into_iter().for_each(|(asked, row)| shares[asked as usize - 1].push(row));
    shares
}
