//! Small tasks that come round at fixed intervals. A failure is logged where it happens, and the
//! next run tries again.

use crate::cluster::Cluster;
use crate::connections::Clients;
use crate::limits::Limits;
use crate::pairing::Pairing;
use crate::prelude::*;
use crate::rooms::Rooms;
use crate::telemetry::METRICS;
use crate::webhooks::Courier;

const TICK: Duration = Duration::from_secs(1);
const SWEEP_INTERVAL: Duration = Duration::from_secs(5);

#[derive(new)]
pub struct Chores {
    db: Database,
    cluster: Arc<Cluster>,
    limits: Arc<Limits>,
    clients: Arc<Clients>,
    rooms: Arc<Rooms>,
    pairing: Arc<Pairing>,
    courier: Arc<Courier>,
}

impl Chores {
    pub async fn run(self: Arc<Self>) {
        tokio::join!(
            every(self.limits.ping_interval, || self.clients.ping()),
            every(TICK, || async { self.rooms.evict() }),
            every(TICK, || self.file_results()),
            every(SWEEP_INTERVAL, || self.sweep()),
        );
    }

    async fn file_results(&self) {
        if self.cluster.require_database().is_ok() {
            let _ = store::listing::file_results(&self.db).await;
        }
    }

    async fn sweep(&self) {
        self.limits.tidy();
        METRICS.exporter.run_upkeep();
        if self.cluster.require_database().is_ok() {
            let _ = store::ratings::catch_up(&self.db).await;
            let _ = self.pairing.sweep().await;
            let _ = self.courier.forget_old_deliveries().await;
        }
    }
}

async fn every<F: Future<Output = ()>>(pause: Duration, chore: impl Fn() -> F) {
    loop {
        tokio::time::sleep(pause).await;
        chore().await;
    }
}
