//! The one statement through which events reach the log.

use chrono::{DateTime, Utc};
use model::effects::rows::Turn;
use model::matches::{Entry, Event, Setup, StartingRules};
use sqlx::postgres::PgRow;
use uuid::Uuid;

use crate::database::Statement;
use crate::prelude::*;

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
    /// Those of a creation, if they are too long for its body.
    pub shared_rules: Option<StartingRules>,
    checkpoint: Option<Raw>,
}

impl EventRow {
    pub fn of(entry: &Entry) -> Self {
        let (body, shared_rules) = match &entry.event {
            Event::Created(setup) if setup.rules.stored_as().is_some() => {
                let without = Setup { rules: Raw::of(&()).into(), ..Setup::clone(setup) };
                (to_text(&Event::Created(Arc::new(without))), Some(setup.rules.clone()))
            }
            event => (to_text(event), None),
        };
        Self {
            version: entry.version as i32,
            at: entry.at,
            body,
            shared_rules,
            checkpoint: entry.checkpoint.clone(),
            key: entry.receipt.map(|receipt| receipt.key),
            fingerprint: entry.receipt.map(|receipt| receipt.fingerprint),
        }
    }
}

/// Events and their bases as the columns that the statement takes, with their effects as JSON.
#[derive(Default)]
pub struct Insertion {
    ids: Vec<Uuid>,
    times: Vec<DateTime<Utc>>,
    fingerprints: Vec<Option<i64>>,
    keys: Vec<Option<Uuid>>,
    versions: Vec<i32>,
    bodies: Vec<String>,
    /// These two end with the last event that has one.
    rules_digests: Vec<Option<Uuid>>,
    checkpoints: Vec<Option<String>>,
    basis_ids: Vec<Uuid>,
    basis_versions: Vec<i32>,
    basis_times: Vec<Option<DateTime<Utc>>>,
    clock_runs_from: Option<Time>,
    turn_players: Vec<Uuid>,
    turn_matches: Vec<Uuid>,
    turn_versions: Vec<i32>,
    turn_times: Vec<DateTime<Utc>>,
    pub effects: String,
}

impl Insertion {
    pub fn add_event(&mut self, id: MatchId, row: &EventRow) {
        if let Some(rules) = &row.shared_rules {
            self.rules_digests.resize(self.ids.len(), None);
            self.rules_digests.push(rules.stored_as());
        }
        if let Some(checkpoint) = &row.checkpoint {
            self.checkpoints.resize(self.ids.len(), None);
            self.checkpoints.push(Some(checkpoint.text().to_owned()));
        }
        self.ids.push(id.sql());
        self.times.push(row.at.sql());
        self.fingerprints.push(row.fingerprint);
        self.keys.push(row.key);
        self.versions.push(row.version);
        self.bodies.push(row.body.clone());
    }

    pub fn add_basis(&mut self, basis: Basis) {
        self.basis_ids.push(basis.id.sql());
        self.basis_versions.push(basis.version as i32);
        self.basis_times.push(basis.at.sql());
        self.clock_runs_from = self.clock_runs_from.into_iter().chain(basis.clock_runs_from).min();
    }

    pub fn add_turns(&mut self, turns: &[Turn]) {
        for turn in turns {
            self.turn_players.push(turn.player_id.sql());
            self.turn_matches.push(turn.match_id.sql());
            self.turn_versions.push(turn.version as i32);
            self.turn_times.push(turn.at.sql());
        }
    }

    pub fn statement(&self) -> Statement<impl FnMut(PgRow) -> sqlx::Result<()> + Send + use<>> {
        let query = query! {
            "SELECT queue_turns($14, $15, $16, $17),
                    append_events($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
            &self.ids, &self.times, &self.fingerprints as &[Option<i64>],
            &self.keys as &[Option<Uuid>], &self.versions, &self.bodies,
            &self.rules_digests as &[Option<Uuid>], &self.checkpoints as &[Option<String>],
            &self.basis_ids, &self.basis_versions, &self.basis_times as &[Option<DateTime<Utc>>],
            self.clock_runs_from.sql(), self.effects,
            &self.turn_players, &self.turn_matches, &self.turn_versions, &self.turn_times,
        };
        query.map(drop)
    }
}
