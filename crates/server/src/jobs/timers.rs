//! Wakes the matches whose time has come. Reading a match stores what is due, and the log's key
//! makes that happen once. Claiming a timer only saves other nodes the work.

use futures_util::future::join_all;

use crate::cluster::Cluster;
use crate::news::{News, NewsSender};
use crate::prelude::*;
use crate::rooms::Rooms;

/// Few enough that what they store does not make a commit slow for the moves that share it.
const TIMERS_PER_QUERY: usize = 32;
/// Phases that nobody is playing in end at this pace, however many there are.
const IDLE_TIMERS_PER_QUERY: usize = 5;
const IDLE_PAUSE: Duration = Duration::from_millis(50);
/// If the node that took a timer has not dealt with it by then, it is due again.
const CLAIM: i64 = 2 * SECOND;
/// Waiting for one batch paces a backlog, but one long replay must not hold up the next batch's clocks.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

#[derive(new)]
pub struct Timers {
    db: Database,
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    news: NewsSender,
    #[new(default)]
    due: Notify,
    #[new(default)]
    idle_due: Notify,
}

impl Timers {
    pub fn look_now(&self) {
        self.due.notify_one();
        self.idle_due.notify_one();
    }

    pub async fn run(self: Arc<Self>) {
        let pressing = async {
            loop {
                self.due.notified().await;
                while self.wake_some(false, TIMERS_PER_QUERY).await {}
            }
        };
        let idle = async {
            loop {
                self.idle_due.notified().await;
                while self.wake_some(true, IDLE_TIMERS_PER_QUERY).await {
                    tokio::time::sleep(IDLE_PAUSE).await;
                }
            }
        };
        tokio::join!(pressing, idle);
    }

    /// Says whether more may be due.
    async fn wake_some(self: &Arc<Self>, are_idle: bool, most: usize) -> bool {
        let now = self.cluster.now();
        let claimed = store::matches::claim_timers(&self.db, are_idle, now, now + CLAIM, most);
        let due = claimed.await.unwrap_or_default();
        let woken = due.iter().map(|&id| tokio::spawn(self.clone().wake(id)));
        let _ = tokio::time::timeout(LONGEST_WAIT, join_all(woken)).await;
        due.len() == most
    }

    async fn wake(self: Arc<Self>, id: MatchId) -> Result<()> {
        if self.rooms.read(id).await?.current().bot_on_turn().is_some() {
            self.news.send(News::BotOnTurn(id));
        }
        Ok(())
    }
}
