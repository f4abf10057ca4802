//! The matches' event log.

mod batch_size;
mod creations;
mod excerpt;
mod insertion;
mod reader;
mod room_reads;
mod shared_rules;
mod stalls;
mod writer;

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use creations::CreationKey;
pub use excerpt::{Excerpt, LATEST, Wanted, save_checkpoints};
use insertion::{Basis, EventRow, Insertion};
use model::effects::Effects;
use model::matches::{Entry, Match, Receipt, StartingRules};
use model::tournaments::TournamentEffects;
use parking_lot::Mutex;
pub use reader::{StoredEvent, Tip};
use room_reads::{PAGE, RoomRead};
pub use stalls::Stall;
use stalls::Stalls;
use uuid::Uuid;
use writer::Writer;
pub use writer::{Appended, CommitMetrics};

use crate::database::{Batched, is_lost_race, or_time_out, report, share_out};
use crate::prelude::*;

/// How long after a failed append its commit is still looked out for.
const DOUBT: Duration = Duration::from_secs(30);
/// A list does not read a creation that is longer, which only an earlier release can have stored.
const LONGEST_LISTED_BODY: i32 = 16 << 10;

pub struct Log {
    db: Database,
    creations: Batched<CreationKey>,
    for_rooms: Batched<RoomRead>,
    pub(crate) stalls: Stalls,
    writer: Writer,
    failed_at: Mutex<Option<Instant>>,
}

/// Events of any number of matches with their effects, for [`Log::append_bulk`]. Making one can take
/// long enough to want a thread of its own.
pub struct BulkAppend {
    insertion: Insertion,
    shared_rules: HashMap<Option<Uuid>, StartingRules>,
}

impl BulkAppend {
    pub fn new<'a>(
        entries: impl IntoIterator<Item = (MatchId, &'a Entry)>,
        effects: &TournamentEffects,
    ) -> Self {
        let (mut insertion, mut seen) = (Insertion::default(), HashSet::new());
        let mut shared_rules = HashMap::new();
        for (id, entry) in entries {
            let row = EventRow::of(entry);
            insertion.add_event(id, &row);
            shared_rules.extend(row.shared_rules.map(|rules| (rules.stored_as(), rules)));
            if seen.insert(id) && entry.version > 1 {
                insertion.add_basis(Basis {
                    id,
                    version: entry.version - 1,
                    at: None,
                    clock_runs_from: None,
                });
            }
        }
        insertion.add_turns(&effects.matches.turns);
        insertion.effects = to_text(effects);
        Self { insertion, shared_rules }
    }
}

impl Log {
    pub fn start(db: Database, metrics: CommitMetrics) -> Self {
        let stalls = Stalls::default();
        Self {
            creations: Batched::start(db.dedicated()),
            for_rooms: Batched::start(db.dedicated()),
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
        if before.is_none() {
            Box::pin(shared_rules::keep(&self.db, &after.setup.rules)).await?;
        }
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
    pub async fn append_bulk(&self, append: BulkAppend) -> Result<Appended> {
        for rules in append.shared_rules.values() {
            shared_rules::keep(&self.db, rules).await?;
        }
        match or_time_out(append.insertion.statement().fetch_all(&self.db.pool)).await {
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

    /// For a room: a page of the entries after the one held, and whether that ends the log. `None` if
    /// the log no longer has the one held.
    pub async fn read_after(&self, id: MatchId, held: Tip) -> Result<Option<(Vec<Entry>, bool)>> {
        let rows = self.for_rooms.rows(RoomRead::From(id, held.version)).await?;
        match rows.split_first() {
            Some((first, later)) if first.tip == held => {
                Ok(Some((StoredEvent::parse_all(later)?, later.len() < PAGE)))
            }
            _ => Ok(None),
        }
    }

    /// For a room that does not hold its match.
    pub async fn read_latest(&self, id: MatchId) -> Result<Excerpt> {
        let wanted = Wanted { id, version: LATEST, held: None };
        let rows = self.for_rooms.rows(RoomRead::Excerpt(wanted.clone())).await?;
        Excerpt::gather(&self.db, wanted, rows).await
    }

    /// For a reader of a match's past.
    pub async fn read_version(&self, id: MatchId, version: u32) -> Result<Excerpt> {
        let wanted = Wanted { id, version, held: None };
        let query = excerpt::statement(std::slice::from_ref(&wanted), i32::MAX);
        let rows = query.fetch_all(&self.db.pool).with_deadline().await?;
        Excerpt::gather(&self.db, wanted, share_out(rows, 1).remove(0)).await
    }

    /// For a list, in one query. Awaiting each then reads its rules, if those are shared and not in
    /// memory, so a list that ends early does not pay for the rest.
    pub async fn read_each(
        &self,
        wanted: Vec<Wanted>,
    ) -> Result<Vec<impl Future<Output = Result<Excerpt>>>> {
        let query = excerpt::statement(&wanted, LONGEST_LISTED_BODY);
        let rows = share_out(query.fetch_all(&self.db.pool).with_deadline().await?, wanted.len());
        let gather = |(wanted, rows)| Excerpt::gather(&self.db, wanted, rows);
        Ok(wanted.into_iter().zip(rows).map(gather).collect())
    }

    /// For a reader: up to `most` events of each match, after a version that its log must have.
    pub async fn read_pages(
        &self,
        after: &[(MatchId, u32)],
        most: usize,
    ) -> Result<Vec<Vec<StoredEvent>>> {
        let mut rows = reader::pages(after, most).fetch_all(&self.db.pool).with_deadline().await?;
        rows.retain(|(_, row)| row.body.is_some());
        Ok(share_out(rows, after.len()))
    }

    /// Those of the matches whose logs do not end with the event given.
    pub async fn behind(&self, known: &[(MatchId, Tip)]) -> Result<Vec<MatchId>> {
        reader::behind(&self.db, known).await
    }

    /// See [`Database::await_durability`].
    pub async fn await_durability(&self) -> Result<()> {
        self.db.await_durability().await
    }

    /// The version of a match that the same request led to before, if this is a retry.
    pub async fn recall(&self, id: MatchId, receipt: Receipt) -> Result<Option<u32>> {
        let found = self.for_rooms.rows(RoomRead::Receipt(id, receipt.key)).await?.pop();
        let found = found.and_then(|row| Some((row.tip.version, row.receipt?.fingerprint)));
        found
            .map(|(version, fingerprint)| receipt.confirm(fingerprint).map(|()| version))
            .transpose()
    }

    /// The match that an idempotency key has created, and its join code.
    pub async fn find_creation(
        &self,
        creator: PlayerId,
        key: Uuid,
    ) -> Result<Option<(MatchId, Option<String>)>> {
        let Some(found) = self.creations.rows(CreationKey(creator, key)).await?.pop() else {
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
