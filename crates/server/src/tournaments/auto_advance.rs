//! What happens to tournaments with nobody asking: ended matches count, and rounds advance.

use std::sync::Arc;
use std::time::Duration;

use derive_new::new;
use futures_util::{StreamExt, stream};
use model::cost::Cost;
use model::ids::TournamentId;
use model::problem::Result;
use model::tournaments::decide::rounds;
use store::Database;
use tokio::sync::Notify;

use super::log::{Author, ChangeRequest, TournamentLog};
use crate::cluster::Cluster;

/// The longest that a break overruns, or that another node's crash delays a result.
const POLL: Duration = Duration::from_secs(1);
const AT_ONCE: usize = 4;

#[derive(new)]
pub struct AutoAdvance {
    db: Database,
    cluster: Arc<Cluster>,
    log: Arc<TournamentLog>,
    #[new(default)]
    game_ended: Notify,
}

impl AutoAdvance {
    pub fn look_now(&self) {
        self.game_ended.notify_one();
    }

    pub async fn run(self: Arc<Self>) {
        loop {
            let _or_time_has_passed = tokio::time::timeout(POLL, self.game_ended.notified()).await;
            // A failure is logged where it happens, and the next look tries again.
            let due = self.due().await.unwrap_or_default();
            stream::iter(due).for_each_concurrent(AT_ONCE, |id| self.advance(id)).await;
        }
    }

    async fn due(&self) -> Result<Vec<TournamentId>> {
        self.cluster.require_database()?;
        store::tournaments::due(&self.db, self.cluster.now()).await
    }

    async fn advance(&self, id: TournamentId) {
        let request = ChangeRequest { cost: Cost::Long, ..ChangeRequest::new(id, Author::Server) };
        let _ = self.log.change(request, rounds::advance).await;
    }
}
