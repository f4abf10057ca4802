//! Sends hints to the other nodes, and passes theirs on as news.

use std::sync::Arc;
use std::time::Duration;

use model::ids::NodeId;
use model::json::to_text;
use store::hints::{Listener, Sender};

use super::Cluster;
use crate::news::{Hint, News};

/// Keeps a payload under PostgreSQL's 8,000 bytes.
const HINTS_PER_PAYLOAD: usize = 100;
const RECONNECT_PAUSE: Duration = Duration::from_millis(250);

impl Cluster {
    /// Sends hints in batches, after their commits: a transaction that notifies takes a lock that
    /// all others wait for.
    pub async fn send_hints(self: Arc<Self>) {
        let mut sender = Sender::new(&self.db);
        loop {
            let hints: Vec<_> = self.outgoing_hints.take().await.into_iter().collect();
            let payloads =
                hints.chunks(HINTS_PER_PAYLOAD).map(|hints| to_text(&(self.node, hints)));
            if let Err(error) = sender.send(&payloads.collect::<Vec<_>>()).await {
                tracing::debug!(%error, "hints were not sent");
            }
        }
    }

    pub async fn receive_hints(self: Arc<Self>) {
        loop {
            if let Err(error) = self.listen().await {
                tracing::debug!(%error, "the LISTEN connection broke");
            }
            tokio::time::sleep(RECONNECT_PAUSE).await;
        }
    }

    async fn listen(&self) -> Result<(), store::DatabaseError> {
        let mut listener = Listener::connect(&self.db).await?;
        self.news.send(News::HintsMissed);
        while let Some(payload) = listener.next().await? {
            match serde_json::from_str::<(NodeId, Vec<Hint>)>(&payload) {
                Ok((sender, _)) if sender == self.node => {}
                Ok((_, hints)) => {
                    hints.into_iter().for_each(|hint| self.news.send(News::Hint(hint)))
                }
                // A later release may send hints that this one cannot read.
                Err(_) => self.news.send(News::HintsMissed),
            }
        }
        Ok(())
    }
}
