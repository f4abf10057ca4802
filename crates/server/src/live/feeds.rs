//! A player's own feed. It follows each of their open and running matches in its room, so
//! notices are as reliable as diffs; this file finds those matches, and words the notices.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Client, Feed, Message};
use crate::app::App;
use crate::backlog::Backlog;
use crate::ids::PlayerId;
use crate::matches::{Document, Event, Match, Names, Status, Step};
use crate::store::listing;

#[derive(Default)]
pub struct Feeds {
    subscribers: Mutex<HashMap<PlayerId, Vec<Arc<Client>>>>,
    to_look_up: Backlog<PlayerId>,
}

impl Feeds {
    /// The client first hears how each of the player's matches stands.
    pub fn subscribe(&self, app: &Arc<App>, client: &Arc<Client>, player: PlayerId) {
        self.unsubscribe(app, client);
        client.outbox.send(&Message::Subscribed { feed: Feed::Me });
        client.interests.lock().following = Some(HashSet::new());
        self.subscribers.lock().entry(player).or_default().push(client.clone());
        self.to_look_up.add(player);
    }

    pub fn unsubscribe(&self, app: &Arc<App>, client: &Client) {
        let following = client.interests.lock().following.take();
        let Some((matches, player)) = following.zip(client.player()) else { return };
        matches.into_iter().for_each(|id| app.rooms.unfollow(app, id, client.id));
        let mut subscribers = self.subscribers.lock();
        let clients = subscribers.entry(player).or_default();
        clients.retain(|other| other.id != client.id);
        if clients.is_empty() {
            subscribers.remove(&player);
        }
    }

    pub fn look_for_matches(&self, player: PlayerId) {
        if self.subscribers.lock().contains_key(&player) {
            self.to_look_up.add(player);
        }
    }

    pub fn look_for_all_matches(&self) {
        self.subscribers.lock().keys().for_each(|&player| self.to_look_up.add(player));
    }
}

/// Has each feed follow the matches that it does not follow yet.
pub async fn discover(app: Arc<App>) {
    loop {
        let players: Vec<_> = app.feeds.to_look_up.take().await.into_iter().collect();
        // The backstop asks again after a failure.
        for (player, id) in listing::active(&app.db.pool, &players).await.unwrap_or_default() {
            let clients = app.feeds.subscribers.lock().get(&player).cloned().unwrap_or_default();
            for client in clients {
                let is_new = client
                    .interests
                    .lock()
                    .following
                    .as_ref()
                    .is_some_and(|all| !all.contains(&id));
                if is_new {
                    app.rooms.follow(&app, id, client, player);
                }
            }
        }
    }
}

/// What to tell a player once `steps` have led from `before` to `after`. With no `before`, they
/// are hearing of the match for the first time.
pub(super) fn notices(
    player: PlayerId,
    before: Option<&Match>,
    after: &Match,
    steps: &[Step],
    names: &Names,
) -> Vec<Message> {
    let document = || Document::new(after, names);
    let mut notices = Vec::new();
    let is_invited =
        |state: &Match| state.seat_reserved_for(player).is_some() && !state.is_seated(player);
    match after.status {
        Status::Open if is_invited(after) && before.is_none() => {
            notices.push(Message::Challenged { r#match: document() })
        }
        Status::Playing
            if after.is_seated(player)
                && before.is_none_or(|before| before.status == Status::Open) =>
        {
            notices.push(Message::MatchStarted { r#match: document() });
        }
        Status::Finished | Status::Aborted => {
            notices.push(Message::MatchEnded { r#match: document() })
        }
        _ => {}
    }
    let seats: Vec<_> =
        after.seats_of(player).filter(|seat| after.to_move.contains(seat)).collect();
    // Others moving in a free phase is no new turn, but having moves left after one's own is.
    let is_own_move = |step: &Step| matches!(step.entry.event, Event::Move { seat, .. } if after.seats[seat].player == Some(player));
    let is_new_turn = before.is_none_or(|before| {
        before.game.phase() != after.game.phase()
            || seats.iter().any(|seat| !before.to_move.contains(seat))
            || steps.iter().any(is_own_move)
    });
    if is_new_turn && !seats.is_empty() {
        notices.push(Message::YourTurn { r#match: document(), seats });
    }
    notices
}
