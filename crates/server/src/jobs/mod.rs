//! What a node does unasked.

mod backstop;
mod dispatch;
mod timers;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
pub use backstop::Backstop;
use store::Database;
pub use timers::Timers;
use tokio::task::JoinSet;

use crate::admission::Admission;
use crate::attendance::Attendance;
use crate::bots::Bots;
use crate::cluster::{Cluster, Heartbeat};
use crate::connections::Clients;
use crate::identities::Identities;
use crate::limits::Limits;
use crate::news::{Hint, NewsReceiver};
use crate::pairing::Pairing;
use crate::rooms::Rooms;
use crate::subscriptions::{Feeds, LobbyList, PresenceCounter, TournamentWatchers};
use crate::tasks::Tasks;
use crate::telemetry::METRICS;
use crate::tournaments::AutoAdvance;
use crate::webhooks::Courier;

const TICK: Duration = Duration::from_secs(1);
const SWEEP_INTERVAL: Duration = Duration::from_secs(5);

/// The services that work in the background, or that news is passed to.
pub struct Jobs {
    pub db: Database,
    pub tasks: Tasks,
    pub limits: Arc<Limits>,
    pub cluster: Arc<Cluster>,
    pub identities: Arc<Identities>,
    pub clients: Arc<Clients>,
    pub attendance: Arc<Attendance>,
    pub admission: Arc<Admission>,
    pub rooms: Arc<Rooms>,
    pub bots: Arc<Bots>,
    pub feeds: Arc<Feeds>,
    pub lobby_list: Arc<LobbyList>,
    pub watchers: Arc<TournamentWatchers>,
    pub presence: Arc<PresenceCounter>,
    pub pairing: Arc<Pairing>,
    pub auto_advance: Arc<AutoAdvance>,
    pub courier: Arc<Courier>,
    pub timers: Arc<Timers>,
    pub backstop: Arc<Backstop>,
}

impl Jobs {
    /// The jobs run until the set is dropped.
    pub async fn start(self, news: NewsReceiver) -> anyhow::Result<JoinSet<()>> {
        let (jobs, mut running) = (Arc::new(self), JoinSet::new());
        let heartbeat = Heartbeat::start(jobs.cluster.clone(), jobs.identities.clone());
        running.spawn(heartbeat.await.context("cannot join the cluster")?.run(jobs.tasks.clone()));
        // Running nodes send hints only once they know that someone listens.
        jobs.cluster.tell_peers(Hint::Beat);
        running.spawn(jobs.clone().dispatch(news));
        running.spawn(jobs.cluster.clone().send_hints());
        running.spawn(jobs.cluster.clone().receive_hints());
        running.spawn(jobs.feeds.clone().discover());
        running.spawn(jobs.lobby_list.clone().publish());
        running.spawn(jobs.presence.clone().publish());
        running.spawn(jobs.watchers.clone().publish());
        running.spawn(jobs.auto_advance.clone().run());
        running.spawn(jobs.attendance.clone().run());
        if jobs.courier.is_needed() {
            running.spawn(jobs.courier.clone().start()?);
        }
        running.spawn(jobs.backstop.clone().run());
        running.spawn(jobs.timers.clone().run());
        running.spawn(
            jobs.clone()
                .every(jobs.limits.ping_interval, |jobs| async move { jobs.clients.ping().await }),
        );
        running.spawn(jobs.clone().every(TICK, |jobs| async move { jobs.rooms.evict() }));
        running.spawn(jobs.clone().every(TICK, Self::file_results));
        running.spawn(jobs.every(SWEEP_INTERVAL, Self::sweep));
        Ok(running)
    }

    async fn every<F: Future<Output = ()>>(
        self: Arc<Self>,
        pause: Duration,
        job: impl Fn(Arc<Self>) -> F,
    ) {
        loop {
            tokio::time::sleep(pause).await;
            job(self.clone()).await;
        }
    }

    // Failures below are logged where they happen, and the next run tries again.

    async fn file_results(self: Arc<Self>) {
        if self.cluster.require_database().is_ok() {
            let _ = store::listing::file_results(&self.db).await;
        }
    }

    async fn sweep(self: Arc<Self>) {
        self.limits.tidy();
        METRICS.exporter.run_upkeep();
        if self.cluster.require_database().is_ok() {
            let _ = store::ratings::catch_up(&self.db).await;
            let _ = self.pairing.sweep().await;
            let _ = self.courier.forget_old_deliveries().await;
        }
    }
}
