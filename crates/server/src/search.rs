//! Runs searches a few at a time, on threads that give way to everything else.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use model::games::GoOn;
use model::problem::{Problem, Result};
use tokio::sync::{Semaphore, SemaphorePermit, oneshot};

use crate::compute::{cores, give_way};

// Each kind queues apart, so that a person's opponent waits only for others like it.
pub static BOTS: LazyLock<Queue> = LazyLock::new(|| Queue(Semaphore::new(cores())));
pub static BOTS_ALONE: LazyLock<Queue> =
    LazyLock::new(|| Queue(Semaphore::new(cores().div_ceil(2))));
pub static ANALYSIS: LazyLock<Queue> = LazyLock::new(|| Queue(Semaphore::new(cores().div_ceil(2))));

pub struct Queue(Semaphore);

/// The right to run one search.
pub struct Turn(
    #[expect(dead_code, reason = "held until the search ends")] SemaphorePermit<'static>,
);

impl Queue {
    /// `None` if no turn comes in time.
    pub async fn turn(&'static self, patience: Duration) -> Option<Turn> {
        tokio::time::timeout(patience, self.0.acquire()).await.ok()?.ok().map(Turn)
    }
}

impl Turn {
    /// The search is told to stop when its time is up, or when its caller has gone.
    pub async fn search<T: Send + 'static>(
        self,
        time: Duration,
        search: impl FnOnce(GoOn) -> T + Send + 'static,
    ) -> Result<T> {
        let ((sender, found), deadline) = (oneshot::channel(), Instant::now() + time);
        // A thread of its own, since a thread cannot take back the priority that it gives up.
        let spawned = std::thread::Builder::new().name("search".into()).spawn(move || {
            give_way(10);
            let value = search(&|| Instant::now() < deadline && !sender.is_closed());
            drop(self);
            let _ = sender.send(value);
        });
        spawned.map_err(Problem::internal)?;
        found.await.map_err(|_| Problem::internal("a search panicked"))
    }
}
