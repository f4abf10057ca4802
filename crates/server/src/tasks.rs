//! What a shutdown waits for.

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::prelude::*;

#[derive(Clone, Default)]
pub struct Tasks {
    /// Requests and commits that are under way, and the heartbeat.
    pub in_flight: TaskTracker,
    /// One task for each socket.
    pub sessions: TaskTracker,
    pub shutdown: CancellationToken,
}

impl Tasks {
    /// Runs work to its end even if the caller leaves, as a handler does when its client has gone.
    pub async fn finish<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        self.in_flight.spawn(work).await.map_err(Problem::internal)?
    }

    pub fn require_running(&self) -> Result<()> {
        refuse_if(self.shutdown.is_cancelled(), Refusal::ShuttingDown)
    }
}
