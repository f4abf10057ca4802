//! Passes each piece of news to the service that needs it.

use std::sync::Arc;

use super::Jobs;
use crate::news::{Hint, News, NewsReceiver};

impl Jobs {
    pub(super) async fn dispatch(self: Arc<Self>, mut news: NewsReceiver) {
        while let Some(news) = news.recv().await {
            match news {
                News::Hint(Hint::Match(id, version)) => self.rooms.heard_of(id, version),
                News::Hint(Hint::Seated(player)) => self.feeds.look_for_matches(player),
                News::Hint(Hint::Lobbies) => self.lobby_list.changed(),
                News::Hint(Hint::Tournament(id)) => self.watchers.look_at(id),
                News::Hint(Hint::Beat) => self.cluster.beat_now(),
                News::HintsMissed => self.backstop.look_now(),
                News::BotOnTurn(id) => self.bots.prompt(id),
                News::TournamentGameEnded => self.auto_advance.look_now(),
                News::TimersDue => self.timers.look_now(),
                News::OutageRecorded => self.rooms.refresh_watched_clocks(),
                News::PlayersChanged(players) => {
                    self.admission.recheck_sockets(|it| players.contains(&it))
                }
                News::DatabaseWentBack => {
                    self.admission.recheck_sockets(|_| true);
                    self.backstop.look_now();
                }
            }
        }
    }
}
