//! How a service tells those above it that something has happened, without knowing them.
//! `jobs/dispatch.rs` passes each piece of news to whoever needs it.

use std::collections::HashSet;

use model::ids::{MatchId, PlayerId, TournamentId};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

pub enum News {
    Hint(Hint),
    /// Some hints may have been lost.
    HintsMissed,
    BotOnTurn(MatchId),
    TournamentGameEnded,
    TimersDue,
    /// Clocks are owed time.
    OutageRecorded,
    /// They were renamed or erased, or lost a token.
    PlayersChanged(HashSet<PlayerId>),
    /// The database has lost commits, as after a restore or a failover.
    DatabaseWentBack,
}

/// News that other nodes are sent too. One that is lost is made up for by the backstop poll.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    /// The match has reached this version.
    Match(MatchId, u32),
    /// The player has a new match.
    Seated(PlayerId),
    /// The list of public lobbies has changed.
    Lobbies,
    /// The tournament has changed, or one of its groups has.
    Tournament(TournamentId),
    /// A heartbeat has news.
    Beat,
}

#[derive(Clone)]
pub struct NewsSender(mpsc::UnboundedSender<News>);

pub type NewsReceiver = mpsc::UnboundedReceiver<News>;

pub fn channel() -> (NewsSender, NewsReceiver) {
    let (sender, receiver) = mpsc::unbounded_channel();
    (NewsSender(sender), receiver)
}

impl NewsSender {
    pub fn send(&self, news: News) {
        let _nobody_listens_after_a_shutdown = self.0.send(news);
    }
}
