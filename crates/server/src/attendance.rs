//! Who has shown up since they were paired. The commit that pairs an entrant adds them to the table
//! `awaited`, and any node that sees them connected, or making a request, strikes them off.

use model::tournaments::Absentees;

use crate::cluster::Cluster;
use crate::connections::Clients;
use crate::prelude::*;

/// The longest that another node takes to learn that a player has shown up.
const INTERVAL: Duration = Duration::from_millis(250);

#[derive(new)]
pub struct Attendance {
    db: Database,
    cluster: Arc<Cluster>,
    clients: Arc<Clients>,
    /// The players whom this node has seen lately. Each is kept for two intervals, since a look at
    /// the table that is under way may have just missed their pairing.
    #[new(default)]
    seen: Mutex<[HashSet<PlayerId>; 2]>,
}

impl Attendance {
    pub fn note(&self, player: PlayerId) {
        self.seen.lock()[0].insert(player);
    }

    /// What was seen before a pairing does not count for it.
    pub fn forget(&self, players: &[PlayerId]) {
        for seen in self.seen.lock().iter_mut() {
            players.iter().for_each(|player| _ = seen.remove(player));
        }
    }

    pub async fn absentees(&self, stages: &[TournamentId]) -> Result<Absentees> {
        self.report().await?;
        let awaited = store::tournaments::awaited_in(&self.db, stages).await?;
        Ok(Absentees {
            holds_a_token: awaited.into_iter().collect(),
            outages: self.cluster.outages(),
        })
    }

    pub async fn run(self: Arc<Self>) {
        loop {
            tokio::time::sleep(INTERVAL).await;
            // After a failure, those who were seen are kept for the next try.
            if self.cluster.require_database().is_ok() && self.report().await.is_ok() {
                let [newer, older] = &mut *self.seen.lock();
                *older = std::mem::take(newer);
            }
        }
    }

    fn seen_lately(&self) -> HashSet<PlayerId> {
        let mut seen: HashSet<_> = self.clients.all().iter().filter_map(|it| it.player()).collect();
        seen.extend(self.seen.lock().iter().flatten());
        seen
    }

    async fn report(&self) -> Result<()> {
        if !store::tournaments::is_anyone_awaited(&self.db).await? {
            return Ok(());
        }
        let seen = Vec::from_iter(self.seen_lately());
        let mut awaited = store::tournaments::awaited_among(&self.db, &seen).await?;
        // Again, since a pairing may have come between.
        let seen = self.seen_lately();
        awaited.retain(|(_, player)| seen.contains(player));
        if awaited.is_empty() {
            Ok(())
        } else {
            store::tournaments::mark_arrived(&self.db, awaited).await
        }
    }
}
