//! The heartbeat's statements, and the list of nodes. The SQL function `heartbeat` says more.

use std::time::{Duration, Instant};

use crate::database::DedicatedConnection;
use crate::players::PlayerChange;
use crate::prelude::*;
use crate::{Log, QUERY_TIMEOUT, Stall};

/// What a node says with a beat.
pub struct Report {
    pub node: NodeId,
    /// This beat's number, and that of the last one that was answered.
    pub number: i64,
    pub last_answered: i64,
    pub known_revision: Option<i64>,
    pub known_outages_until: Option<Time>,
    /// A longer gap between beats is an outage.
    pub longest_gap: Duration,
    pub peer_timeout: Duration,
    pub was_down: bool,
    /// The last beat before this node started, if no other node was running.
    pub silent_since: Option<Time>,
}

/// What a node learns from a beat.
pub struct Beat {
    pub at: Time,
    pub takes_moves: bool,
    /// The database has lost commits, as after a restore or a failover.
    pub has_gone_back: bool,
    pub peers: Vec<NodeId>,
    pub revision: i64,
    pub changed_players: Vec<PlayerId>,
    /// Those that the node did not know, each as its start and end.
    pub outages: Vec<(Time, Time)>,
    pub timers_due: bool,
    /// The node's own late or failed commit, which this beat reported.
    pub stall: Option<Stall>,
}

pub struct Beats {
    db: Database,
    log: Arc<Log>,
    connection: DedicatedConnection,
}

impl Beats {
    pub fn new(db: Database, log: Arc<Log>) -> Self {
        Self { connection: db.dedicated().for_heartbeat(), db, log }
    }

    pub async fn send(&mut self, report: Report) -> sqlx::Result<Beat> {
        let (sent, stall) = (Instant::now(), self.log.stalls.current());
        // Any older, and it was this node that stood still, while the others played on.
        let stalled_for = stall.map(|stall| stall.since.elapsed().min(2 * QUERY_TIMEOUT));
        let query = || {
            query!(
                r#"SELECT beat_at AS "at!", takes_moves AS "takes_moves!", has_gone_back AS "has_gone_back!",
                          peers AS "peers!", revision AS "revision!", changed_players AS "changed_players!",
                          outage_starts AS "starts!", outage_ends AS "ends!", timers_due AS "timers_due!"
                   FROM heartbeat($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)"#,
                report.node.sql(), report.number, report.last_answered, report.known_revision, report.known_outages_until.sql(),
                ms(report.longest_gap), ms(report.peer_timeout), report.was_down, report.silent_since.sql(),
                stalled_for.map(ms), stall.is_some_and(|stall| stall.has_failed),
            )
            .map(move |row| Beat {
                at: typed(row.at),
                takes_moves: row.takes_moves,
                has_gone_back: row.has_gone_back,
                peers: typed(row.peers),
                revision: row.revision,
                changed_players: typed(row.changed_players),
                outages: row.starts.into_iter().map(typed).zip(row.ends.into_iter().map(typed)).collect(),
                timers_due: row.timers_due,
                stall,
            })
        };
        let beat = self.connection.fetch(query).await.and_then(only_row);
        match beat {
            Ok(_) => self.db.health.note_commit(sent),
            Err(_) => self.db.health.note_outage(),
        }
        // Even if the beat failed: either all nodes' beats do, or the trouble is this node's alone.
        self.log.stalls.mark_reported(stall);
        beat
    }

    /// The time of the last beat, and whether any node has been heard from `within` this long.
    pub async fn last(&mut self, within: Duration) -> sqlx::Result<(Option<Time>, bool)> {
        let query = || {
            query!(
                r#"SELECT last_beat, EXISTS (
                       SELECT FROM nodes WHERE seen_at > clock_timestamp() - $1::integer * interval '1 millisecond'
                   ) AS "has_peers!" FROM cluster"#,
                ms(within),
            )
            .map(|row| (typed(row.last_beat), row.has_peers))
        };
        self.connection.fetch(query).await.and_then(only_row)
    }

    /// How many beats have ended with an unknown outcome.
    pub fn interruptions(&self) -> u64 {
        self.connection.interruptions()
    }
}

fn ms(duration: Duration) -> i32 {
    duration.as_millis() as i32
}

fn only_row<Row>(mut rows: Vec<Row>) -> sqlx::Result<Row> {
    rows.pop().ok_or(sqlx::Error::RowNotFound)
}

/// Whether a node that was heard from `within` this long has yet to learn of the revision.
pub async fn is_any_behind(
    db: &Database,
    revision: &PlayerChange,
    within: Duration,
) -> Result<bool> {
    let query = query_scalar! {
        r#"SELECT EXISTS (
               SELECT FROM nodes WHERE player_revision < $1
               AND seen_at > clock_timestamp() - $2::integer * interval '1 millisecond') AS "any!""#,
        revision.0, ms(within),
    };
    query.fetch_one(&db.pool).with_deadline().await
}

/// Removes this node and any long-dead ones, so that nobody waits for them.
pub async fn retire(db: &Database, node: NodeId) -> Result<()> {
    let query = query!(
        "WITH gone AS (DELETE FROM nodes WHERE id = $1 OR seen_at < now() - interval '1 hour' RETURNING id),
         uninterested AS (DELETE FROM interests WHERE node_id IN (SELECT id FROM gone))
         DELETE FROM presence WHERE node_id IN (SELECT id FROM gone)",
        node.sql(),
    );
    query.execute(&db.pool).with_deadline().await.map(drop)
}
