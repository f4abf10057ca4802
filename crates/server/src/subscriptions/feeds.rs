//! A player's own feed. It follows each of their open and running matches in its room, so
//! notices are as reliable as diffs; this file finds those matches.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chrono::Utc;
use derive_new::new;
use model::ids::{MatchId, PlayerId};
use model::matches::Status;
use model::problem::Result;
use model::time::{SECOND, Time};
use parking_lot::Mutex;
use store::{Database, listing};

use crate::backlog::Backlog;
use crate::connections::{Client, Feed, Message};
use crate::ids::new_id;
use crate::rooms::Rooms;

/// A match's id is made before its commit, by a node whose clock may be behind this one's.
const LONGEST_CREATION: i64 = 10 * SECOND;

#[derive(new)]
pub struct Feeds {
    db: Database,
    rooms: Arc<Rooms>,
    #[new(default)]
    subscribers: Mutex<HashMap<PlayerId, Vec<Subscriber>>>,
    #[new(default)]
    to_look_up: Backlog<PlayerId>,
}

struct Subscriber {
    client: Arc<Client>,
    /// A match from this id on is news even if it is over by the time that it is found.
    news_from: MatchId,
    /// The matches that the last look-up found; `None` before the first.
    found: Option<HashSet<MatchId>>,
}

impl Feeds {
    /// The client first hears how each of the player's matches stands.
    pub fn subscribe(&self, client: &Arc<Client>, player: PlayerId) {
        self.unsubscribe(client);
        client.interests.lock().following = Some(HashSet::new());
        let subscriber = Subscriber { client: client.clone(), news_from: new_id(), found: None };
        self.subscribers.lock().entry(player).or_default().push(subscriber);
        self.to_look_up.add(player);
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

    pub fn look_for_matches(&self, player: PlayerId) {
        if self.is_on(player) {
            self.to_look_up.add(player);
        }
    }

    pub fn look_for_all_matches(&self) {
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
            // The backstop asks again after a failure.
            let Ok(found) = self.look_up(&players).await else { continue };
            for player in players {
                let matches = found.get(&player).map_or(&[][..], Vec::as_slice);
                let mut subscribers = self.subscribers.lock();
                for subscriber in subscribers.get_mut(&player).into_iter().flatten() {
                    subscriber.follow_new(&self.rooms, player, matches);
                    let all_found_before = MatchId::boundary(started + -LONGEST_CREATION);
                    subscriber.news_from = subscriber.news_from.max(all_found_before);
                }
            }
        }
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

impl Subscriber {
    fn follow_new(&mut self, rooms: &Arc<Rooms>, player: PlayerId, matches: &[(MatchId, Status)]) {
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
                rooms.follow(id, self.client.clone(), player);
            }
        }
    }
}
