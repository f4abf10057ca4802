//! The keys to private events and matches. Each has one key for each purpose, which a new one replaces.

use model::access::{AccessKey, Purpose};
use uuid::Uuid;

use crate::access::Access;
use crate::cluster::Cluster;
use crate::matches::Matches;
use crate::news::Hint;
use crate::prelude::*;
use crate::tournaments::{Call, Tournaments};

/// What a key opens.
#[derive(Clone, Copy)]
pub enum Door {
    WatchMatch(MatchId),
    WatchEvent(TournamentId),
    SignUp(TournamentId),
}

#[derive(Serialize, ToSchema)]
pub struct KeyLink {
    /// Send it as `?key=`, or as `key` in `subscribe`.
    key: AccessKey,
    /// A path on this server, with the key in it.
    link: String,
}

impl Door {
    fn link(self, key: AccessKey) -> KeyLink {
        let page = match self {
            Self::WatchMatch(id) => format!("/matches/{id}"),
            Self::WatchEvent(id) => format!("/tournaments/{id}"),
            Self::SignUp(id) => format!("/tournaments/{id}/join"),
        };
        KeyLink { key, link: format!("{page}?key={}", String::from(key)) }
    }

    fn purpose(self) -> Purpose {
        if let Self::SignUp(_) = self { Purpose::SignUp } else { Purpose::Watch }
    }
}

#[derive(new)]
pub struct Keys {
    db: Database,
    cluster: Arc<Cluster>,
    access: Arc<Access>,
    matches: Arc<Matches>,
    tournaments: Arc<Tournaments>,
}

impl Keys {
    pub async fn current(&self, player: PlayerId, door: Door) -> Result<KeyLink> {
        let subject = match door {
            // Whoever runs one group needs it for that room's projector, but may not replace it.
            Door::WatchEvent(id) => {
                self.tournaments.require_organiser(Call { id, player }).await?.into()
            }
            _ => self.require_keeper(player, door).await?,
        };
        let found = store::access::keys(&self.db, &[subject], door.purpose()).await?.pop();
        Ok(door.link(found.ok_or(Refusal::NoKey)?.1))
    }

    pub async fn replace(&self, player: PlayerId, door: Door) -> Result<KeyLink> {
        let key = AccessKey::generate();
        self.set(player, door, Some(key)).await.map(|()| door.link(key))
    }

    pub async fn withdraw(&self, player: PlayerId, door: Door) -> Result<()> {
        self.set(player, door, None).await
    }

    async fn set(&self, player: PlayerId, door: Door, key: Option<AccessKey>) -> Result<()> {
        let subject = self.require_keeper(player, door).await?;
        store::access::set_key(&self.db, subject, door.purpose(), key).await?;
        if let Door::WatchEvent(_) = door {
            self.cluster.announce(Hint::Tournament(subject.into()));
        }
        self.access.narrowed_by(player).await
    }

    /// Returns the match, or the whole event.
    async fn require_keeper(&self, player: PlayerId, door: Door) -> Result<Uuid> {
        match door {
            Door::WatchEvent(id) | Door::SignUp(id) => {
                let id = self.tournaments.require_organiser(Call { id, player }).await?;
                Ok(self.tournaments.require_organiser(Call { id, player }).await?.into())
            }
            Door::WatchMatch(id) => {
                let state = self.matches.view(player.into(), id).await?.current().clone();
                refuse_if(state.event().is_some(), Refusal::GameHasEventsKey)?;
                let is_keeper = state.setup.creator == Some(player) || state.is_seated(player);
                refuse_if(!is_keeper, Refusal::WatchKeyNotYours).map(|()| id.into())
            }
        }
    }
}
