//! A poll that finds whatever a lost hint would have told.

use std::sync::Arc;
use std::time::{Duration, Instant};

use derive_new::new;
use model::problem::Result;
use store::Log;
use tokio::sync::Notify;

use crate::cluster::Cluster;
use crate::rooms::Rooms;
use crate::subscriptions::{Feeds, LobbyList, TournamentWatchers};

const INTERVAL: Duration = Duration::from_secs(1);
/// While no other node is known, and no commit is in doubt.
const QUIET_INTERVAL: Duration = Duration::from_secs(10);

#[derive(new)]
pub struct Backstop {
    log: Arc<Log>,
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    feeds: Arc<Feeds>,
    lobby_list: Arc<LobbyList>,
    watchers: Arc<TournamentWatchers>,
    #[new(default)]
    wanted: Notify,
}

impl Backstop {
    pub fn look_now(&self) {
        self.wanted.notify_one();
    }

    pub async fn run(self: Arc<Self>) {
        let (mut last_run, mut is_wanted) = (Instant::now(), false);
        loop {
            is_wanted |= tokio::time::timeout(INTERVAL, self.wanted.notified()).await.is_ok();
            is_wanted |= self.cluster.has_peers()
                || self.log.is_in_doubt()
                || last_run.elapsed() > QUIET_INTERVAL;
            if is_wanted && self.look().await.is_ok() {
                (last_run, is_wanted) = (Instant::now(), false);
            }
        }
    }

    async fn look(&self) -> Result<()> {
        self.cluster.require_database()?;
        self.feeds.look_for_all_matches();
        self.lobby_list.changed();
        self.watchers.look_at_all();
        self.rooms.refresh_those_behind().await
    }
}
