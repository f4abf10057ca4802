//! A set of things to do, filled by anyone and emptied in batches by one task.

use std::collections::HashSet;
use std::hash::Hash;

use parking_lot::Mutex;
use tokio::sync::Notify;

pub struct Backlog<T> {
    items: Mutex<HashSet<T>>,
    filled: Notify,
}

impl<T> Default for Backlog<T> {
    fn default() -> Self {
        Self { items: Mutex::default(), filled: Notify::new() }
    }
}

impl<T: Eq + Hash> Backlog<T> {
    pub fn add(&self, item: T) {
        self.items.lock().insert(item);
        self.filled.notify_one();
    }

    /// Waits until there is something, and takes it all.
    pub async fn take(&self) -> HashSet<T> {
        loop {
            let items = std::mem::take(&mut *self.items.lock());
            if !items.is_empty() {
                return items;
            }
            self.filled.notified().await;
        }
    }
}
