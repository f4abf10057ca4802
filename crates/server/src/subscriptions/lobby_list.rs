//! The live list of public lobbies. While anyone subscribes, the node keeps a copy of the list
//! and sends them how each fresh reading differs from it.

use std::collections::BTreeMap;

use model::lobbies::Lobby;
use model::matches::Status;
use store::{Tip, listing};

use crate::access::Access;
use crate::cluster::{Cluster, Interest};
use crate::connections::{Client, ClientId, Message, Outbox};

use crate::news::Topic;
use crate::prelude::*;
use crate::rooms::Rooms;

const MOST_LOBBIES: usize = 200;
/// Bounds the work when lobbies come and go by the hundred.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(new)]
pub struct LobbyList {
    db: Database,
    cluster: Arc<Cluster>,
    rooms: Arc<Rooms>,
    access: Arc<Access>,
    #[new(default)]
    subscribers: Mutex<HashMap<ClientId, Subscriber>>,
    #[new(default)]
    changed: Notify,
}

type List = BTreeMap<MatchId, (Arc<Match>, Lobby)>;

struct Subscriber {
    outbox: Arc<Outbox>,
    stage: Stage,
    _interest: Interest,
}

#[derive(PartialEq)]
enum Stage {
    /// Waits for a reading that starts after it subscribed.
    New,
    AwaitingList,
    UpToDate,
}

impl LobbyList {
    pub fn subscribe(&self, client: &Client) {
        let subscriber = Subscriber {
            outbox: client.outbox.clone(),
            stage: Stage::New,
            _interest: self.cluster.listen_for(Topic::Lobbies),
        };
        self.subscribers.lock().insert(client.id, subscriber);
        self.changed();
    }

    pub fn unsubscribe(&self, client: ClientId) {
        self.subscribers.lock().remove(&client);
    }

    pub fn changed(&self) {
        if !self.subscribers.lock().is_empty() {
            self.changed.notify_one();
        }
    }

    pub async fn publish(self: Arc<Self>) {
        let mut known = List::new();
        loop {
            self.changed.notified().await;
            for subscriber in self.subscribers.lock().values_mut().filter(|s| s.stage == Stage::New)
            {
                subscriber.stage = Stage::AwaitingList;
            }
            match self.read(&known).await {
                Ok(fresh) => {
                    self.send(&known, &fresh);
                    known = fresh;
                }
                Err(_) => self.changed(),
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn read(&self, known: &List) -> Result<List> {
        self.cluster.require_database()?;
        let found = listing::lobbies(&self.db, MOST_LOBBIES).await?;
        let (mut states, mut changed) = (Vec::new(), Vec::new());
        for (id, tip) in found {
            match known.get(&id) {
                Some((state, _)) if Tip::of(state) == tip => states.push(state.clone()),
                _ => changed.push(id),
            }
        }
        states.extend(self.rooms.glance(&changed, usize::MAX).await?.into_iter().flatten());
        // One list serves all its subscribers, so it shows only what anyone may see.
        let anyone = Viewer::ANONYMOUS;
        let sight = self.access.to_matches(&[anyone], &states).await?;
        states.retain(|it| it.status == Status::Open && sight.may_list(anyone, it));
        // Made afresh each time, since a player may have been renamed.
        let lobby = |state: &Match| Lobby::new(state, &sight.names_in(anyone, state));
        Ok(states.into_iter().map(|state| (state.id, (state.clone(), lobby(&state)))).collect())
    }

    fn send(&self, known: &List, fresh: &List) {
        let closed = known
            .keys()
            .filter(|id| !fresh.contains_key(id))
            .map(|&id| Message::LobbyClosed { r#match: id });
        let lobbies = || fresh.values().map(|(_, lobby)| lobby);
        let changed = lobbies()
            .filter(|lobby| known.get(&lobby.id).is_none_or(|(_, old)| old != *lobby))
            .map(|lobby| Message::Lobby { lobby: lobby.clone() });
        let changes: Vec<_> = closed.chain(changed).map(|message| message.frame()).collect();
        let mut whole = None;
        for subscriber in self.subscribers.lock().values_mut() {
            match subscriber.stage {
                Stage::New => continue,
                Stage::AwaitingList => {
                    let list =
                        || Message::Lobbies { items: lobbies().rev().cloned().collect() }.frame();
                    subscriber.outbox.queue(whole.get_or_insert_with(list).clone());
                    subscriber.stage = Stage::UpToDate;
                }
                Stage::UpToDate => {
                    changes.iter().for_each(|change| subscriber.outbox.queue(change.clone()))
                }
            }
            subscriber.outbox.flush();
        }
    }
}
