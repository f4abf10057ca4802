//! A player's own feed. It follows each of their open and running matches in its room, so
//! notices are as reliable as diffs; this file finds those matches, and the player's invitations to
//! tournaments.

use std::collections::BTreeSet;

use chrono::Utc;
use futures_util::future::join_all;
use model::matches::Status;
use model::tournaments::invitations::Invitation;
use store::invitations::{self, Waiting};
use store::listing;

use crate::backlog::Backlog;
use crate::cluster::{Cluster, Interest};
use crate::connections::{Client, ClientId, Feed, Message};
use crate::errands::Errands;
use crate::limits::{Limits, MOST_FEEDS, MOST_INVITATIONS_SHOWN};
use crate::news::Topic;
use crate::prelude::*;
use crate::rooms::Rooms;
use crate::tournaments::Tournaments;

/// A match's id is made before its commit, by a node whose clock may be behind this one's.
const LONGEST_CREATION: i64 = 10 * SECOND;
/// A feed is told of this many matches, and then of more once it has taken those.
const FOLLOWED_AT_ONCE: usize = 4;

type Subscribers = HashMap<PlayerId, Vec<Subscriber>>;

#[derive(new)]
pub struct Feeds {
    db: Database,
    cluster: Arc<Cluster>,
    limits: Arc<Limits>,
    rooms: Arc<Rooms>,
    tournaments: Arc<Tournaments>,
    #[new(default)]
    subscribers: Mutex<Subscribers>,
    #[new(default)]
    to_look_up: Backlog<PlayerId>,
    #[new(default)]
    following: Errands<ClientId>,
}

struct Subscriber {
    client: Arc<Client>,
    /// A match from this id on is news even if it is over by the time that it is found.
    news_from: MatchId,
    /// The matches that the last look-up found; `None` before the first.
    found: Option<HashSet<MatchId>>,
    /// Those of them that it has yet to be told of.
    to_follow: BTreeSet<MatchId>,
    /// The invitations that the last look-up found, and the events of those that it has been told of.
    invitations: Vec<Waiting>,
    told_of: HashSet<TournamentId>,
    _interest: Interest,
}

impl Feeds {
    /// The client first hears how each of the player's matches stands.
    pub fn subscribe(&self, client: &Arc<Client>, player: PlayerId) -> Result<()> {
        self.unsubscribe(client);
        let mut subscribers = self.subscribers.lock();
        let theirs = subscribers.entry(player).or_default();
        let is_full = theirs.len() >= MOST_FEEDS && self.limits.quotas.is_some();
        refuse_if(is_full, Refusal::TooManyFeeds { most: MOST_FEEDS })?;
        client.interests.lock().following = Some(HashSet::new());
        theirs.push(Subscriber {
            client: client.clone(),
            news_from: new_id(),
            found: None,
            to_follow: BTreeSet::new(),
            invitations: Vec::new(),
            told_of: HashSet::new(),
            _interest: self.cluster.listen_for(Topic::Player(player)),
        });
        self.to_look_up.add(player);
        Ok(())
    }

    pub fn unsubscribe(&self, client: &Client) {
        let following = client.interests.lock().following.take();
        let Some((matches, player)) = following.zip(client.player()) else { return };
        matches.into_iter().for_each(|id| self.rooms.unfollow(id, client.id));
        let mut subscribers = self.subscribers.lock();
        let others = subscribers.entry(player).or_default();
        others.retain(|other| other.client.id != client.id);
        if others.is_empty() {
            subscribers.remove(&player);
        }
    }

    /// Whether the player has their feed on, on this node.
    pub fn is_on(&self, player: PlayerId) -> bool {
        self.subscribers.lock().contains_key(&player)
    }

    pub fn look_for_news(&self, player: PlayerId) {
        if self.is_on(player) {
            self.to_look_up.add(player);
        }
    }

    pub fn look_for_all_news(&self) {
        self.subscribers.lock().keys().for_each(|&player| self.to_look_up.add(player));
    }

    fn earliest_news(&self, players: &[PlayerId]) -> Option<MatchId> {
        let subscribers = self.subscribers.lock();
        let theirs = players.iter().filter_map(|player| subscribers.get(player)).flatten();
        theirs.map(|subscriber| subscriber.news_from).min()
    }

