//! Four times a second a node says that it is alive, and learns what it has missed.

use std::fmt::Display;

use store::cluster::{Beat, Beats, Report};
use store::{DatabaseError, QUERY_TIMEOUT};

use super::{Cluster, LEASE, LONGEST_GAP, PEER_TIMEOUT};
use crate::identities::Identities;
use crate::news::News;
use crate::prelude::*;
use crate::tasks::Tasks;
use crate::telemetry::METRICS;

const INTERVAL: Duration = Duration::from_millis(250);
/// A node that has just started or failed knows that it was not serving, so for it any silence
/// longer than a live peer's counts as an outage.
const LONGEST_GAP_AFTER_TROUBLE: Duration = Duration::from_millis(300);
/// Between beats that someone is waiting for, and that cannot yet give them an answer.
const PAUSE: Duration = Duration::from_millis(50);

pub struct Heartbeat {
    cluster: Arc<Cluster>,
    identities: Arc<Identities>,
    beats: Beats,
    revision: Option<i64>,
    /// How many beats have been sent, and the number of the last that was answered.
    sent: i64,
    answered: i64,
    /// The count of interrupted beats at that answer.
    interruptions: u64,
    /// The last beat before this node started, if no other node was running.
    silent_since: Option<Time>,
}

impl Heartbeat {
    /// Beats once, so that the node knows the time before it serves.
    pub async fn start(
        cluster: Arc<Cluster>,
        identities: Arc<Identities>,
    ) -> Result<Self, DatabaseError> {
        let mut beats = Beats::new(cluster.db.clone(), cluster.log.clone());
        let silent_since = listen_for_peers(&mut beats).await?;
        let mut heartbeat = Self {
            cluster,
            identities,
            beats,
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
    pub async fn run(mut self, tasks: Tasks) {
        let mut next = Instant::now() + INTERVAL;
        loop {
            tokio::select! {
                // A shutdown waits for this loop, so no beat may begin after it.
                biased;
                () = tasks.shutdown.cancelled() => return,
                () = self.cluster.beat_wanted.notified() => {}
                () = tokio::time::sleep_until(next.into()) => {}
            }
            next = Instant::now() + INTERVAL;
            let takes_moves = self.beat().await.unwrap_or_else(|error| {
                self.go_down(format_args!("the database is unreachable: {error}"));
                false
            });
            if !takes_moves {
                tokio::time::sleep(PAUSE).await;
            }
        }
    }

    /// Says whether the database takes moves.
    async fn beat(&mut self) -> Result<bool, DatabaseError> {
        let (sent, was_up) = (Instant::now(), self.cluster.require_database().is_ok());
        self.sent += 1;
        let report = Report {
            node: self.cluster.node,
            number: self.sent,
            last_answered: self.answered,
            known_revision: self.revision,
            known_outages_until: self.cluster.pulse.borrow().outages.last_end(),
            longest_gap: if was_up { LONGEST_GAP } else { LONGEST_GAP_AFTER_TROUBLE },
            peer_timeout: PEER_TIMEOUT,
            was_down: !was_up,
            silent_since: self.silent_since,
        };
        let mut beat = self.beats.send(report).await?;
        self.renew_lease(&mut beat, sent);
        Ok(self.update_pulse(beat))
    }

    fn update_pulse(&mut self, beat: Beat) -> bool {
        let cluster = &self.cluster;
        let is_first = std::mem::replace(&mut self.answered, self.sent) == 0;
        if beat.has_gone_back {
            tracing::warn!("the database has gone back, as after a restore or a failover");
            cluster.news.send(News::DatabaseWentBack);
        }
        if beat.takes_moves && !is_first && cluster.require_database().is_err() {
            tracing::info!("the database is back");
        }
        METRICS.peers.set(beat.peers.len() as f64);
        let had_outage = !beat.outages.is_empty();
        let has_other_peers = cluster.pulse.borrow().peers != beat.peers;
        cluster.pulse.send_modify(|pulse| {
            if beat.takes_moves || is_first {
                (pulse.time, pulse.received) = (beat.at, Instant::now());
                pulse.is_up = beat.takes_moves;
            }
            pulse.peers = beat.peers;
            if beat.has_gone_back {
                pulse.outages.0.clear();
            }
            pulse.outages.0.extend(beat.outages);
        });
        if has_other_peers || beat.has_gone_back {
            cluster.interests.list_again();
        }
        // A node that came and went at once, as `edgewise admin` does, may have told this one nothing.
        if has_other_peers {
            cluster.news.send(News::HintsMissed);
        }
        if beat.takes_moves {
            METRICS.database_up.set(1);
        } else if beat.stall.is_some_and(|stall| stall.has_failed)
            || cluster.pulse.borrow().received.elapsed() > QUERY_TIMEOUT
        {
            self.go_down("the database cannot store moves");
        }
        if had_outage {
            cluster.news.send(News::OutageRecorded);
        }
        if beat.timers_due {
            cluster.news.send(News::TimersDue);
        }
        beat.takes_moves
    }

    /// Has the cache of tokens and names forget whoever changed, and trust the rest for a while more.
    fn renew_lease(&mut self, beat: &mut Beat, sent: Instant) {
        let changed: HashSet<_> = beat.changed_players.drain(..).collect();
        // A failover can also lose what came after the last beat, and nothing would show it.
        let interruptions = std::mem::replace(&mut self.interruptions, self.beats.interruptions());
        if beat.has_gone_back || interruptions != self.interruptions {
            self.identities.forget_all();
        }
        self.identities.renew(&changed, sent + LEASE);

        let is_news =
            self.revision.replace(beat.revision).is_some_and(|known| known != beat.revision);
        if is_news || beat.has_gone_back {
            self.cluster.news.send(News::PlayersChanged(changed));
            // Whoever made the change is waiting for the next beat to report it as seen.
            self.cluster.beat_now();
        }
    }

    fn go_down(&self, cause: impl Display) {
        if self.cluster.require_database().is_ok() {
            tracing::error!("{cause}");
        }
        METRICS.database_up.set(0);
        self.cluster.pulse.send_modify(|pulse| pulse.is_up = false);
    }
}

/// The last beat, if no node adds to it. A node that was killed a moment ago still looks alive, and
/// however quick the restart, its clients need time to come back.
async fn listen_for_peers(beats: &mut Beats) -> Result<Option<Time>, DatabaseError> {
    let (started, mut first_seen) = (Instant::now(), None);
    loop {
        let (last_beat, has_peers) = beats.last(LONGEST_GAP).await?;
        if *first_seen.get_or_insert(last_beat) != last_beat {
            return Ok(None);
        }
        if !has_peers || started.elapsed() > LONGEST_GAP {
            return Ok(last_beat);
        }
        tokio::time::sleep(PAUSE).await;
    }
}
