//! Sends hints to the other nodes, and passes theirs on as news.

use store::hints::{Listener, Sender};

use super::Cluster;
use crate::news::{Hint, News, Topic};
use crate::prelude::*;
use crate::telemetry::METRICS;

const RECONNECT_PAUSE: Duration = Duration::from_millis(250);

impl Cluster {
    /// Sends hints in batches, after their commits: a transaction that notifies takes a lock that
    /// all others wait for.
    pub async fn send_hints(self: Arc<Self>) {
        let mut sender = Sender::new(&self.db);
        loop {
            let hints = self.outgoing_hints.take().await.into_iter();
            let hints = hints.map(|hint| (hint.topic().map(Topic::id), to_text(&hint)));
            if let Err(error) = sender.send(hints.unzip(), &self.peers()).await {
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
        let mut listener = Listener::connect(&self.db, self.node).await?;
        self.interests.list_again();
        self.news.send(News::HintsMissed);
        while let Some(payload) = listener.next().await? {
            match serde_json::from_str::<Vec<Hint>>(&payload) {
                Ok(hints) => {
                    METRICS.hints.increment(hints.len() as u64);
                    hints.into_iter().for_each(|hint| self.news.send(News::Hint(hint)))
                }
                // A later release may send hints that this one cannot read.
                Err(_) => self.news.send(News::HintsMissed),
            }
        }
        Ok(())
    }
}