    /// Has each feed follow the matches that it does not follow yet.
    pub async fn discover(self: Arc<Self>) {
        loop {
            let players: Vec<_> = self.to_look_up.take().await.into_iter().collect();
            // Ids go by the machine's clock.
            let started = Time::try_from(Utc::now()).unwrap_or_default();
            // The poll for lost news asks again after a failure.
            let Ok(found) = self.look_up(&players).await else { continue };
            let invited = invitations::waiting_for(&self.db, &players, MOST_INVITATIONS_SHOWN);
            let Ok(invited) = invited.await else { continue };
            let mut invitations = HashMap::<_, Vec<_>>::new();
            invited.into_iter().for_each(|it| invitations.entry(it.player).or_default().push(it));
            for player in players {
                let matches = found.get(&player).map_or(&[][..], Vec::as_slice);
                let mut subscribers = self.subscribers.lock();
                for subscriber in subscribers.get_mut(&player).into_iter().flatten() {
                    subscriber.note_new(matches);
                    subscriber
                        .note_invitations(invitations.get(&player).cloned().unwrap_or_default());
                    if !subscriber.to_follow.is_empty() || subscriber.untold().is_some() {
                        let (feeds, client) = (self.clone(), subscriber.client.clone());
                        self.following.start(client.id, move || {
                            feeds.clone().follow_new(client.clone(), player)
                        });
                    }
                    let all_found_before = MatchId::boundary(started + -LONGEST_CREATION);
                    subscriber.news_from = subscriber.news_from.max(all_found_before);
                }
            }
        }
    }

    /// Goes at the client's pace, since all its notices at once could be more than its outbox takes.
    async fn follow_new(self: Arc<Self>, client: Arc<Client>, player: PlayerId) {
        while let Some(ids) = self.next_to_follow(client.id, player) {
            let followed = ids.into_iter().map(|id| self.rooms.follow(id, client.clone(), player));
            let _left_to_the_poll_for_lost_news = client.share().read_on(join_all(followed)).await;
            client.outbox.ready().await;
        }
        while let Some(waiting) = self.next_invitation(client.id, player) {
            // The poll for lost news asks again after a failure.
            let Ok(invitation) = self.tournaments.invitation(&waiting).await else { return };
            if let Some(subscriber) = find(&mut self.subscribers.lock(), client.id, player) {
                subscriber.tell_of(waiting.event, invitation);
            }
            client.outbox.ready().await;
        }
    }

    fn next_to_follow(&self, client: ClientId, player: PlayerId) -> Option<Vec<MatchId>> {
        let mut subscribers = self.subscribers.lock();
        let subscriber = find(&mut subscribers, client, player)?;
        let ids = std::iter::from_fn(|| subscriber.to_follow.pop_first()).take(FOLLOWED_AT_ONCE);
        Some(ids.collect::<Vec<_>>()).filter(|ids| !ids.is_empty())
    }

    fn next_invitation(&self, client: ClientId, player: PlayerId) -> Option<Waiting> {
        find(&mut self.subscribers.lock(), client, player)?.untold()
    }

    /// Each player's unfinished matches, and the recent ones that are over.
    async fn look_up(
        &self,
        players: &[PlayerId],
    ) -> Result<HashMap<PlayerId, Vec<(MatchId, Status)>>> {
        let over_from = self.earliest_news(players);
        let mut found = HashMap::<_, Vec<_>>::new();
        for (player, id, status) in listing::current(&self.db, players, over_from).await? {
            found.entry(player).or_default().push((id, status));
        }
        Ok(found)
    }
}

fn find(
    subscribers: &mut Subscribers,
    client: ClientId,
    player: PlayerId,
) -> Option<&mut Subscriber> {
    subscribers.get_mut(&player)?.iter_mut().find(|it| it.client.id == client)
}

impl Subscriber {
    fn note_invitations(&mut self, waiting: Vec<Waiting>) {
        for tournament in self.told_of.extract_if(|&id| waiting.iter().all(|it| it.event != id)) {
            self.client.outbox.send(&Message::InvitationClosed { tournament });
        }
        self.invitations = waiting;
    }

    fn untold(&self) -> Option<Waiting> {
        self.invitations.iter().find(|it| !self.told_of.contains(&it.event)).copied()
    }

    /// It may have gone while it was being read.
    fn tell_of(&mut self, event: TournamentId, invitation: Option<Invitation>) {
        match invitation.filter(|_| self.invitations.iter().any(|it| it.event == event)) {
            Some(invitation) => {
                self.told_of.insert(event);
                self.client.outbox.send(&Message::Invited { invitation });
            }
            None => self.invitations.retain(|it| it.event != event),
        }
    }

    fn note_new(&mut self, matches: &[(MatchId, Status)]) {
        let found_before = self.found.replace(matches.iter().map(|&(id, _)| id).collect());
        // Only now, since a match that ended before the first look-up is never heard of.
        if found_before.is_none() {
            self.client.outbox.send(&Message::Subscribed { feed: Feed::Me });
        }
        let found_before = found_before.unwrap_or_default();
        for &(id, status) in matches {
            let is_new = if status.is_over() {
                id >= self.news_from && !found_before.contains(&id)
            } else {
                let following = &self.client.interests.lock().following;
                following.as_ref().is_some_and(|all| !all.contains(&id))
            };
            if is_new {
                self.to_follow.insert(id);
            }
        }
    }
}
