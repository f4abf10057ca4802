//! The sockets that subscribe to tournaments. Each is sent how its tournament stands, whenever
//! that differs from what it last heard.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use derive_new::new;
use model::cost::Cost;
use model::ids::TournamentId;
use model::problem::{Code, Problem, Result};
use model::tournaments::reports::{Document, fingerprint, standings};
use model::viewer::Viewer;
use parking_lot::Mutex;

use crate::backlog::Backlog;
use crate::cluster::Cluster;
use crate::compute;
use crate::connections::{Client, ClientId, Message, Outbox};
use crate::tournaments::Tournaments;

/// Keeps a message small, whatever the size of the field.
const LEADERS: usize = 100;
/// Bounds the work when results come by the hundred.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(new)]
pub struct TournamentWatchers {
    cluster: Arc<Cluster>,
    tournaments: Arc<Tournaments>,
    #[new(default)]
    by_tournament: Mutex<HashMap<TournamentId, HashMap<ClientId, Watcher>>>,
    #[new(default)]
    changed: Backlog<TournamentId>,
}

struct Watcher {
    outbox: Arc<Outbox>,
    /// The fingerprint of what was last sent.
    told: Option<[u8; 32]>,
}

impl TournamentWatchers {
    pub async fn subscribe(&self, id: TournamentId, client: &Client) -> Result<()> {
        self.tournaments.view(client.viewer(), id).await?;
        let watcher = Watcher { outbox: client.outbox.clone(), told: None };
        self.by_tournament.lock().entry(id).or_default().insert(client.id, watcher);
        self.changed.add(id);
        Ok(())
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

    fn is_news(&self, id: TournamentId, current: Option<[u8; 32]>) -> bool {
        let all = self.by_tournament.lock();
        all.get(&id).is_some_and(|watchers| watchers.values().any(|it| it.told != current))
    }

    /// Sends everyone away from a tournament that a restore has taken.
    fn dismiss(&self, id: TournamentId, problem: &Problem) {
        for watcher in self.by_tournament.lock().remove(&id).unwrap_or_default().values() {
            watcher.outbox.send(&Message::error(None, None, problem.clone()));
        }
    }

    pub async fn publish(self: Arc<Self>) {
        loop {
            for id in self.changed.take().await {
                match self.tell(id).await {
                    Ok(()) => {}
                    Err(gone) if gone.code == Code::UnknownTournament => self.dismiss(id, &gone),
                    Err(_) => self.look_at(id),
                }
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn tell(&self, id: TournamentId) -> Result<()> {
        self.cluster.require_database()?;
        // One message serves all its watchers, so it must show no more than anyone may see.
        let family = self.tournaments.view(Viewer::Anonymous, id).await?;
        let current = Some(fingerprint(&family));
        if !self.is_news(id, current) {
            return Ok(());
        }
        let named = self.tournaments.with_names(family).await?;
        let frame = compute::run(Cost::Short, move || {
            let mut leaders = standings::rows(&named);
            leaders.truncate(LEADERS);
            Message::Tournament { tournament: Box::new(Document::of(&named.family)), leaders }
                .frame()
        });
        let frame = frame.await;
        let mut all = self.by_tournament.lock();
        let watchers = all.get_mut(&id).into_iter().flat_map(HashMap::values_mut);
        for watcher in watchers.filter(|watcher| watcher.told != current) {
            watcher.told = current;
            watcher.outbox.send_frame(frame.clone());
        }
        Ok(())
    }
}
