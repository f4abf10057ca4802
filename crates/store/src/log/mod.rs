//! The matches' event log.

mod batch_size;
mod creations;
mod insertion;
mod reader;
mod stalls;
mod writer;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use creations::CreationKey;
use insertion::{Basis, EventRow, Insertion};
use model::effects::Effects;
use model::matches::{Entry, Match};
use model::tournaments::TournamentEffects;
use parking_lot::Mutex;
use reader::PageOf;
pub use reader::{Tip, behind};
pub use stalls::Stall;
use stalls::Stalls;
use uuid::Uuid;
use writer::Writer;
pub use writer::{Appended, CommitMetrics};

use crate::database::{Batched, is_lost_race, or_time_out, report};
use crate::prelude::*;

/// How long after a failed append its commit is still looked out for.
const DOUBT: Duration = Duration::from_secs(30);

pub struct Log {
    db: Database,
    creations: Batched<CreationKey>,
    pages: Batched<PageOf>,
    pub(crate) stalls: Stalls,
    writer: Writer,
    failed_at: Mutex<Option<Instant>>,
}

/// Events of any number of matches with their effects, for [`Log::append_bulk`]. Making one can take
/// long enough to want a thread of its own.
pub struct BulkAppend(Insertion);

impl BulkAppend {
    pub fn new<'a>(
        entries: impl IntoIterator<Item = (MatchId, &'a Entry)>,
        effects: &TournamentEffects,
    ) -> Self {
        let (mut insertion, mut seen) = (Insertion::default(), HashSet::new());
        for (id, entry) in entries {
            insertion.add_event(id, &EventRow::of(entry));
            if seen.insert(id) && entry.version > 1 {
                insertion.add_basis(Basis {
                    id,
                    version: entry.version - 1,
                    at: None,
                    clock_runs_from: None,
                });
            }
        }
        insertion.effects = to_text(effects);
        Self(insertion)
    }
}

impl Log {
    pub fn start(db: Database, metrics: CommitMetrics) -> Self {
        let stalls = Stalls::default();
        Self {
            creations: Batched::start(db.dedicated()),
            pages: Batched::start(db.dedicated()),
            writer: Writer::start(db.dedicated(), stalls.clone(), metrics),
            stalls,
            db,
            failed_at: Mutex::new(None),
        }
    }

    /// Commits the entries that lead from `before` to `after` together with the effects, or neither.
    /// After an error it is unknown which.
    pub async fn append<'a>(
        &self,
        before: Option<&Match>,
        after: &Match,
        entries: impl IntoIterator<Item = &'a Entry>,
        effects: Effects,
    ) -> Result<Appended> {
        let basis = before.map(|before| Basis {
            id: before.id,
            version: before.version,
            at: Some(before.updated_at),
            clock_runs_from: after.deadline().map(|_| after.updated_at),
        });
        let appended = self.writer.append(after.id, basis, entries, effects).await;
        appended.inspect_err(|_| *self.failed_at.lock() = Some(Instant::now()))
    }

    /// Like [`Self::append`], but in a commit of its own, which holds up no move.
    pub async fn append_bulk(&self, BulkAppend(insertion): BulkAppend) -> Result<Appended> {
        match or_time_out(insertion.statement().fetch_all(&self.db.pool)).await {
            Ok(_) => Ok(Appended::Stored),
            Err(error) if is_lost_race(&error) => Ok(Appended::Conflict),
            Err(error) => {
                *self.failed_at.lock() = Some(Instant::now());
                Err(report(error))
            }
        }
    }

    /// Deletes the first events of an import whose last commit lost a race.
    pub async fn discard(&self, id: MatchId) -> Result<()> {
        let query = query!("DELETE FROM events WHERE match_id = $1", id.sql());
        query.execute(&self.db.pool).with_deadline().await.map(drop)
    }

    /// Every entry after the one held. `None` if the log no longer has that one.
    pub async fn read_after(&self, id: MatchId, held: Tip) -> Result<Option<Vec<Entry>>> {
        reader::read(&self.pages, id, Some(held)).await
    }

    /// Every entry, of which there is at least one.
    pub async fn read_all(&self, id: MatchId) -> Result<Vec<Entry>> {
        let entries =
            reader::read(&self.pages, id, None).await?.ok_or(Refusal::DatabaseUnavailable)?;
        if entries.is_empty() { Err(Refusal::UnknownMatch { id }.into()) } else { Ok(entries) }
    }

    /// The match that an idempotency key has created, and its join code.
    pub async fn find_creation(&self, key: Uuid) -> Result<Option<(MatchId, Option<String>)>> {
        let Some(found) = self.creations.rows(CreationKey(key)).await?.pop() else {
            return Ok(None);
        };
        self.db.await_durability().await?;
        Ok(Some(found))
    }

    /// Whether a commit of moves has failed since the last heartbeat.
    pub fn is_failing(&self) -> bool {
        self.stalls.current().is_some_and(|stall| stall.has_failed)
    }

    /// Whether the log may hold events of this node's that it was never told were stored.
    pub fn is_in_doubt(&self) -> bool {
        self.failed_at.lock().is_some_and(|at| at.elapsed() < DOUBT)
    }
}
