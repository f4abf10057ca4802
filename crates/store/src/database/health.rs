//! What the heartbeat has found out about the database, for deciding which connections to keep.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::watch;

#[derive(Clone)]
pub struct Health(Arc<watch::Sender<Findings>>);

#[derive(Default)]
struct Findings {
    last_outage: Option<Instant>,
    /// When the latest heartbeat that committed was sent.
    last_commit: Option<Instant>,
}

impl Health {
    pub(super) fn new() -> Self {
        Self(Arc::new(watch::Sender::default()))
    }

    /// Has every connection made so far replaced before its next use.
    pub fn note_outage(&self) {
        self.0.send_modify(|findings| findings.last_outage = Some(Instant::now()));
    }

    pub fn note_commit(&self, sent: Instant) {
        self.0.send_modify(|findings| findings.last_commit = Some(sent));
    }

    /// After a failover, an older connection leads nowhere without saying so, and would cost its
    /// next user a whole timeout.
    pub(super) fn had_outage_since(&self, connected_at: Instant) -> bool {
        self.0.borrow().last_outage.is_some_and(|outage| outage > connected_at)
    }

    /// Waits until a connection that went silent may be replaced. No timeout ends a commit's wait
    /// for a standby or a disk, and its backend outlives the connection, so replacing it any sooner
    /// would pile backends up. Once a later commit is through, so is that one.
    pub(super) async fn commit_since(&self, silent_at: Instant) {
        let mut findings = self.0.subscribe();
        let _sender_is_held = findings.wait_for(|it| it.last_commit > Some(silent_at)).await;
    }
}
