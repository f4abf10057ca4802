//! What nodes that share a database know together: the time, the outages, and each other.

pub mod heartbeat;
pub mod hints;

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Notify, watch};

use hints::Hint;

use crate::app::App;
use crate::db::Promptly;
use crate::ids::NodeId;
use crate::matches::{Match, Moment};
use crate::problem::{Problem, Result};
use crate::time::Time;

/// A longer silence of all nodes is an outage.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// How long a heartbeat vouches for cached tokens and names.
const LEASE: Duration = Duration::from_secs(2);
/// After this a silent node's lease has surely ended, even if a crash lost its last beats.
const PEER_TIMEOUT: Duration = Duration::from_secs(3);
const BEAT_WAIT: Duration = Duration::from_secs(5);

pub struct Cluster {
    pub node: NodeId,
    pulse: watch::Sender<Pulse>,
    beat_wanted: Notify,
}

/// What the last heartbeat found.
struct Pulse {
    /// The database's time at the last good beat, and when this node learnt it.
    time: Time,
    received: Instant,
    /// False if the latest attempt failed.
    is_up: bool,
    peers: Vec<NodeId>,
    /// Start and end, oldest first.
    outages: Vec<(Time, Time)>,
}

impl Pulse {
    fn now(&self) -> Time {
        self.time + self.received.elapsed().as_millis() as i64
    }

    fn lost_since(&self, since: Time) -> i64 {
        let recent = self.outages.iter().rev().take_while(|(_, end)| *end > since);
        recent.map(|&(start, end)| end - start.max(since)).sum()
    }

    /// The moment for a match with a running clock, unless an outage not yet reported could
    /// change the verdict. So a flag falls only once a beat has come after the deadline.
    fn vouch(&self, since: Time, deadline: Time) -> Option<Moment> {
        let moment = Moment { now: self.now(), lost_ms: self.lost_since(since) };
        let is_certain = moment.lost_ms > 0 || moment.now < deadline || self.time >= deadline;
        (self.is_up && self.received.elapsed() < LONGEST_GAP && is_certain).then_some(moment)
    }
}

impl Cluster {
    pub fn new() -> Self {
        let pulse = Pulse {
            time: Time::default(),
            received: Instant::now(),
            is_up: false,
            peers: vec![],
            outages: vec![],
        };
        Self {
            node: NodeId::generate(),
            pulse: watch::Sender::new(pulse),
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
            return Ok(Moment { now: self.now(), lost_ms: 0 });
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

#[cfg(test)]
mod tests {
    use super::*;

    fn pulse(time_ms: i64, outages: &[(i64, i64)]) -> Pulse {
        let outages = outages.iter().map(|&(start, end)| (at(start), at(end))).collect();
        Pulse { time: at(time_ms), received: Instant::now(), is_up: true, peers: vec![], outages }
    }

    fn at(ms: i64) -> Time {
        Time::default() + ms
    }

    #[test]
    fn only_the_part_of_an_outage_after_the_last_event_is_lost() {
        let pulse = pulse(100, &[(10, 20), (30, 50), (70, 75)]);
        let lost = [0, 20, 40, 75].map(|since| pulse.lost_since(at(since)));
        assert_eq!(lost, [35, 25, 15, 0]);
    }

    #[test]
    fn a_flag_waits_for_a_beat_after_its_deadline() {
        let mut pulse = pulse(1_000, &[]);
        pulse.received -= Duration::from_millis(20);
        assert!(pulse.vouch(at(0), at(1_010)).is_none());
        pulse.is_up = false;
        assert!(pulse.vouch(at(0), at(500)).is_none());
    }
}
