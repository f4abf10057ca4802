//! Makes tasks with the same key take turns. Keys share a fixed set of locks, so none is ever freed.

use std::hash::{BuildHasher, Hash, RandomState};

use tokio::sync::{Mutex, MutexGuard};

const LOCKS: usize = 1_024;

pub struct KeyedLocks {
    locks: Vec<Mutex<()>>,
    hasher: RandomState,
}

impl Default for KeyedLocks {
    fn default() -> Self {
        Self { locks: (0..LOCKS).map(|_| Mutex::new(())).collect(), hasher: RandomState::new() }
    }
}

impl KeyedLocks {
    /// A task must hold one key at most, since a second may share its lock.
    pub async fn lock(&self, key: impl Hash) -> MutexGuard<'_, ()> {
        self.locks[self.hasher.hash_one(key) as usize % LOCKS].lock().await
    }
}
