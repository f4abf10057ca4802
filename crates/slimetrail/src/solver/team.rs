//! Keeps threads that search the same root out of each other's way. Nothing here affects results.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::keys::Key;
use super::table::signature;

const NO_ALERT: usize = usize::MAX;

pub(super) struct Team(Vec<Member>);

#[repr(align(64))]
struct Member {
    /// The node that it is working on at each depth.
    path: Vec<AtomicU64>,
    /// The least depth at which another thread has settled a node on that path.
    alert: AtomicUsize,
}

impl Team {
    pub fn new(threads: usize, cells: usize) -> Self {
        let path = || (0..=cells).map(|_| AtomicU64::new(0)).collect();
        Self((0..threads).map(|_| Member { path: path(), alert: NO_ALERT.into() }).collect())
    }

    pub fn mark(&self, member: usize, depth: usize, key: Key) {
        self.0[member].path[depth].store(signature(key), Relaxed);
    }

    fn others(&self, member: usize, depth: usize, key: Key) -> impl Iterator<Item = &Member> {
        let others = self.0[..member].iter().chain(&self.0[member + 1..]);
        others.filter(move |other| other.path[depth].load(Relaxed) == signature(key))
    }

    pub fn others_at(&self, member: usize, depth: usize, key: Key) -> u32 {
        self.others(member, depth, key).count() as u32
    }

    /// Calls the others back from a node that is now settled.
    pub fn announce(&self, member: usize, depth: usize, key: Key) {
        for other in self.others(member, depth, key) {
            other.alert.fetch_min(depth, Relaxed);
        }
    }

    /// Whether the member should leave its node at this depth.
    pub fn is_alerted(&self, member: usize, depth: usize) -> bool {
        let alert = &self.0[member].alert;
        match alert.load(Relaxed) {
            NO_ALERT => false,
            settled if settled <= depth => true,
            settled => {
                // It has climbed out. A newer alert from higher up must survive.
                alert.compare_exchange(settled, NO_ALERT, Relaxed, Relaxed).is_err()
            }
        }
    }
}
