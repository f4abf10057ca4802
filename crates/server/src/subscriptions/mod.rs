//! What sockets ask to be told of: matches, tournaments, the lobby list and a player's own feed.

mod feeds;
mod lobby_list;
mod presence;
mod tournaments;

pub use feeds::Feeds;
pub use lobby_list::LobbyList;
pub use presence::PresenceCounter;
pub use tournaments::TournamentWatchers;

use model::access::AccessKey;

use crate::attendance::Attendance;
use crate::connections::{Client, Clients, Closing, Watching};
use crate::history::History;
use crate::limits::{MOST_SUBSCRIPTIONS, MOST_TOURNAMENT_SUBSCRIPTIONS};
use crate::prelude::*;
use crate::rooms::{Rooms, Watched, Watcher};

/// How many diffs of a backlog are made in one go.
const DIFFS_AT_ONCE: usize = 64;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Subscription {
    /// Sends the diffs after this version in place of a snapshot.
    pub since: Option<u64>,
    /// Also sends `presence` messages.
    #[serde(default)]
    pub presence: bool,
    /// Whether it counts among the match's `spectators`, as it does if this is left out. Say false
    /// for one of many boards in a list.
    pub spectator: Option<bool>,
    /// The watch key of a private match, or of its event.
    pub key: Option<AccessKey>,
}

#[derive(new)]
pub struct Subscriptions {
    pub clients: Arc<Clients>,
    attendance: Arc<Attendance>,
    history: Arc<History>,
    rooms: Arc<Rooms>,
    pub feeds: Arc<Feeds>,
    pub lobby_list: Arc<LobbyList>,
    pub watchers: Arc<TournamentWatchers>,
}

impl Subscriptions {
    /// Ends everything that a socket has subscribed to.
    pub fn disconnect(&self, client: &Client) {
        client.player().into_iter().for_each(|player| self.attendance.note(player));
        self.clients.remove(client.id);
        self.lobby_list.unsubscribe(client.id);
        self.feeds.unsubscribe(client);
        let tournaments = std::mem::take(&mut client.interests.lock().tournaments);
        tournaments.into_iter().for_each(|id| self.watchers.unsubscribe(id, client.id));
        let watching = std::mem::take(&mut client.interests.lock().watching);
        watching.into_keys().for_each(|id| drop(self.rooms.unwatch(id, client.id)));
    }

    pub fn close_all(&self, why: Closing) {
        self.clients.all().iter().for_each(|client| client.outbox.close(why));
    }

    pub async fn watch_match(
        &self,
        client: &Arc<Client>,
        id: MatchId,
        subscription: Subscription,
    ) -> Result<()> {
        let share = client.share();
        {
            let watching = &mut client.interests.lock().watching;
            let is_full = watching.len() >= MOST_SUBSCRIPTIONS && !watching.contains_key(&id);
            refuse_if(is_full, Refusal::TooManyMatchSubscriptions { most: MOST_SUBSCRIPTIONS })?;
            let permit =
                watching.remove(&id).map_or_else(|| share.subscribe(), |held| Ok(held.permit))?;
            let (wants_presence, is_spectator) =
                (subscription.presence, subscription.spectator.unwrap_or(true));
            watching.insert(id, Watching { wants_presence, is_spectator, permit });
        }
        let watched = self.catch_up_and_watch(client, id, subscription).await;
        watched.inspect_err(|_| _ = client.interests.lock().watching.remove(&id))
    }

    async fn catch_up_and_watch(
        &self,
        client: &Arc<Client>,
        id: MatchId,
        Subscription { mut since, presence, key, .. }: Subscription,
    ) -> Result<()> {
        let (outbox, share) = (&client.outbox, client.share());
        let viewer = client.viewer().with_key(key);
        let watcher = Watcher::new(client.clone(), viewer, presence);
        while let Watched::Behind(timeline) =
            share.read(self.rooms.watch(id, watcher.clone(), since)).await??
        {
            let mut sent = since.unwrap_or_default() as u32;
            while sent < timeline.version() {
                for diff in share
                    .read_on(self.history.diffs(viewer, &timeline, sent, DIFFS_AT_ONCE))
                    .await?
                {
                    outbox.send_frame(diff);
                    outbox.ready().await;
                    sent += 1;
                }
                if outbox.is_closed() {
                    return Ok(());
                }
                // Its pongs go unread meanwhile, but a client that takes diffs is alive.
                client.heard_from();
                tokio::task::yield_now().await;
            }
            since = Some(sent.into());
        }
        Ok(())
    }

    pub async fn unwatch_match(&self, client: &Client, id: MatchId) -> Result<()> {
        let was_watching = client.interests.lock().watching.remove(&id).is_some();
        if was_watching { self.rooms.unwatch(id, client.id).await } else { Ok(()) }
    }

    pub async fn watch_tournament(
        &self,
        client: &Arc<Client>,
        id: TournamentId,
        key: Option<AccessKey>,
    ) -> Result<()> {
        let others = client.interests.lock().tournaments.iter().filter(|&&it| it != id).count();
        let most = MOST_TOURNAMENT_SUBSCRIPTIONS;
        refuse_if(others >= most, Refusal::TooManyTournamentSubscriptions { most })?;
        self.watchers.subscribe(id, client, client.viewer().with_key(key)).await?;
        let tournaments = &mut client.interests.lock().tournaments;
        if !tournaments.contains(&id) {
            tournaments.push(id);
        }
        Ok(())
    }

    pub fn unwatch_tournament(&self, client: &Client, id: TournamentId) {
        client.interests.lock().tournaments.retain(|&other| other != id);
        self.watchers.unsubscribe(id, client.id);
    }
}
