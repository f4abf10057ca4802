//! What nodes that share a database know together: the time, the outages, and each other.

mod heartbeat;
mod hints;
mod interests;
mod pulse;

pub use heartbeat::Heartbeat;
pub use interests::Interest;
use interests::Interests;
use model::matches::Moment;
use model::outages::Outages;
use pulse::Pulse;
use store::Log;
use store::players::PlayerChange;
use tokio::sync::watch;

use crate::backlog::Backlog;
use crate::news::{Hint, News, NewsSender};
use crate::prelude::*;

/// A longer stretch in which no node finds the database taking moves is an outage.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// For this long after a heartbeat, cached tokens and names are trusted.
const LEASE: Duration = Duration::from_secs(2);
/// After this a silent node's lease has surely ended.
const PEER_TIMEOUT: Duration = Duration::from_secs(3);
/// A node is ready for this long after it last found the database taking moves.
const READY_FOR: Duration = Duration::from_secs(2);
const BEAT_WAIT: Duration = Duration::from_secs(5);

#[derive(new)]
pub struct Cluster {
    db: Database,
    log: Arc<Log>,
    news: NewsSender,
    #[new(value = "new_id()")]
    pub node: NodeId,
    #[new(value = "watch::Sender::new(Pulse::new())")]
    pulse: watch::Sender<Pulse>,
    #[new(default)]
    beat_wanted: Notify,
    #[new(default)]
    outgoing_hints: Backlog<Hint>,
    #[new(default)]
    interests: Arc<Interests>,
}

impl Cluster {
    /// The database's time, so that nodes agree whatever their own clocks say.
    pub fn now(&self) -> Time {
        self.pulse.borrow().now()
    }

    pub fn require_database(&self) -> Result<()> {
        self.pulse.borrow().is_up.then_some(()).ok_or_else(|| Refusal::DatabaseUnavailable.into())
    }

    /// Stricter than what requests must pass, since a load balancer can use an early warning.
    pub async fn require_readiness(&self) -> Result<()> {
        let is_fresh = |pulse: &Pulse| pulse.is_up && pulse.received.elapsed() < READY_FOR;
        if !is_fresh(&self.pulse.borrow()) || self.log.is_failing() {
            return Err(Refusal::DatabaseUnavailable.into());
        }
        self.db.ping().await
    }

    pub fn outages(&self) -> Outages {
        self.pulse.borrow().outages.clone()
    }

    /// Whether the log can change without this node hearing of it.
    pub fn may_miss_news(&self) -> bool {
        self.has_peers() || self.log.is_in_doubt()
    }

    fn has_peers(&self) -> bool {
        !self.pulse.borrow().peers.is_empty()
    }

    /// The other live nodes.
    pub fn peers(&self) -> Vec<NodeId> {
        self.pulse.borrow().peers.clone()
    }

    /// Gives a hint to this node and to the others.
    pub fn announce(&self, hint: Hint) {
        self.news.send(News::Hint(hint));
        self.tell_peers(hint);
    }

    pub fn tell_peers(&self, hint: Hint) {
        if self.has_peers() {
            self.outgoing_hints.add(hint);
        }
    }

    pub fn beat_now(&self) {
        self.beat_wanted.notify_one();
    }

    /// Returns once every node has heard of a change to players, or has lost its lease.
    pub async fn await_all_nodes(&self, change: PlayerChange) {
        self.announce(Hint::Beat);
        let acknowledged = async {
            for pause_ms in 1.. {
                tokio::time::sleep(Duration::from_millis(pause_ms)).await;
                if let Ok(false) =
                    store::cluster::is_any_behind(&self.db, &change, PEER_TIMEOUT).await
                {
                    break;
                }
            }
        };
        let _leases_have_ended = tokio::time::timeout(LEASE, acknowledged).await;
    }

    /// Leaves the cluster, so that nobody waits for this node.
    pub async fn retire(&self) {
        if self.require_database().is_ok() {
            let _expires_anyway = store::cluster::retire(&self.db, self.node).await;
        }
    }

    /// The time at which to judge a match.
    pub async fn moment(&self, state: &Match) -> Result<Moment> {
        let Some(deadline) = state.deadline() else {
            // A join may start the clock. A lobby expires by the true time, though.
            let start = self.pulse.borrow().clocks_run_from();
            let may_start =
                state.clock.is_some() && state.expires_at().is_some_and(|at| at > start);
            return Ok(Moment { now: if may_start { start } else { self.now() }, lost_ms: 0 });
        };
        let mut pulse = self.pulse.subscribe();
        loop {
            if let Some(moment) =
                pulse.borrow_and_update().certain_moment(state.updated_at, deadline)
            {
                return Ok(moment);
            }
            self.require_database()?;
            self.beat_now();
            if tokio::time::timeout(BEAT_WAIT, pulse.changed()).await.is_err() {
                return Err(Refusal::DatabaseUnavailable.into());
            }
        }
    }
}
