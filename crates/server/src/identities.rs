//! Who holds a token, and what a player is called. Both are cached under a lease: the cache
//! counts only while heartbeats keep reporting changes, and a change waits for every lease.

use model::matches::Document;
use model::players::{ERASED_NAME, TokenHash};
use parking_lot::RwLock;
use quick_cache::sync::Cache;
use store::players::tokens;

use crate::prelude::*;

const CAPACITY: usize = 100_000;
/// A large event's names are looked up in parts, which take turns with the sockets.
const NAMES_AT_ONCE: usize = 500;

pub struct Identities {
    db: Database,
    owners: Cache<TokenHash, PlayerId>,
    names: Cache<PlayerId, Arc<str>>,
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
        Self { db, owners: Cache::new(CAPACITY), names: Cache::new(CAPACITY), lease }
    }

    /// Forgets the players who changed, and trusts the rest until the given time.
    pub fn renew(&self, changed: &HashSet<PlayerId>, until: Instant) {
        let mut lease = self.lease.write();
        if !changed.is_empty() {
            lease.generation += 1;
            self.owners.retain(|_, player| !changed.contains(player));
            changed.iter().for_each(|player| drop(self.names.remove(player)));
        }
        lease.until = until;
    }

    /// For a database that may have gone back, and so cannot say who has changed.
    pub fn forget_all(&self) {
        let mut lease = self.lease.write();
        lease.generation += 1;
        self.owners.clear();
        self.names.clear();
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
        let (player, name) = tokens::holder(&self.db, token).await?;
        self.remember_since(generation, || {
            self.owners.insert(token, player);
            self.names.insert(player, name.into());
        });
        Ok(player)
    }

    /// The names of those of the players who exist.
    pub async fn names(&self, players: Vec<PlayerId>) -> Result<Names> {
        let mut names = Names::default();
        names.0.reserve(players.len());
        for (part, players) in players.chunks(NAMES_AT_ONCE).enumerate() {
            if part > 0 {
                tokio::task::yield_now().await;
            }
            self.add_names(players, &mut names).await?;
        }
        Ok(names)
    }

    async fn add_names(&self, players: &[PlayerId], names: &mut Names) -> Result<()> {
        let (trusted, mut missing) = (self.is_trusted(), Vec::new());
        for &player in players {
            match self.names.get(&player).filter(|_| trusted) {
                Some(name) => drop(names.0.insert(player, name)),
                None => missing.push(player),
            }
        }
        if !missing.is_empty() {
            let generation = self.lease.read().generation;
            for (player, name) in store::players::names(&self.db, &missing).await? {
                let name: Arc<str> = name.as_deref().unwrap_or(ERASED_NAME).into();
                self.remember_since(generation, || self.names.insert(player, name.clone()));
                names.0.insert(player, name);
            }
        }
        Ok(())
    }

    /// While this stays the same, so does every name. `None` if that cannot be known now.
    pub fn generation(&self) -> Option<u64> {
        self.is_trusted().then(|| self.lease.read().generation)
    }

    /// A match with its players' names filled in.
    pub async fn document(&self, state: &Match) -> Result<Document> {
        Ok(Document::new(state, &self.names(state.participants()).await?))
    }
}
