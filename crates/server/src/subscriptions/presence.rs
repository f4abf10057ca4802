//! Who is connected to each match. It is counted afresh from the open sockets twice a second, so
//! no missed departure can leave it wrong.

use model::presence::Presence;

use crate::cluster::Cluster;
use crate::connections::Clients;
use crate::prelude::*;
use crate::rooms::Rooms;

const INTERVAL: Duration = Duration::from_millis(500);

type Counts = HashMap<MatchId, Presence>;

#[derive(new)]
pub struct PresenceCounter {
    db: Database,
    cluster: Arc<Cluster>,
    clients: Arc<Clients>,
    rooms: Arc<Rooms>,
}

impl PresenceCounter {
    pub async fn publish(self: Arc<Self>) {
        // What the database holds for this node, and the peers that it was written for.
        let mut reported: Option<(Vec<NodeId>, Counts)> = None;
        loop {
            tokio::time::sleep(INTERVAL).await;
            let (peers, wanted) = (self.cluster.peers(), self.wanted());
            if peers.is_empty() && wanted.is_empty() {
                continue;
            }
            let Ok(elsewhere) = self.read_peers(&peers, &wanted).await else {
                reported = None;
                continue;
            };
            // Nothing is awaited between counting and telling, so a new socket's first count has it in.
            let counts = self.count();
            self.show(&wanted, &counts, elsewhere);
            if !peers.is_empty() {
                // The table is unlogged, so after a failure or a change of peers it is written whole.
                let known = reported.take().filter(|(known_peers, _)| *known_peers == peers);
                if self.report(known.map(|(_, counts)| counts), &counts).await.is_ok() {
                    reported = Some((peers, counts));
                }
            }
        }
    }

    fn show(&self, wanted: &[MatchId], here: &Counts, elsewhere: Vec<Presence>) {
        let mut totals: Counts =
            wanted.iter().filter_map(|id| Some((*id, here.get(id)?.clone()))).collect();
        for part in elsewhere {
            if let Some(total) = totals.get_mut(&part.match_id) {
                total.add(part);
            }
        }
        totals.into_values().for_each(|total| self.rooms.show_presence(total));
    }

    fn wanted(&self) -> Vec<MatchId> {
        let mut wanted = HashSet::new();
        for client in self.clients.all() {
            let watching = &client.interests.lock().watching;
            wanted.extend(watching.iter().filter(|(_, it)| it.wants_presence).map(|(id, _)| *id));
        }
        wanted.into_iter().collect()
    }

    fn count(&self) -> Counts {
        let mut counts = Counts::new();
        for client in self.clients.all().iter().filter(|client| !client.outbox.is_closed()) {
            let (player, interests) = (client.player(), client.interests.lock());
            for (&id, watching) in &interests.watching {
                let presence = counts.entry(id).or_insert_with(|| Presence::nobody(id));
                if watching.is_spectator {
                    presence.anonymous += i32::from(player.is_none());
                    presence.watching.extend(player);
                } else {
                    presence.following.extend(player);
                }
            }
            for &id in interests.following.iter().flatten() {
                counts.entry(id).or_insert_with(|| Presence::nobody(id)).following.extend(player);
            }
        }
        counts
    }

    async fn report(&self, known: Option<Counts>, counts: &Counts) -> Result<()> {
        self.cluster.require_database()?;
        let is_whole = known.is_none();
        let known = known.unwrap_or_default();
        let gone: Vec<_> = known.keys().filter(|id| !counts.contains_key(id)).copied().collect();
        let changed: Vec<_> =
            counts.values().filter(|now| known.get(&now.match_id) != Some(now)).collect();
        if is_whole || !gone.is_empty() {
            store::presence::forget(&self.db, self.cluster.node, (!is_whole).then_some(&gone))
                .await?;
        }
        if !changed.is_empty() {
            store::presence::save(&self.db, self.cluster.node, &changed).await?;
        }
        Ok(())
    }

    async fn read_peers(&self, peers: &[NodeId], wanted: &[MatchId]) -> Result<Vec<Presence>> {
        if peers.is_empty() || wanted.is_empty() {
            return Ok(Vec::new());
        }
        self.cluster.require_database()?;
        store::presence::on_nodes(&self.db, peers, wanted).await
    }
}
