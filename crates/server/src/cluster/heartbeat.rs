//! Four times a second a node says that it is alive, and learns what it has missed.

use std::collections::HashSet;
use std::fmt::Display;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{FromRow, Row};

use super::{LEASE, LONGEST_GAP, PEER_TIMEOUT};
use crate::app::App;
use crate::db::{Lane, Promptly, QUERY_TIMEOUT};
use crate::ids::{NodeId, PlayerId};
use crate::store::Stall;
use crate::telemetry::METRICS;
use crate::time::Time;

const INTERVAL: Duration = Duration::from_millis(250);
/// A node that has just started or failed knows that it was not serving, so for it any silence
/// longer than a live peer's counts as an outage.
const LONGEST_GAP_AFTER_TROUBLE: Duration = Duration::from_millis(300);
/// Between beats that someone is waiting for, and that cannot yet give them an answer.
const PAUSE: Duration = Duration::from_millis(50);

#[derive(FromRow)]
struct Beat {
    beat_at: Time,
    takes_moves: bool,
    has_gone_back: bool,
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
    /// How many beats have been sent, and the number of the last that was answered.
    sent: i64,
    answered: i64,
    /// The lane's count of interruptions at that answer.
    interruptions: u64,
    /// The last beat before this node started, if no other node was running.
    silent_since: Option<Time>,
}

impl Heartbeat {
    /// Beats once, so that the node knows the time before it serves.
    pub async fn start(app: Arc<App>) -> sqlx::Result<Self> {
        let mut lane = app.db.lane().for_heartbeat();
        let silent_since = listen_for_peers(&mut lane).await?;
        let mut heartbeat = Self {
            app,
            lane,
            revision: None,
            sent: 0,
            answered: 0,
            interruptions: 0,
            silent_since,
        };
        heartbeat.beat().await?;
        Ok(heartbeat)
    }

    /// Beats until the node stops taking moves.
    pub async fn run(mut self) {
        let app = self.app.clone();
        let mut next = Instant::now() + INTERVAL;
        loop {
            tokio::select! {
                () = app.shutdown.cancelled() => return,
                () = app.cluster.beat_wanted.notified() => {}
                () = tokio::time::sleep_until(next.into()) => {}
            }
            next = Instant::now() + INTERVAL;
            let takes_moves = self.beat().await.unwrap_or_else(|error| {
                app.db.health.note_outage();
                self.go_down(format_args!("the database is unreachable: {error}"));
                false
            });
            if !takes_moves {
                tokio::time::sleep(PAUSE).await;
            }
        }
    }

    /// Says whether the database takes moves.
    async fn beat(&mut self) -> sqlx::Result<bool> {
        let app = self.app.clone();
        let cluster = &app.cluster;
        let was_up = cluster.require_database().is_ok();
        let longest_gap = if was_up { LONGEST_GAP } else { LONGEST_GAP_AFTER_TROUBLE };
        let known_outages_until = cluster.pulse.borrow().outages.last_end();
        let (sent, stall) = (Instant::now(), app.log.stalls.current());
        // Any older, and it was this node that stood still, while the others played on.
        let stalled_for = stall.map(|stall| stall.since.elapsed().min(2 * QUERY_TIMEOUT));
        self.sent += 1;
        let query = || {
            sqlx::query("SELECT * FROM heartbeat($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)")
                .bind(cluster.node)
                .bind(self.sent)
                .bind(self.answered)
                .bind(self.revision)
                .bind(known_outages_until)
                .bind(longest_gap.as_millis() as i32)
                .bind(PEER_TIMEOUT.as_millis() as i32)
                .bind(!was_up)
                .bind(self.silent_since)
                .bind(stalled_for.map(|time| time.as_millis() as i32))
                .bind(stall.is_some_and(|stall| stall.has_failed))
        };
        let beat = self
            .lane
            .fetch(query)
            .await
            .and_then(|rows| Beat::from_row(rows.first().ok_or(sqlx::Error::RowNotFound)?));
        let takes_moves = beat.map(|beat| self.heed(beat, sent, stall));
        // Even if the beat failed: either all nodes' beats do, or the trouble is this node's alone.
        app.log.stalls.mark_reported(stall);
        takes_moves
    }

