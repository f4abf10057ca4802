//! Lets those who want the same thing at the same time share one read of it.

use std::hash::Hash;
use std::sync::Weak;

use crate::prelude::*;

/// The latest read, with when it began. It is kept only while someone is waiting.
type Latest<Value> = tokio::sync::Mutex<Option<(Instant, Value)>>;

pub struct SharedReads<Key, Value>(Mutex<HashMap<Key, Weak<Latest<Value>>>>);

impl<Key, Value> Default for SharedReads<Key, Value> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key: Eq + Hash, Value: Clone> SharedReads<Key, Value> {
    /// The outcome of a read that began after this call: `read`, or another caller's.
    pub async fn share(&self, key: Key, read: impl Future<Output = Value>) -> Value {
        let (asked, shared) = (Instant::now(), self.join(key));
        let mut latest = shared.lock().await;
        if let Some((_, value)) = latest.as_ref().filter(|(began, _)| *began > asked) {
            return value.clone();
        }
        latest.insert((Instant::now(), read.await)).1.clone()
    }

    fn join(&self, key: Key) -> Arc<Latest<Value>> {
        let mut all = self.0.lock();
        all.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            all.retain(|_, shared| shared.strong_count() > 0);
            let shared = Arc::default();
            all.insert(key, Arc::downgrade(&shared));
            shared
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn those_who_come_during_a_read_share_the_next() {
        let (shared, reads) = (SharedReads::default(), Cell::new(0));
        let read = async || {
            tokio::time::sleep(Duration::from_millis(2)).await;
            reads.replace(reads.get() + 1)
        };
        assert_eq!(join_all((0..4).map(|_| shared.share("same", read()))).await, [0, 1, 1, 1]);
        assert_eq!(shared.share("same", read()).await, 2);
    }
}
