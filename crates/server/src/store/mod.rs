//! Matches in PostgreSQL: the event log, and the tables that follow from it.

mod creations;
mod crowd;
mod insertion;
pub mod listing;
mod reader;
mod writer;
mod writes;

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::PgPool;

use creations::Creations;
use insertion::{EventRow, Insertion};
use reader::Reader;
pub use reader::behind;
pub use writer::Appended;
use writer::Writer;
pub use writes::Writes;

use crate::compute::{self, Cost};
use crate::db::{Database, is_conflict, within_deadline};
use crate::ids::MatchId;
use crate::matches::{Entry, Timeline};
use crate::problem::{Code, Result};

/// How long after a failed append its commit is still looked out for.
const DOUBT: Duration = Duration::from_secs(30);

pub struct Log {
    pub creations: Creations,
    reader: Reader,
    writer: Writer,
    pool: PgPool,
    failed_at: Mutex<Option<Instant>>,
}

impl Log {
    pub fn start(db: &Database) -> Self {
        Self {
            creations: Creations::start(db.lane()),
            reader: Reader::start(db.lane()),
            writer: Writer::start(db.lane()),
            pool: db.pool.clone(),
            failed_at: Mutex::new(None),
        }
    }

    /// Commits the entries and the writes together, or neither. After an error it is unknown which.
    pub async fn append<'a>(
        &self,
        id: MatchId,
        entries: impl IntoIterator<Item = &'a Entry>,
        writes: Writes,
    ) -> Result<Appended> {
        let appended = self.writer.append(id, entries, writes).await;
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
        let insertion = Insertion::new(rows.iter().map(|(id, row)| (*id, row)), writes);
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

    /// Every entry after a version.
    pub async fn read(&self, id: MatchId, after: u32) -> Result<Vec<Entry>> {
        self.reader.read(id, after).await
    }

    pub async fn load(&self, id: MatchId) -> Result<Timeline> {
        let entries = self.read(id, 0).await?;
        if entries.is_empty() {
            return Err(Code::UnknownMatch.because(format_args!("there is no match {id}")));
        }
        compute::run(Timeline::replay_cost(&entries), move || Timeline::replay(id, entries)).await
    }
}
