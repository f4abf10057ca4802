//! Runs one task at a time for each key, apart from the other keys' tasks.

use std::hash::Hash;

use crate::prelude::*;

/// Each key whose task is running, with whether it has been asked for again meanwhile.
pub struct Errands<Key>(Arc<Mutex<HashMap<Key, bool>>>);

impl<Key> Default for Errands<Key> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<Key: Copy + Eq + Hash + Send + 'static> Errands<Key> {
    /// Starts the key's task, or has the one that is running go once more when it ends.
    pub fn start<F: Future<Output = ()> + Send + 'static>(
        &self,
        key: Key,
        task: impl Fn() -> F + Send + 'static,
    ) {
        if self.0.lock().insert(key, true).is_some() {
            return;
        }
        let running = self.0.clone();
        tokio::spawn(async move {
            loop {
                running.lock().insert(key, false);
                // A task of its own, so that a panic does not leave the key taken for good.
                let _logged = tokio::spawn(task()).await;
                let mut running = running.lock();
                if running.get(&key) != Some(&true) {
                    running.remove(&key);
                    return;
                }
            }
        });
    }
}
