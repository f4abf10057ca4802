//! What nodes that share a database know together: the time, the outages, and each other.

pub mod heartbeat;
pub mod hints;
mod pulse;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, watch};

use hints::Hint;
pub use pulse::Outages;
use pulse::Pulse;

use crate::app::App;
use crate::db::Promptly;
use crate::ids::NodeId;
use crate::matches::{Match, Moment};
use crate::problem::{Problem, Result};
use crate::time::Time;

/// A longer stretch in which no node finds the database taking moves is an outage.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// How long a heartbeat vouches for cached tokens and names.
const LEASE: Duration = Duration::from_secs(2);
/// After this a silent node's lease has surely ended.
const PEER_TIMEOUT: Duration = Duration::from_secs(3);
/// A node is ready for this long after it last found the database taking moves.
const LONGEST_DOUBT: Duration = Duration::from_secs(2);
const BEAT_WAIT: Duration = Duration::from_secs(5);

pub struct Cluster {
    pub node: NodeId,
    pulse: watch::Sender<Pulse>,
    beat_wanted: Notify,
}

impl Cluster {
    pub fn new() -> Self {
        Self {
            node: NodeId::generate(),
            pulse: watch::Sender::new(Pulse::new()),
            beat_wanted: Notify::new(),
        }
    }

    /// The database's time, so that nodes agree whatever their own clocks say.
    pub fn now(&self) -> Time {
        self.pulse.borrow().now()
    }

    pub fn require_database(&self) -> Result<()> {
        self.pulse.borrow().is_up.then_some(()).ok_or_else(Problem::database_unavailable)
    }

    pub fn outages(&self) -> Outages {
        self.pulse.borrow().outages.clone()
    }

    pub fn has_peers(&self) -> bool {
        !self.pulse.borrow().peers.is_empty()
    }

    /// The other live nodes.
    pub fn peers(&self) -> Vec<NodeId> {
        self.pulse.borrow().peers.clone()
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
            if let Some(moment) = pulse.borrow_and_update().vouch(state.updated_at, deadline) {
                return Ok(moment);
            }
            self.require_database()?;
            self.beat_wanted.notify_one();
            if tokio::time::timeout(BEAT_WAIT, pulse.changed()).await.is_err() {
                return Err(Problem::database_unavailable());
            }
        }
    }
}

/// Stricter than what requests must pass, since a load balancer can use an early warning.
pub fn require_readiness(app: &App) -> Result<()> {
    let pulse = app.cluster.pulse.borrow();
    let has_failed = app.log.stalls.current().is_some_and(|stall| stall.has_failed);
    let is_ready = pulse.is_up && pulse.received.elapsed() < LONGEST_DOUBT && !has_failed;
    is_ready.then_some(()).ok_or_else(Problem::database_unavailable)
}

/// Returns once every node has heard of a change to a player, or has lost its lease.
pub async fn await_revision(app: &Arc<App>, revision: i64) {
    hints::announce(app, Hint::Beat);
    let sql = "SELECT EXISTS (SELECT FROM nodes WHERE player_revision < $1
                              AND seen_at > clock_timestamp() - $2 * interval '1 millisecond')";
    let acknowledged = async {
        for pause_ms in 1.. {
            tokio::time::sleep(Duration::from_millis(pause_ms)).await;
            let query =
                sqlx::query_scalar(sql).bind(revision).bind(PEER_TIMEOUT.as_millis() as i32);
            if matches!(query.fetch_one(&app.db.pool).promptly().await, Ok(false)) {
                break;
            }
        }
    };
    let _leases_have_ended = tokio::time::timeout(LEASE, acknowledged).await;
}
