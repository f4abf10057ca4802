//! Four times a second a node says that it is alive, and learns what it has missed.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::FromRow;

use super::{LEASE, LONGEST_GAP, PEER_TIMEOUT};
use crate::app::App;
use crate::db::{Lane, Promptly};
use crate::ids::{NodeId, PlayerId};
use crate::telemetry::METRICS;
use crate::time::Time;

const INTERVAL: Duration = Duration::from_millis(250);
/// A node that has just started or failed knows that it was not serving, so for it any silence
/// longer than a live peer's counts as an outage.
const LONGEST_GAP_AFTER_TROUBLE: Duration = Duration::from_millis(300);

#[derive(FromRow)]
struct Beat {
    beat_at: Time,
    peers: Vec<NodeId>,
    revision: i64,
    changed_players: Vec<PlayerId>,
    outage_starts: Vec<Time>,
    outage_ends: Vec<Time>,
    timers_due: bool,
}

pub struct Heartbeat {
    app: Arc<App>,
    lane: Lane,
    revision: Option<i64>,
}

impl Heartbeat {
    /// Beats once, so that the node knows the time before it serves.
    pub async fn start(app: Arc<App>) -> sqlx::Result<Self> {
        let mut heartbeat = Self { lane: app.db.lane(), app, revision: None };
        heartbeat.beat().await?;
        Ok(heartbeat)
    }

    /// Beats until the node stops taking moves.
    pub async fn run(mut self) {
        let app = self.app.clone();
        loop {
            tokio::select! {
                () = app.shutdown.cancelled() => return,
                () = app.cluster.beat_wanted.notified() => {}
                () = tokio::time::sleep(INTERVAL) => {}
            }
            let was_up = app.cluster.require_database().is_ok();
            match self.beat().await {
                Ok(()) if !was_up => tracing::info!("the database is back"),
                Ok(()) => {}
                Err(error) => {
                    if was_up {
                        tracing::error!(%error, "the database is unreachable");
                    }
                    app.db.note_outage();
                    METRICS.database_up.set(0);
                    app.cluster.pulse.send_modify(|pulse| pulse.is_up = false);
                }
            }
        }
    }

    async fn beat(&mut self) -> sqlx::Result<()> {
        let cluster = &self.app.cluster;
        let was_up = cluster.require_database().is_ok();
        let longest_gap = if was_up { LONGEST_GAP } else { LONGEST_GAP_AFTER_TROUBLE };
        let known_outages_until = cluster.pulse.borrow().outages.last().map(|&(_, end)| end);
        let sent = Instant::now();
        let query = || {
            sqlx::query("SELECT * FROM heartbeat($1, $2, $3, $4, $5)")
                .bind(cluster.node)
                .bind(self.revision)
                .bind(known_outages_until)
                .bind(longest_gap.as_millis() as i32)
                .bind(PEER_TIMEOUT.as_millis() as i32)
        };
        let rows = self.lane.fetch(query).await?;
        let beat = Beat::from_row(rows.first().ok_or(sqlx::Error::RowNotFound)?)?;
        self.heed(beat, sent);
        Ok(())
    }

    fn heed(&mut self, beat: Beat, sent: Instant) {
        let app = &self.app;
        let changed: HashSet<_> = beat.changed_players.into_iter().collect();
        app.identities.renew(&changed, sent + LEASE);
        METRICS.database_up.set(1);
        METRICS.peers.set(beat.peers.len() as f64);
        let had_outage = !beat.outage_ends.is_empty();
        app.cluster.pulse.send_modify(|pulse| {
            (pulse.time, pulse.received, pulse.is_up) = (beat.beat_at, Instant::now(), true);
            pulse.peers = beat.peers;
            pulse.outages.extend(beat.outage_starts.into_iter().zip(beat.outage_ends));
        });
        if self.revision.replace(beat.revision).is_some_and(|known| known != beat.revision) {
            app.clients.recheck_tokens(app, &changed);
            // Whoever made the change is waiting for the next beat to report it as seen.
            app.cluster.beat_wanted.notify_one();
        }
        if had_outage {
            app.rooms.refresh_watched_clocks(app);
        }
        if beat.timers_due {
            app.timers_due.notify_one();
        }
    }
}

/// Removes this node and any long-dead ones, so that nobody waits for them.
pub async fn retire(app: &App) {
    let sql = "WITH gone AS (DELETE FROM nodes WHERE id = $1 OR seen_at < now() - interval '1 hour' RETURNING id)
               DELETE FROM presence WHERE node_id IN (SELECT id FROM gone)";
    if app.cluster.require_database().is_ok() {
        let _expires_anyway =
            sqlx::query(sql).bind(app.cluster.node).execute(&app.db.pool).promptly().await;
    }
}
