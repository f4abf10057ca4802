//! Wakes the matches whose time has come. Reading a match stores what is due, and the log's key
//! makes that happen once. Claiming a timer only saves other nodes the work.

use futures_util::future::join_all;

use crate::cluster::Cluster;
use crate::news::{News, NewsSender};
use crate::prelude::*;
use crate::rooms::Rooms;

/// Few enough that what they store does not make a commit slow for the moves that share it.
const TIMERS_PER_QUERY: usize = 32;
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
}

impl Timers {
    pub fn look_now(&self) {
        self.due.notify_one();
    }

    pub async fn run(self: Arc<Self>) {
        loop {
            self.due.notified().await;
            let now = self.cluster.now();
            let claimed =
                store::matches::claim_timers(&self.db, now, now + CLAIM, TIMERS_PER_QUERY);
            let due = claimed.await.unwrap_or_default();
            if due.len() == TIMERS_PER_QUERY {
                self.look_now();
            }
            let woken = due.into_iter().map(|id| tokio::spawn(self.clone().wake(id)));
            let _ = tokio::time::timeout(LONGEST_WAIT, join_all(woken)).await;
        }
    }

    async fn wake(self: Arc<Self>, id: MatchId) -> Result<()> {
        if self.rooms.read(id).await?.current().bot_on_turn().is_some() {
            self.news.send(News::BotOnTurn(id));
        }
        Ok(())
    }
}
