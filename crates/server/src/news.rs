//! How a service tells those above it that something has happened, without knowing them.
//! `jobs/dispatch.rs` passes each piece of news to whoever needs it.

use tokio::sync::mpsc;
use uuid::Uuid;

use crate::prelude::*;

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

/// News that other nodes are sent too, if they want its topic. One that is lost is made up for by a poll.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    /// The match has reached this version.
    Match(MatchId, u32),
    /// The first match's rematch, which is the second, has started.
    Rematch(MatchId, MatchId),
    /// The player has a new match.
    Seated(PlayerId),
    /// An invitation of the player's to a tournament has come or gone.
    Invitation(PlayerId),
    /// The list of public lobbies has changed.
    Lobbies,
    /// The tournament has changed, or one of its groups has.
    Tournament(TournamentId),
    /// A heartbeat has news.
    Beat,
}

/// What a node can ask to be sent hints about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Match(MatchId),
    Player(PlayerId),
    Lobbies,
    Tournament(TournamentId),
}

impl Hint {
    /// `None` for a hint that every node needs.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Hint::Match(id, _) | Hint::Rematch(id, _) => Some(Topic::Match(id)),
            Hint::Seated(player) | Hint::Invitation(player) => Some(Topic::Player(player)),
            Hint::Lobbies => Some(Topic::Lobbies),
            Hint::Tournament(id) => Some(Topic::Tournament(id)),
            Hint::Beat => None,
        }
    }
}

impl Topic {
    /// A hint that stands for any that were missed.
    pub fn may_have_changed(self) -> Hint {
        match self {
            Topic::Match(id) => Hint::Match(id, u32::MAX),
            Topic::Player(player) => Hint::Seated(player),
            Topic::Lobbies => Hint::Lobbies,
            Topic::Tournament(id) => Hint::Tournament(id),
        }
    }

    pub fn id(self) -> Uuid {
        match self {
            Topic::Match(id) => id.into(),
            Topic::Player(player) => player.into(),
            Topic::Lobbies => Uuid::nil(),
            Topic::Tournament(id) => id.into(),
        }
    }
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
