//! The sockets that subscribe to tournaments. Each is sent how its tournament stands, whenever
//! that differs from what it last heard.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::read;
use super::reports::{Document, Named, standings};
use crate::app::App;
use crate::backlog::Backlog;
use crate::compute::{self, Cost};
use crate::ids::TournamentId;
use crate::live::{Client, ClientId, Message, Outbox};
use crate::problem::Result;

/// Keeps a message small, whatever the size of the field.
const LEADERS: usize = 100;
/// Bounds the work when results come by the hundred.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Watchers {
    by_tournament: Mutex<HashMap<TournamentId, HashMap<ClientId, Watcher>>>,
    changed: Backlog<TournamentId>,
}

struct Watcher {
    outbox: Arc<Outbox>,
    /// The revision last sent; 0 before the first.
    revision: u32,
}

impl Watchers {
    pub fn subscribe(&self, id: TournamentId, client: &Client) {
        let watcher = Watcher { outbox: client.outbox.clone(), revision: 0 };
        self.by_tournament.lock().entry(id).or_default().insert(client.id, watcher);
        self.changed.add(id);
    }

    pub fn unsubscribe(&self, id: TournamentId, client: ClientId) {
        let mut all = self.by_tournament.lock();
        let watchers = all.entry(id).or_default();
        watchers.remove(&client);
        if watchers.is_empty() {
            all.remove(&id);
        }
    }

    pub fn look_at(&self, id: TournamentId) {
        if self.by_tournament.lock().contains_key(&id) {
            self.changed.add(id);
        }
    }

    pub fn look_at_all(&self) {
        self.by_tournament.lock().keys().for_each(|&id| self.changed.add(id));
    }

    fn oldest_revision(&self, id: TournamentId) -> Option<u32> {
        self.by_tournament.lock().get(&id)?.values().map(|watcher| watcher.revision).min()
    }
}

pub async fn publish(app: Arc<App>) {
    loop {
        for id in app.watchers.changed.take().await {
            if tell(&app, id).await.is_err() {
                app.watchers.look_at(id);
            }
        }
        tokio::time::sleep(PAUSE).await;
    }
}

async fn tell(app: &Arc<App>, id: TournamentId) -> Result<()> {
    app.cluster.require_database()?;
    let family = read(app, id).await?;
    let revision = family.revision();
    if app.watchers.oldest_revision(id).is_none_or(|oldest| oldest >= revision) {
        return Ok(());
    }
    let named = Named::of(app, family).await?;
    let frame = compute::run(Cost::Short, move || {
        let mut leaders = standings::rows(&named);
        leaders.truncate(LEADERS);
        Message::Tournament { tournament: Box::new(Document::of(&named.family)), leaders }.frame()
    });
    let frame = frame.await;
    let mut all = app.watchers.by_tournament.lock();
    let watchers = all.get_mut(&id).into_iter().flat_map(HashMap::values_mut);
    for watcher in watchers.filter(|watcher| watcher.revision < revision) {
        watcher.revision = revision;
        watcher.outbox.send_frame(frame.clone());
    }
    Ok(())
}
