//! The sockets that hear of one match: watchers get its diffs, and followers get the notices of
//! their player's own feed.

use model::matches::{Document, Step};
use model::presence::Presence;
use store::Tip;

use super::notices::notices;
use crate::connections::{Client, ClientId, Frame, Message, Outbox};
use crate::prelude::*;

#[derive(Default)]
pub struct Audience {
    watchers: HashMap<ClientId, Watcher>,
    followers: HashMap<ClientId, (PlayerId, Arc<Client>)>,
    /// Who sits where, kept so that presence outlives a finished match's place in memory.
    seats: Vec<Option<PlayerId>>,
    /// The last event that they know of, kept for the same reason.
    told: Option<Tip>,
    has_queued: bool,
}

struct Watcher {
    outbox: Arc<Outbox>,
    /// The presence frame last sent, if presence was asked for; empty before the first.
    presence: Option<Frame>,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty() && self.followers.is_empty()
    }

    pub fn has_watchers(&self) -> bool {
        !self.watchers.is_empty()
    }

    pub fn has_followers(&self) -> bool {
        !self.followers.is_empty()
    }

    pub fn last_told(&self) -> Option<Tip> {
        self.told.filter(|_| !self.is_empty())
    }

    pub fn watch(&mut self, client: &Client, wants_presence: bool, state: &Match) {
        let watcher = Watcher {
            outbox: client.outbox.clone(),
            presence: wants_presence.then(Frame::default),
        };
        self.watchers.insert(client.id, watcher);
        self.seats = state.occupants().collect();
        self.told = Some(Tip::of(state));
    }

    pub fn unwatch(&mut self, client: ClientId) {
        self.watchers.remove(&client);
    }

    /// Starts following, and tells the client how the match stands.
    pub fn follow(&mut self, client: Arc<Client>, player: PlayerId, state: &Match, names: &Names) {
        let is_new =
            client.interests.lock().following.as_mut().is_some_and(|all| all.insert(state.id));
        if is_new {
            client.outbox.send_each(notices(player, None, state, &[], names));
            self.followers.insert(client.id, (player, client));
            self.told = Some(Tip::of(state));
            self.release_followers(state);
        }
    }

    pub fn unfollow(&mut self, client: ClientId) {
        self.followers.remove(&client);
    }

    /// Queues the news of committed steps. Nothing is written before [`Self::flush`], so that a
    /// mover's diff and ack can leave together.
    pub fn queue(&mut self, before: &Match, steps: &[Step], diffs: &[Frame], names: &Names) {
        let Some(Step { after, .. }) = steps.last() else { return };
        self.has_queued = true;
        for watcher in self.watchers.values() {
            diffs.iter().for_each(|diff| watcher.outbox.queue(diff.clone()));
        }
        for (player, client) in self.followers.values() {
            client.outbox.send_each(notices(*player, Some(before), after, steps, names));
        }
        self.note_told(after);
    }

    /// Shows the match anew, when the log has lost what they were last told.
    pub fn start_over(&mut self, state: &Match, names: &Names) {
        let snapshot = Message::Snapshot { r#match: Document::new(state, names) }.frame();
        self.watchers.values().for_each(|watcher| watcher.outbox.send_frame(snapshot.clone()));
        for (player, client) in self.followers.values() {
            client.outbox.send_each(notices(*player, None, state, &[], names));
        }
        self.note_told(state);
    }

    /// Sends everyone away from a match that no longer exists.
    pub fn dismiss(&mut self, id: MatchId, problem: &Problem) {
        for (_, watcher) in self.watchers.drain() {
            watcher.outbox.send(&Message::error(None, Some(id), problem.clone()));
        }
        for (_, (_, client)) in self.followers.drain() {
            client.interests.lock().following.iter_mut().for_each(|all| _ = all.remove(&id));
        }
    }

    fn note_told(&mut self, state: &Match) {
        self.told = Some(Tip::of(state));
        self.release_followers(state);
        self.seats.clear();
        self.seats.extend(state.occupants());
    }

    /// Lets go of the followers whom the match no longer concerns.
    fn release_followers(&mut self, state: &Match) {
        self.followers.retain(|_, (player, client)| {
            let stays = !state.status.is_over() && state.participants().contains(player);
            if let (false, Some(following)) = (stays, &mut client.interests.lock().following) {
                following.remove(&state.id);
            }
            stays
        });
    }

    pub async fn flush(&mut self) {
        if std::mem::take(&mut self.has_queued) {
            for watcher in self.watchers.values() {
                watcher.outbox.flush();
                // A large audience takes turns with the other matches.
                tokio::task::consume_budget().await;
            }
        }
    }

    /// Tells the watchers who asked for presence, where it differs from what they last heard.
    pub async fn show_presence(&mut self, presence: &Presence) {
        let online = self.seats.iter().map(|seat| seat.is_some_and(|it| presence.is_online(it)));
        let spectators = presence.spectators(&self.seats);
        let frame =
            Message::Presence { r#match: presence.match_id, online: online.collect(), spectators }
                .frame();
        for watcher in self.watchers.values_mut() {
            if let Some(last) = watcher.presence.as_mut().filter(|last| **last != frame) {
                *last = frame.clone();
                watcher.outbox.send_frame(frame.clone());
                tokio::task::consume_budget().await;
            }
        }
    }
}
