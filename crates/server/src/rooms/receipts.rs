//! The requests that a match's events came from, by which a retry is recognised.

use model::matches::Entry;
use store::Log;
use uuid::Uuid;

use crate::prelude::*;

/// Past this many, a match's receipts are left to the database.
const MOST_HELD: usize = 4_096;

#[derive(Default)]
pub struct Receipts {
    /// By key: the version that the request led to, and its fingerprint.
    held: HashMap<Uuid, (u32, i64)>,
    /// Whether the log has commands that are not among those.
    is_partial: bool,
}

impl Receipts {
    pub fn of(timeline: &Timeline) -> Self {
        let recent = timeline.recent();
        let mut receipts = Self { is_partial: recent.start.version > 1, ..Self::default() };
        recent.entries.iter().for_each(|entry| receipts.note(entry));
        receipts
    }

    pub fn note(&mut self, entry: &Entry) {
        let Some(Receipt { key, fingerprint }) = entry.receipt else { return };
        if self.held.len() < MOST_HELD {
            self.held.insert(key, (entry.version, fingerprint));
        } else {
            self.is_partial = true;
        }
    }

    /// The version that the same command led to before, if this is a retry.
    pub async fn recall(&self, log: &Log, id: MatchId, receipt: Receipt) -> Result<Option<u32>> {
        match self.held.get(&receipt.key) {
            Some(&(version, fingerprint)) => receipt.confirm(fingerprint).map(|()| Some(version)),
            None if self.is_partial => Box::pin(log.recall(id, receipt)).await,
            None => Ok(None),
        }
    }
}
