//! The one statement through which events reach the log.

use sqlx::Postgres;
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use uuid::Uuid;

use crate::ids::MatchId;
use crate::json::to_text;
use crate::matches::Entry;
use crate::time::Time;

/// `OFFSET 0` has the writes parsed once.
const WITH_WRITES: &str = "
    SELECT append_events($1, $2, $3, $4, $5, $6, writes), track_play(writes)
    FROM (SELECT $11::jsonb AS writes OFFSET 0) given
    WHERE admit_events($7, $8, $9, $10) AND admit_changes(writes)";
/// The first statement of `append_events`, without the cost of calling it.
const EVENTS_ALONE: &str = "
    INSERT INTO events (match_id, at, request_fingerprint, request_key, version, body)
    SELECT unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6)
    WHERE (SELECT admit_events($7, $8, $9, $10))";

/// The stored event that an append builds on.
#[derive(Clone, Copy)]
pub struct Basis {
    pub id: MatchId,
    pub version: u32,
    /// Without it, any event of that version will do.
    pub at: Option<Time>,
    /// When the append was judged, if a clock runs on from then.
    pub clock_runs_from: Option<Time>,
}

pub struct EventRow {
    pub version: i32,
    pub at: Time,
    pub body: String,
    pub key: Option<Uuid>,
    fingerprint: Option<i64>,
}

impl EventRow {
    pub fn of(entry: &Entry) -> Self {
        Self {
            version: entry.version as i32,
            at: entry.at,
            body: to_text(&entry.event),
            key: entry.receipt.map(|receipt| receipt.key),
            fingerprint: entry.receipt.map(|receipt| receipt.fingerprint),
        }
    }
}

pub struct Insertion<'a> {
    rows: Vec<(MatchId, &'a EventRow)>,
    bases: Vec<Basis>,
    writes: Option<String>,
}

impl<'a> Insertion<'a> {
    pub fn new(
        rows: impl Iterator<Item = (MatchId, &'a EventRow)>,
        bases: impl Iterator<Item = Basis>,
        writes: Option<String>,
    ) -> Self {
        Self { rows: rows.collect(), bases: bases.collect(), writes }
    }

    pub fn events(&self) -> usize {
        self.rows.len()
    }

    pub fn query(&self) -> Query<'_, Postgres, PgArguments> {
        let query = sqlx::query(if self.writes.is_some() { WITH_WRITES } else { EVENTS_ALONE })
            .bind(self.rows.iter().map(|(id, _)| *id).collect::<Vec<_>>())
            .bind(self.column(|row| row.at))
            .bind(self.column(|row| row.fingerprint))
            .bind(self.column(|row| row.key))
            .bind(self.column(|row| row.version))
            .bind(self.column(|row| row.body.as_str()))
            .bind(self.bases.iter().map(|basis| basis.id).collect::<Vec<_>>())
            .bind(self.bases.iter().map(|basis| basis.version as i32).collect::<Vec<_>>())
            .bind(self.bases.iter().map(|basis| basis.at).collect::<Vec<_>>())
            .bind(self.bases.iter().filter_map(|basis| basis.clock_runs_from).min());
        self.writes.iter().fold(query, |query, writes| query.bind(writes))
    }

    fn column<T>(&self, value: impl Fn(&'a EventRow) -> T) -> Vec<T> {
        self.rows.iter().map(|(_, row)| value(row)).collect()
    }
}
