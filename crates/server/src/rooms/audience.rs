//! The sockets that hear of one match: watchers get its diffs, and followers get the notices of
//! their player's own feed.

use model::access::Sight;
use model::matches::{Document, Event, Status};
use model::presence::Presence;
use store::Tip;

use super::notices::notices;
use super::update::Update;
use crate::connections::{Client, ClientId, Frame, Message};
use crate::prelude::*;

#[derive(Default)]
pub struct Audience {
    watchers: HashMap<ClientId, Watcher>,
    followers: HashMap<ClientId, (PlayerId, Arc<Client>)>,
    /// Who sits where, kept so that presence outlives a finished match's place in memory.
    seats: Vec<Option<PlayerId>>,
    /// The last event that they know of, kept for the same reason.
    told: Option<Tip>,
    is_finished: bool,
    has_queued: bool,
    /// The generation of identities in which every watcher was last found to be allowed.
    vetted: Option<u64>,
}

#[derive(Clone)]
pub struct Watcher {
    pub client: Arc<Client>,
    /// As they were when they subscribed.
    pub viewer: Viewer,
    /// The presence frame last sent, if presence was asked for; empty before the first.
    presence: Option<Frame>,
    /// The last rematch that they were told of, or that was kept from them.
    rematch: Option<MatchId>,
}

impl Watcher {
    pub fn new(client: Arc<Client>, viewer: Viewer, wants_presence: bool) -> Self {
        Self { client, viewer, presence: wants_presence.then(Frame::default), rematch: None }
    }

    fn dismiss(&self, id: MatchId, problem: Problem) {
        self.client.interests.lock().watching.remove(&id);
        self.client.outbox.send(&Message::error(None, Some(id), problem));
    }
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty() && self.followers.is_empty()
    }

    pub fn has_watchers(&self) -> bool {
        !self.watchers.is_empty()
    }

    pub fn has_key_holders(&self) -> bool {
        self.watchers.values().any(|watcher| watcher.viewer.key.is_some())
    }

    pub fn has_watchers_of_result(&self) -> bool {
        self.is_finished && self.has_watchers()
    }

    /// The watchers to whom this rematch is news.
    pub fn unaware_of(&self, rematch: MatchId) -> Vec<Viewer> {
        let unaware = self.watchers.values().filter(|it| it.rematch != Some(rematch));
        unaware.map(|it| it.viewer).collect::<HashSet<_>>().into_iter().collect()
    }

    /// Tells those of them who may follow the players into it. A latecomer has only just subscribed.
    pub fn show_rematch(
        &mut self,
        id: MatchId,
        rematch: &Match,
        sight: &Sight,
        latecomer: Option<ClientId>,
    ) {
        let frame =
            |earlier| Message::RematchStarted { r#match: id, rematch: rematch.id, earlier }.frame();
        let news = frame(false);
        for watcher in self.watchers.values_mut() {
            let is_news = watcher.rematch.replace(rematch.id) != Some(rematch.id);
            if is_news && sight.may_follow_into(watcher.viewer, rematch) {
                let is_late = latecomer == Some(watcher.client.id);
                watcher.client.outbox.queue(if is_late { frame(true) } else { news.clone() });
                self.has_queued = true;
            }
        }
    }

    /// The followers, and the watchers too if they are wanted.
    pub fn viewers(&self, with_watchers: bool) -> Vec<Viewer> {
        let followers = self.followers.values().map(|&(player, _)| Viewer::from(player));
        let watchers = self.watchers.values().take_while(|_| with_watchers).map(|it| it.viewer);
        followers.chain(watchers).collect::<HashSet<_>>().into_iter().collect()
    }

    /// Whether a watcher may have lost sight of the match.
    pub fn needs_vetting(&self, generation: Option<u64>) -> bool {
        self.has_watchers() && (generation.is_none() || generation != self.vetted)
    }

    /// Sends away those who have. The sight was gathered in that generation, or later.
    pub fn vet(&mut self, state: &Match, sight: &Sight, generation: Option<u64>) {
        self.watchers.retain(|_, watcher| {
            let verdict = sight.check_match(watcher.viewer, state);
            verdict.map_err(|problem| watcher.dismiss(state.id, problem)).is_ok()
        });
        self.vetted = generation;
    }

    pub fn last_told(&self) -> Option<Tip> {
        self.told.filter(|_| !self.is_empty())
    }

    /// For a watcher who was found to be allowed in that generation, or later.
    pub fn watch(&mut self, watcher: Watcher, state: &Match, generation: Option<u64>) {
        if !self.has_watchers() {
            self.vetted = generation;
        }
        self.watchers.insert(watcher.client.id, watcher);
        self.seats = state.occupants().collect();
        self.is_finished = state.status == Status::Finished;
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
    pub fn queue(&mut self, update: &Update) {
        let (Update { before, steps, .. }, after) = (update, update.after());
        self.has_queued = true;
        for Watcher { client, viewer, .. } in self.watchers.values() {
            update.each_diff(*viewer, |diff| client.outbox.queue(diff));
        }
        for &(player, ref client) in self.followers.values() {
            let names = update.names(player.into());
            client.outbox.send_each(notices(player, Some(before), after, steps, &names));
        }
        // Whoever leaves a private lobby loses sight of it.
        self.vetted
            .take_if(|_| steps.iter().any(|step| matches!(step.entry.event, Event::Left { .. })));
        self.note_told(after);
    }

    /// Shows the match anew, when the log has lost what they were last told.
    pub fn start_over(&mut self, state: &Match, sight: &Sight) {
        self.vet(state, sight, None);
        for Watcher { client, viewer, .. } in self.watchers.values() {
            let document = Document::new(state, &sight.names_in(*viewer, state));
            client.outbox.send(&Message::Snapshot { r#match: document });
        }
        for &(player, ref client) in self.followers.values() {
            let names = sight.names_in(player.into(), state);
            client.outbox.send_each(notices(player, None, state, &[], &names));
        }
        self.note_told(state);
    }

    /// Sends everyone away from a match that no longer exists.
    pub fn dismiss(&mut self, id: MatchId, problem: &Problem) {
        self.watchers.drain().for_each(|(_, watcher)| watcher.dismiss(id, problem.clone()));
        for (_, (_, client)) in self.followers.drain() {
            client.interests.lock().following.iter_mut().for_each(|all| _ = all.remove(&id));
        }
    }

    fn note_told(&mut self, state: &Match) {
        self.told = Some(Tip::of(state));
        self.release_followers(state);
        self.is_finished = state.status == Status::Finished;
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
                watcher.client.outbox.flush();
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
                watcher.client.outbox.send_frame(frame.clone());
                tokio::task::consume_budget().await;
            }
        }
    }
}
