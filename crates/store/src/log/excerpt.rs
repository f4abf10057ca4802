//! As much of a log as it takes to show one version of its match: the creation, the last
//! checkpoint, and the events after that.

use chrono::{DateTime, Utc};
use model::matches::{CHECKPOINT_EVERY, Match, Receipt, Setup, StartingRules, Stretch};
use sqlx::postgres::PgRow;

use super::reader::{StoredEvent, Tip};
use super::shared_rules;
use crate::database::Statement;
use crate::prelude::*;

/// A log that has its checkpoints has one among any so many events in a row.
const REACH: usize = 2 * CHECKPOINT_EVERY as usize;
pub const LATEST: u32 = i32::MAX as u32;

#[derive(Clone)]
pub struct Wanted {
    pub id: MatchId,
    pub version: u32,
    /// A version that the asker has. If the log has it too, it serves as a checkpoint.
    pub held: Option<Arc<Match>>,
}

/// Not yet parsed, since that can take long enough to want a thread of its own.
pub struct Excerpt {
    id: MatchId,
    held: Option<Arc<Match>>,
    creation: Option<StoredEvent>,
    /// The event with the checkpoint, or the one that is held.
    base: Option<StoredEvent>,
    later: Vec<StoredEvent>,
    shared_rules: Option<StartingRules>,
}

/// A creation's body is empty if it is longer than `longest_body`.
pub(super) fn statement(
    wanted: &[Wanted],
    longest_body: i32,
) -> Statement<impl FnMut(PgRow) -> sqlx::Result<(i64, StoredEvent)> + Send + use<>> {
    let held = wanted.iter().map(|it| it.held.as_deref().map(Tip::of).unwrap_or_default());
    let (versions_held, times_held): (Vec<i32>, Vec<DateTime<Utc>>) =
        held.map(|tip| (tip.version as i32, tip.at.sql())).unzip();
    let (ids, versions): (Vec<_>, Vec<_>) =
        wanted.iter().map(|it| (it.id.sql(), it.version as i32)).unzip();
    let query = query! {
        r#"SELECT asked AS "asked!", version AS "version!", at AS "at!", body, request_key,
                  request_fingerprint, rules_digest, checkpoint
           FROM read_excerpts($1, $2, $3, $4, $5, $6)"#,
        &ids, &versions, &versions_held, &times_held, REACH as i32, longest_body,
    };
    query.map(|row| {
        let event = StoredEvent {
            tip: Tip { version: row.version as u32, at: typed(row.at) },
            body: row.body,
            receipt: Receipt::stored(row.request_key, row.request_fingerprint),
            rules_digest: row.rules_digest,
            checkpoint: row.checkpoint,
        };
        (row.asked, event)
    })
}

impl Excerpt {
    /// Refuses a match that has no log.
    pub(super) async fn gather(
        db: &Database,
        wanted: Wanted,
        rows: Vec<StoredEvent>,
    ) -> Result<Self> {
        let Wanted { id, held, .. } = wanted;
        refuse_if(rows.is_empty(), Refusal::UnknownMatch { id })?;
        let mut rows = rows.into_iter().peekable();
        let creation = rows.next_if(|row| row.tip.version == 1 && row.body.is_some());
        let base = rows.next_if(|row| row.body.is_none());
        let shared_rules = match creation.as_ref().and_then(|row| row.rules_digest) {
            Some(digest) => Some(shared_rules::read(db, digest).await?),
            None => None,
        };
        let held = held.filter(|_| creation.is_none());
        Ok(Self { id, held, creation, base, later: rows.collect(), shared_rules })
    }

    /// The length of the match's rules, or a little more.
    pub fn rules_bytes(&self) -> usize {
        match (&self.held, &self.shared_rules) {
            (Some(held), _) => held.rules.text().len(),
            (_, Some(rules)) => rules.text().len(),
            _ => self.creation.as_ref().map_or(0, StoredEvent::bytes),
        }
    }

    /// What [`Self::open`] costs.
    pub fn cost(&self) -> Cost {
        let rows = self.creation.iter().chain(&self.base).chain(&self.later);
        let parsing = Cost::of_parsing(rows.map(StoredEvent::bytes).sum());
        parsing.max(self.shared_rules.as_ref().map_or(Cost::Trivial, StartingRules::start_cost))
    }

    /// Whether [`Self::open`] would need more of the log, which then has too few checkpoints. Or
    /// it was stored before long rules were shared, and a list has left those out.
    fn is_cut_short(&self) -> bool {
        self.later.len() >= REACH || self.creation.as_ref().is_some_and(|row| row.bytes() == 0)
    }

    /// From the checkpoint to the version wanted. `None` if that cannot be read from this excerpt.
    pub fn open(&self) -> Result<Option<Stretch>> {
        if self.is_cut_short() {
            return Ok(None);
        }
        let start = match (&self.held, &self.base) {
            (Some(held), _) => Some(held.clone()),
            (None, None) => Some(Arc::new(self.created()?)),
            (None, Some(StoredEvent { tip, checkpoint, .. })) => {
                let checkpoint = checkpoint.as_deref().unwrap_or_default();
                self.created()?.resume(tip.version, tip.at, checkpoint).map(Arc::new)
            }
        };
        let entries = StoredEvent::parse_all(&self.later)?;
        Ok(start.map(|start| Stretch { start, entries }))
    }

    /// The match at version 1.
    pub fn created(&self) -> Result<Match> {
        let id = self.id;
        let no_creation =
            || Problem::internal(format_args!("the log of {id} does not start with its creation"));
        let row = self.creation.as_ref().ok_or_else(no_creation)?;
        let mut setup: Setup = row.parse_body()?;
        setup.rules = self.shared_rules.clone().unwrap_or(setup.rules);
        Match::create(id, row.tip.at, Arc::new(setup)).map_err(|fault| fault.in_stored(id))
    }
}

/// Gives checkpoints to events that were stored without. Losing one in a crash does no harm.
pub async fn save_checkpoints(db: &Database, checkpoints: &[(MatchId, Tip, Raw)]) -> Result<()> {
    let (ids, versions): (Vec<_>, Vec<_>) =
        checkpoints.iter().map(|(id, tip, _)| (id.sql(), tip.version as i32)).unzip();
    let (times, texts): (Vec<_>, Vec<_>) =
        checkpoints.iter().map(|(_, tip, it)| (tip.at.sql(), it.text().to_owned())).unzip();
    let query = query! {
        "UPDATE events SET checkpoint = found.checkpoint
         FROM (SELECT e.match_id, e.version, w.checkpoint
               FROM unnest($1::uuid[], $2::integer[], $3::timestamptz[], $4::text[]) w (id, version, at, checkpoint),
               LATERAL (SELECT match_id, version FROM events
                        WHERE (match_id, version, at) = (w.id, w.version, w.at) FOR UPDATE SKIP LOCKED) e) found
         WHERE (events.match_id, events.version) = (found.match_id, found.version)
           AND set_config('synchronous_commit', 'off', true) = 'off'",
        &ids, &versions, &times, &texts,
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}
