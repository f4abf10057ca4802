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
        Self(Batched::start(lane, |keys| {
            sqlx::query("SELECT * FROM find_creations($1)").bind(keys)
        }))
    }

    /// The match, and its join code.
    pub async fn find(&self, key: Uuid) -> Result<Option<(MatchId, Option<String>)>> {
        let Some(row) = self.0.rows(key).await?.pop() else { return Ok(None) };
        Ok(Some((row.try_get("id")?, row.try_get("join_code")?)))
    }
}
