//! Passes each piece of news to the service that needs it, and polls for news that was lost.

use super::timers::Timers;
use crate::admission::Admission;
use crate::bots::Bots;
use crate::cluster::Cluster;
use crate::news::{Hint, News, NewsReceiver};
use crate::prelude::*;
use crate::rooms::Rooms;
use crate::subscriptions::Subscriptions;
use crate::tournaments::AutoAdvance;

const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// While no other node is known, and no commit is in doubt.
const QUIET_POLL_INTERVAL: Duration = Duration::from_secs(10);

#[derive(new)]
pub struct Dispatcher {
    cluster: Arc<Cluster>,
    admission: Arc<Admission>,
    rooms: Arc<Rooms>,
    bots: Arc<Bots>,
    subscriptions: Arc<Subscriptions>,
    auto_advance: Arc<AutoAdvance>,
    timers: Arc<Timers>,
    #[new(default)]
    poll_wanted: Notify,
}

impl Dispatcher {
    pub async fn dispatch(self: Arc<Self>, mut news: NewsReceiver) {
        let Subscriptions { feeds, lobby_list, watchers, .. } = &*self.subscriptions;
        while let Some(news) = news.recv().await {
            match news {
                News::Hint(Hint::Match(id, version)) => self.rooms.heard_of(id, version),
                News::Hint(Hint::Rematch(id, rematch)) => self.rooms.show_rematch(id, rematch),
                News::Hint(Hint::Seated(player) | Hint::Invitation(player)) => {
                    feeds.look_for_news(player)
                }
                News::Hint(Hint::Lobbies) => lobby_list.changed(),
                News::Hint(Hint::Tournament(id)) => watchers.look_at(id),
                News::Hint(Hint::Beat) => self.cluster.beat_now(),
                News::HintsMissed => self.poll_wanted.notify_one(),
                News::BotOnTurn(id) => self.bots.prompt(id),
                News::TournamentGameEnded => self.auto_advance.look_now(),
                News::TimersDue => self.timers.look_now(),
                News::OutageRecorded => self.rooms.refresh_watched_clocks(),
                News::PlayersChanged(players) => {
                    self.admission.recheck_sockets(|it| players.contains(&it));
                    self.rooms.recheck_keys();
                }
                News::DatabaseWentBack => {
                    self.admission.recheck_sockets(|_| true);
                    self.poll_wanted.notify_one();
                }
            }
        }
    }

    /// Finds whatever a lost hint would have told.
    pub async fn poll(self: Arc<Self>) {
        let (mut last_run, mut is_wanted) = (Instant::now(), false);
        loop {
            is_wanted |=
                tokio::time::timeout(POLL_INTERVAL, self.poll_wanted.notified()).await.is_ok();
            is_wanted |= self.cluster.may_miss_news();
            is_wanted |= last_run.elapsed() > QUIET_POLL_INTERVAL;
            if is_wanted && self.look_at_everything().await.is_ok() {
                (last_run, is_wanted) = (Instant::now(), false);
            }
        }
    }

    async fn look_at_everything(&self) -> Result<()> {
        self.cluster.require_database()?;
        self.subscriptions.feeds.look_for_all_news();
        self.subscriptions.lobby_list.changed();
        self.subscriptions.watchers.look_at_all();
        self.rooms.refresh_those_behind().await?;
        self.rooms.look_for_rematches().await
    }
}