    fn heed(&mut self, mut beat: Beat, sent: Instant, stall: Option<Stall>) -> bool {
        let app = self.app.clone();
        app.db.health.note_commit(sent);
        self.heed_players(&mut beat, sent);
        let is_first = std::mem::replace(&mut self.answered, self.sent) == 0;
        if beat.has_gone_back {
            tracing::warn!("the database has gone back, as after a restore or a failover");
            app.backstop_wanted.notify_one();
        }
        if beat.takes_moves && !is_first && app.cluster.require_database().is_err() {
            tracing::info!("the database is back");
        }
        METRICS.peers.set(beat.peers.len() as f64);
        let had_outage = !beat.outage_ends.is_empty();
        app.cluster.pulse.send_modify(|pulse| {
            if beat.takes_moves || is_first {
                (pulse.time, pulse.received) = (beat.beat_at, Instant::now());
                pulse.is_up = beat.takes_moves;
            }
            pulse.peers = beat.peers;
            if beat.has_gone_back {
                pulse.outages.0.clear();
            }
            pulse.outages.0.extend(beat.outage_starts.into_iter().zip(beat.outage_ends));
        });
        if beat.takes_moves {
            METRICS.database_up.set(1);
        } else if stall.is_some_and(|stall| stall.has_failed)
            || app.cluster.pulse.borrow().received.elapsed() > QUERY_TIMEOUT
        {
            self.go_down("the database cannot store moves");
        }
        if had_outage {
            app.rooms.refresh_watched_clocks(&app);
        }
        if beat.timers_due {
            app.timers_due.notify_one();
        }
        beat.takes_moves
    }

    fn heed_players(&mut self, beat: &mut Beat, sent: Instant) {
        let app = &self.app;
        let mut changed: HashSet<_> = beat.changed_players.drain(..).collect();
        // A failover can also lose what came after the last beat, and nothing would show it.
        let interruptions = std::mem::replace(&mut self.interruptions, self.lane.interruptions());
        if beat.has_gone_back || interruptions != self.interruptions {
            app.identities.forget_all();
        }
        app.identities.renew(&changed, sent + LEASE);
        if beat.has_gone_back {
            changed.extend(app.clients.all().iter().filter_map(|client| client.player()));
        }
        let is_news =
            self.revision.replace(beat.revision).is_some_and(|known| known != beat.revision);
        if is_news || beat.has_gone_back {
            app.clients.recheck_tokens(app, &changed);
            // Whoever made the change is waiting for the next beat to report it as seen.
            app.cluster.beat_wanted.notify_one();
        }
    }

    fn go_down(&self, cause: impl Display) {
        if self.app.cluster.require_database().is_ok() {
            tracing::error!("{cause}");
        }
        METRICS.database_up.set(0);
        self.app.cluster.pulse.send_modify(|pulse| pulse.is_up = false);
    }
}

/// The last beat, if no node adds to it. A node that was killed a moment ago still looks alive, and
/// however quick the restart, its clients need time to come back.
async fn listen_for_peers(lane: &mut Lane) -> sqlx::Result<Option<Time>> {
    let sql = "SELECT last_beat, EXISTS (
                   SELECT FROM nodes WHERE seen_at > clock_timestamp() - $1 * interval '1 millisecond'
               ) FROM cluster";
    let (started, mut first_seen) = (Instant::now(), None);
    loop {
        let rows = lane.fetch(|| sqlx::query(sql).bind(LONGEST_GAP.as_millis() as i32)).await?;
        let row = rows.first().ok_or(sqlx::Error::RowNotFound)?;
        let (last_beat, has_peers): (Option<Time>, bool) = (row.try_get(0)?, row.try_get(1)?);
        if *first_seen.get_or_insert(last_beat) != last_beat {
            return Ok(None);
        }
        if !has_peers || started.elapsed() > LONGEST_GAP {
            return Ok(last_beat);
        }
        tokio::time::sleep(PAUSE).await;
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
