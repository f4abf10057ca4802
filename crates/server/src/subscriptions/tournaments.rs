//! The sockets that subscribe to tournaments. Each is sent how its tournament stands, whenever
//! that differs from what it last heard.

use model::tournaments::Family;
use model::tournaments::reports::{Document, Selection, standings};
use tokio::sync::Semaphore;

use crate::cluster::{Cluster, Interest};
use crate::compute::{self, CUSTOMER, Customer};
use crate::connections::{Client, ClientId, Frame, Message};
use crate::errands::Errands;
use crate::news::Topic;
use crate::prelude::*;
use crate::tournaments::{Edition, Tournaments};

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
    client: Arc<Client>,
    /// As they were when they subscribed.
    viewer: Viewer,
    /// What was last sent, and the edition that it was of.
    told: Option<(Edition, Frame)>,
    _interest: Interest,
}

impl TournamentWatchers {
    pub async fn subscribe(
        self: &Arc<Self>,
        id: TournamentId,
        client: &Arc<Client>,
        viewer: Viewer,
    ) -> Result<()> {
        client.share().read(self.tournaments.view(viewer, id)).await??;
        let watcher = Watcher {
            client: client.clone(),
            viewer,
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

    /// Sends away those of a tournament's watchers who can no longer read it.
    fn dismiss(&self, id: TournamentId, problem: &Problem, is_out: impl Fn(Viewer) -> bool) {
        let mut all = self.by_tournament.lock();
        let Some(watchers) = all.get_mut(&id) else { return };
        for (_, Watcher { client, .. }) in watchers.extract_if(|_, it| is_out(it.viewer)) {
            client.interests.lock().tournaments.retain(|&other| other != id);
            client.outbox.send(&Message::error(None, None, problem.clone()));
        }
        if watchers.is_empty() {
            all.remove(&id);
        }
    }

    fn for_each_watcher(&self, id: TournamentId, visit: impl FnMut(&mut Watcher)) {
        self.by_tournament
            .lock()
            .get_mut(&id)
            .into_iter()
            .flat_map(HashMap::values_mut)
            .for_each(visit);
    }

    async fn publish(self: Arc<Self>, id: TournamentId) {
        let mut pause = PAUSE;
        // As one customer, these put one job at a time before anyone's pairing.
        match CUSTOMER.scope(Customer::unbilled(0), self.tell(id)).await {
            Ok(took) => pause = pause.max(PAUSE_FACTOR * took),
            Err(refused) if refused.code.status() < 500 => self.dismiss(id, &refused, |_| true),
            Err(_) => self.look_at(id),
        }
        tokio::time::sleep(pause).await;
    }

    /// Returns how long the messages took to make. There is one for each edition that is wanted.
    async fn tell(&self, id: TournamentId) -> Result<Duration> {
        self.cluster.require_database()?;
        let mut viewers = HashSet::new();
        self.for_each_watcher(id, |watcher| _ = viewers.insert(watcher.viewer));
        let (family, editions) = {
            let _turn = READS.acquire().await;
            self.tournaments.editions(&Vec::from_iter(viewers.iter().copied()), id).await?
        };
        // One who has subscribed meanwhile is left to the next look.
        let is_out = |viewer| viewers.contains(&viewer) && !editions.contains_key(&viewer);
        self.dismiss(id, &Refusal::UnknownTournament { id }.into(), is_out);
        let mut wanted = HashSet::new();
        self.for_each_watcher(id, |Watcher { viewer, told, .. }| {
            let is_news = |edition: &&Edition| told.as_ref().is_none_or(|told| told.0 != **edition);
            wanted.extend(editions.get(viewer).filter(is_news));
        });
        let mut took = Duration::ZERO;
        for edition in wanted {
            let frame = self.message(&family, edition, &mut took).await?;
            self.for_each_watcher(id, |Watcher { client, viewer, told, .. }| {
                // An edition also changes with the names of players who are not in the message.
                if editions.get(viewer) == Some(edition)
                    && told
                        .replace((edition.clone(), frame.clone()))
                        .is_none_or(|old| old.1 != frame)
                {
                    client.outbox.send_frame(frame.clone());
                }
            });
        }
        Ok(took)
    }

    async fn message(
        &self,
        family: &Family,
        edition: &Edition,
        took: &mut Duration,
    ) -> Result<Frame> {
        let named = self.tournaments.named_as(family.clone(), edition).await?;
        let made = compute::run(family.cost(), move || {
            let started = Instant::now();
            let mut leaders = standings::rows(&named, &Selection::default());
            leaders.truncate(LEADERS);
            let tournament = Box::new(Document::of(&named.family));
            (Message::Tournament { tournament, leaders }.frame(), started.elapsed())
        });
        let (frame, time) = made.await;
        *took += time;
        Ok(frame)
    }
}
