//! Who holds a token, and who a player is. Both are cached under a lease: the cache
//! counts only while heartbeats keep reporting changes, and a change waits for every lease.

use model::access::{Identity, People};
use model::players::{TokenHash, unmistakable};
use parking_lot::RwLock;
use quick_cache::sync::Cache;
use store::players::tokens;

use crate::compute;
use crate::prelude::*;

const CAPACITY: usize = 100_000;
/// A large event's names are looked up in parts, which take turns with the sockets.
const NAMES_AT_ONCE: usize = 500;
/// So many can be checked for look-alikes without holding up the sockets.
const FEW_NAMES: usize = 32;

pub struct Identities {
    db: Database,
    owners: Cache<TokenHash, PlayerId>,
    people: Cache<PlayerId, Arc<Identity>>,
    lease: RwLock<Lease>,
}

struct Lease {
    until: Instant,
    /// Counts invalidations, so that an answer read before one is not cached after it.
    generation: u64,
}

impl Identities {
    pub fn new(db: Database) -> Self {
        let lease = RwLock::new(Lease { until: Instant::now(), generation: 0 });
        Self { db, owners: Cache::new(CAPACITY), people: Cache::new(CAPACITY), lease }
    }

    /// Forgets the players who changed, and trusts the rest until the given time.
    pub fn renew(&self, changed: &HashSet<PlayerId>, until: Instant) {
        let mut lease = self.lease.write();
        if !changed.is_empty() {
            lease.generation += 1;
            self.owners.retain(|_, player| !changed.contains(player));
            changed.iter().for_each(|player| drop(self.people.remove(player)));
        }
        lease.until = until;
    }

    /// For a database that may have gone back, and so cannot say who has changed.
    pub fn forget_all(&self) {
        let mut lease = self.lease.write();
        lease.generation += 1;
        self.owners.clear();
        self.people.clear();
    }

    fn is_trusted(&self) -> bool {
        Instant::now() < self.lease.read().until
    }

    /// Runs `remember` unless players have changed since `generation`.
    fn remember_since(&self, generation: u64, remember: impl FnOnce()) {
        let lease = self.lease.read();
        if lease.generation == generation {
            remember();
        }
    }

    /// The token's holder, if that is known without asking the database.
    pub fn known_holder(&self, token: TokenHash) -> Option<PlayerId> {
        self.is_trusted().then(|| self.owners.get(&token)).flatten()
    }

    pub async fn holder(&self, token: TokenHash) -> Result<PlayerId> {
        if let Some(player) = self.known_holder(token) {
            return Ok(player);
        }
        let generation = self.lease.read().generation;
        let (player, identity) = as_shown(tokens::holder(&self.db, token).await?);
        self.remember_since(generation, || {
            self.owners.insert(token, player);
            // Otherwise thousands who start matches together would each queue for a query.
            self.people.insert(player, identity);
        });
        Ok(player)
    }

    /// Those of the players who exist.
    pub async fn people(&self, players: &[PlayerId]) -> Result<People> {
        let mut people = People(HashMap::with_capacity(players.len()));
        for (part, players) in players.chunks(NAMES_AT_ONCE).enumerate() {
            if part > 0 {
                tokio::task::yield_now().await;
            }
            self.add(players, &mut people).await?;
        }
        Ok(people)
    }

    async fn add(&self, players: &[PlayerId], People(people): &mut People) -> Result<()> {
        let (trusted, mut missing) = (self.is_trusted(), Vec::new());
        for &player in players {
            match self.people.get(&player).filter(|_| trusted) {
                Some(identity) => drop(people.insert(player, identity)),
                None => missing.push(player),
            }
        }
        if !missing.is_empty() {
            let generation = self.lease.read().generation;
            let stored = store::players::identities(&self.db, &missing).await?;
            let cost = if stored.len() > FEW_NAMES { Cost::Short } else { Cost::Trivial };
            let shown = compute::run(cost, || Vec::from_iter(stored.into_iter().map(as_shown)));
            for (player, identity) in shown.await {
                self.remember_since(generation, || self.people.insert(player, identity.clone()));
                people.insert(player, identity);
            }
        }
        Ok(())
    }

    /// While this stays the same, so does every name, and nobody loses sight of anything. `None` if that cannot be known now.
    pub fn generation(&self) -> Option<u64> {
        self.is_trusted().then(|| self.lease.read().generation)
    }
}

fn as_shown((player, stored): (PlayerId, Identity)) -> (PlayerId, Arc<Identity>) {
    let name = stored.name.map(|name| unmistakable(player, name.to_string()).into());
    (player, Arc::new(Identity { name, ..stored }))
}
