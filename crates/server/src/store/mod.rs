//! Matches in PostgreSQL: the event log, and the tables that follow from it.

mod creations;
mod crowd;
mod insertion;
pub mod listing;
mod reader;
mod stalls;
mod writer;
mod writes;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::PgPool;

use creations::Creations;
use insertion::{Basis, EventRow, Insertion};
use reader::Reader;
pub use reader::behind;
pub use stalls::{Stall, Stalls};
pub use writer::Appended;
use writer::Writer;
pub use writes::Writes;

use crate::compute::{self, Cost};
use crate::db::{Database, is_conflict, within_deadline};
use crate::ids::MatchId;
use crate::matches::{Entry, Match, Timeline};
use crate::problem::{Code, Problem, Result};
use crate::time::Time;

/// How long after a failed append its commit is still looked out for.
const DOUBT: Duration = Duration::from_secs(30);

/// The last event of a match as someone holds it. After a restore the log can reach the same version
/// with other events, but not at the same time.
#[derive(Clone, Copy, PartialEq)]
pub struct Tip {
    pub version: u32,
    pub at: Time,
}

impl Tip {
    pub fn of(state: &Match) -> Self {
        Self { version: state.version, at: state.updated_at }
    }
}

pub struct Log {
    pub creations: Creations,
    pub stalls: Stalls,
    reader: Reader,
    writer: Writer,
    pool: PgPool,
    failed_at: Mutex<Option<Instant>>,
}

impl Log {
    pub fn start(db: &Database) -> Self {
        let stalls = Stalls::default();
        Self {
            creations: Creations::start(db),
            reader: Reader::start(db.lane()),
            writer: Writer::start(db.lane(), stalls.clone()),
            stalls,
            pool: db.pool.clone(),
            failed_at: Mutex::new(None),
        }
    }

    /// Commits the entries that lead from `before` to `after` together with the writes, or neither.
    /// After an error it is unknown which.
    pub async fn append<'a>(
        &self,
        before: Option<&Match>,
        after: &Match,
        entries: impl IntoIterator<Item = &'a Entry>,
        writes: Writes,
    ) -> Result<Appended> {
        let basis = before.map(|before| Basis {
            id: before.id,
            version: before.version,
            at: Some(before.updated_at),
            clock_runs_from: after.deadline().map(|_| after.updated_at),
        });
        let appended = self.writer.append(after.id, basis, entries, writes).await;
        appended.inspect_err(|_| *self.failed_at.lock() = Some(Instant::now()))
    }

    /// Like [`Self::append`], for any number of matches, in a commit of its own that holds up no move.
    pub async fn append_apart(
        &self,
        entries: Vec<(MatchId, &Entry)>,
        writes: Writes,
    ) -> Result<Appended> {
        let rows: Vec<_> =
            entries.into_iter().map(|(id, entry)| (id, EventRow::of(entry))).collect();
        let writes =
            compute::run(Cost::Short, move || Writes::combine([&writes].into_iter())).await;
        // Reversed, so that each match's first entry is the one that stays.
        let firsts: HashMap<_, _> = rows.iter().rev().map(|(id, row)| (*id, row.version)).collect();
        let bases = firsts.into_iter().filter(|&(_, first)| first > 1).map(|(id, first)| Basis {
            id,
            version: first as u32 - 1,
            at: None,
            clock_runs_from: None,
        });
        let insertion = Insertion::new(rows.iter().map(|(id, row)| (*id, row)), bases, writes);
        match within_deadline(insertion.query().execute(&self.pool)).await {
            Ok(_) => Ok(Appended::Stored),
            Err(error) if is_conflict(&error) => Ok(Appended::Conflict),
            Err(error) => {
                *self.failed_at.lock() = Some(Instant::now());
                Err(error.into())
            }
        }
    }

    /// Whether the log may hold events of this node's that it was never told were stored.
    pub fn is_in_doubt(&self) -> bool {
        self.failed_at.lock().is_some_and(|at| at.elapsed() < DOUBT)
    }

    /// Every entry after the one held. `None` if the log no longer has that one.
    pub async fn read(&self, id: MatchId, held: Tip) -> Result<Option<Vec<Entry>>> {
        self.reader.read(id, Some(held)).await
    }

    pub async fn load(&self, id: MatchId) -> Result<Timeline> {
        let entries = self.reader.read(id, None).await?;
        let entries = entries.ok_or_else(Problem::database_unavailable)?;
        if entries.is_empty() {
            return Err(Code::UnknownMatch.because(format_args!("there is no match {id}")));
        }
        compute::run(Timeline::replay_cost(&entries), move || Timeline::replay(id, entries)).await
    }
}

/// For lists, which leave out a match or tournament whose log is gone or does not replay. The
/// cause has been logged. Any other failure is still the list's own.
pub fn if_readable<T>(read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(Problem {
            code: Code::Internal | Code::UnknownMatch | Code::UnknownTournament,
            ..
        }) => Ok(None),
        read => read.map(Some),
    }
}
