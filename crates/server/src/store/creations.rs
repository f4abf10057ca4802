//! Finds the match that an idempotency key has created. Every keyed creation asks, so they share
//! queries rather than wait for the pool.

use sqlx::Row;
use uuid::Uuid;

use crate::db::{Batched, Lane};
use crate::ids::MatchId;
use crate::problem::Result;

pub struct Creations(Batched<Uuid>);

impl Creations {
    pub fn start(lane: Lane) -> Self {
        // The limit keeps the plan to one look-up for each key.
        let lookup = |keys: &[Uuid]| {
            sqlx::query(
                "SELECT asked, id, join_code FROM unnest($1) WITH ORDINALITY _ (key, asked),
                 LATERAL (SELECT id, join_code FROM matches WHERE creation_key = key LIMIT 1) found",
            )
            .bind(keys)
        };
        Self(Batched::start(lane, lookup))
    }

    /// The match, and its join code.
    pub async fn find(&self, key: Uuid) -> Result<Option<(MatchId, Option<String>)>> {
        let Some(row) = self.0.rows(key).await?.pop() else { return Ok(None) };
        Ok(Some((row.try_get("id")?, row.try_get("join_code")?)))
    }
}
