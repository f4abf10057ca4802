//! The live list of public lobbies. While anyone subscribes, the node keeps a copy of the list
//! and sends them how each fresh reading differs from it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::Notify;
use utoipa::ToSchema;

use super::{Client, ClientId, Message, Outbox};
use crate::app::App;
use crate::games::Kind;
use crate::ids::MatchId;
use crate::matches::{Match, PlayerView, Status, TimeControl};
use crate::problem::Result;
use crate::store::{Tip, if_readable, listing};
use crate::time::Time;

const MOST_LOBBIES: usize = 200;
/// Bounds the work when lobbies come and go by the hundred.
const PAUSE: Duration = Duration::from_millis(100);

/// A lobby in brief: custom rules can be large, so they are left to the match itself.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
pub struct Lobby {
    id: MatchId,
    game: Kind,
    /// The preset that the rules equal, if any.
    preset: Option<&'static str>,
    version: u32,
    seats: Vec<Option<PlayerView>>,
    reserved: Vec<Option<PlayerView>>,
    clock: Option<TimeControl>,
    rated: bool,
    created_at: Time,
    expires_at: Option<Time>,
}

impl Lobby {
    async fn of(app: &App, state: &Match) -> Result<Self> {
        let (setup, names) = (&state.setup, app.identities.names(state.participants()).await?);
        Ok(Self {
            id: state.id,
            game: setup.game,
            preset: setup
                .game
                .presets()
                .iter()
                .find(|preset| preset.rules == setup.rules)
                .map(|preset| preset.name),
            version: state.version,
            seats: names.seats(state.occupants()),
            reserved: names.seats(setup.reserved.iter().copied()),
            clock: setup.clock,
            rated: setup.rated,
            created_at: state.created_at,
            expires_at: state.expires_at(),
        })
    }
}

#[derive(Default)]
pub struct LobbyList {
    subscribers: Mutex<HashMap<ClientId, Subscriber>>,
    changed: Notify,
}

struct Subscriber {
    outbox: Arc<Outbox>,
    stage: Stage,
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
        self.subscribers
            .lock()
            .insert(client.id, Subscriber { outbox: client.outbox.clone(), stage: Stage::New });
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
}

type List = BTreeMap<MatchId, (Arc<Match>, Lobby)>;

pub async fn publish(app: Arc<App>) {
    let mut known = List::new();
    loop {
        app.lobby_list.changed.notified().await;
        for subscriber in
            app.lobby_list.subscribers.lock().values_mut().filter(|s| s.stage == Stage::New)
        {
            subscriber.stage = Stage::AwaitingList;
        }
        match read(&app, &known).await {
            Ok(fresh) => {
                send(&app, &known, &fresh);
                known = fresh;
            }
            Err(_) => app.lobby_list.changed(),
        }
        tokio::time::sleep(PAUSE).await;
    }
}

async fn read(app: &Arc<App>, known: &List) -> Result<List> {
    app.cluster.require_database()?;
    let found = listing::lobbies(&app.db.pool, MOST_LOBBIES).await?;
    let lobbies = found.into_iter().map(async |(id, tip)| -> Result<_> {
        let state = match known.get(&id) {
            Some((state, _)) if Tip::of(state) == tip => state.clone(),
            _ => match if_readable(app.rooms.glance(app, id).await)? {
                Some(timeline) => timeline.current().clone(),
                None => return Ok(None),
            },
        };
        // Made afresh each time, since a player may have been renamed.
        let lobby = Lobby::of(app, &state).await?;
        Ok(Some((id, (state, lobby))))
    });
    let lobbies = try_join_all(lobbies).await?.into_iter().flatten();
    Ok(lobbies.filter(|(_, (state, _))| state.status == Status::Open).collect())
}

fn send(app: &App, known: &List, fresh: &List) {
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
    for subscriber in app.lobby_list.subscribers.lock().values_mut() {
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
