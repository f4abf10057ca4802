//! The sockets that subscribe to tournaments. Each is sent how its tournament stands, whenever
//! that differs from what it last heard.

use model::tournaments::reports::{Document, fingerprint, standings};
use tokio::sync::Semaphore;

use crate::cluster::{Cluster, Interest};
use crate::compute::{self, CUSTOMER, Customer};
use crate::connections::{Client, ClientId, Message, Outbox};
use crate::errands::Errands;
use crate::news::Topic;
use crate::prelude::*;
use crate::tournaments::Tournaments;

/// Keeps a message small, whatever the size of the field.
const LEADERS: usize = 100;
/// Bounds the work when results come by the hundred. After a message that was slow to make, the
/// pause is that many times as long as it took.
const PAUSE: Duration = Duration::from_millis(200);
const PAUSE_FACTOR: u32 = 4;
/// Leaves most of the database's connections to requests.
static READS: Semaphore = Semaphore::const_new(2);

#[derive(new)]
pub struct TournamentWatchers {
    cluster: Arc<Cluster>,
    tournaments: Arc<Tournaments>,
    #[new(default)]
    by_tournament: Mutex<HashMap<TournamentId, HashMap<ClientId, Watcher>>>,
    #[new(default)]
    telling: Errands<TournamentId>,
}

struct Watcher {
    outbox: Arc<Outbox>,
    /// The fingerprint of what was last sent.
    told: Option<[u8; 32]>,
    _interest: Interest,
}

impl TournamentWatchers {
    pub async fn subscribe(self: &Arc<Self>, id: TournamentId, client: &Client) -> Result<()> {
        client.share().read(self.tournaments.view(client.viewer(), id)).await??;
        let watcher = Watcher {
            outbox: client.outbox.clone(),
            told: None,
            _interest: self.cluster.listen_for(Topic::Tournament(id)),
        };
        self.by_tournament.lock().entry(id).or_default().insert(client.id, watcher);
        self.look_at(id);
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

    pub fn look_at(self: &Arc<Self>, id: TournamentId) {
        if self.by_tournament.lock().contains_key(&id) {
            let watchers = self.clone();
            self.telling.start(id, move || watchers.clone().publish(id));
        }
    }

    pub fn look_at_all(self: &Arc<Self>) {
        let watched: Vec<_> = self.by_tournament.lock().keys().copied().collect();
        watched.into_iter().for_each(|id| self.look_at(id));
    }

    fn is_news(&self, id: TournamentId, current: Option<[u8; 32]>) -> bool {
        let all = self.by_tournament.lock();
        all.get(&id).is_some_and(|watchers| watchers.values().any(|it| it.told != current))
    }

    /// Sends everyone away from a tournament that they can no longer read, as after a restore.
    fn dismiss(&self, id: TournamentId, problem: &Problem) {
        for watcher in self.by_tournament.lock().remove(&id).unwrap_or_default().values() {
            watcher.outbox.send(&Message::error(None, None, problem.clone()));
        }
    }

    async fn publish(self: Arc<Self>, id: TournamentId) {
        let mut pause = PAUSE;
        // As one customer, these put one job at a time before anyone's pairing.
        match CUSTOMER.scope(Customer::unbilled(0), self.tell(id)).await {
            Ok(took) => pause = pause.max(PAUSE_FACTOR * took),
            Err(refused) if refused.code.status() < 500 => self.dismiss(id, &refused),
            Err(_) => self.look_at(id),
        }
        tokio::time::sleep(pause).await;
    }

    /// Returns how long the message took to make.
    async fn tell(&self, id: TournamentId) -> Result<Duration> {
        self.cluster.require_database()?;
        // One message serves all its watchers, so it must show no more than anyone may see.
        let family = {
            let _turn = READS.acquire().await;
            self.tournaments.view(Viewer::Anonymous, id).await?
        };
        let current = Some(fingerprint(&family));
        if !self.is_news(id, current) {
            return Ok(Duration::ZERO);
        }
        let named = self.tournaments.with_names(family).await?;
        let frame = compute::run(named.family.cost(), move || {
            let started = Instant::now();
            let mut leaders = standings::rows(&named);
            leaders.truncate(LEADERS);
            let tournament = Box::new(Document::of(&named.family));
            (Message::Tournament { tournament, leaders }.frame(), started.elapsed())
        });
        let (frame, took) = frame.await;
        let mut all = self.by_tournament.lock();
        let watchers = all.get_mut(&id).into_iter().flat_map(HashMap::values_mut);
        for watcher in watchers.filter(|watcher| watcher.told != current) {
            watcher.told = current;
            watcher.outbox.send_frame(frame.clone());
        }
        Ok(took)
    }
}
