//! Finds the match that an idempotency key has created. Every keyed creation asks, so they share
//! queries rather than wait for the pool.

use sqlx::{PgPool, Row};
use uuid::Uuid;

use crate::db::{Batched, Database, await_durability};
use crate::ids::MatchId;
use crate::problem::Result;

pub struct Creations {
    lookups: Batched<Uuid>,
    pool: PgPool,
}

impl Creations {
    pub fn start(db: &Database) -> Self {
        let lookups = Batched::start(db.lane(), |keys| {
            sqlx::query("SELECT * FROM find_creations($1)").bind(keys)
        });
        Self { lookups, pool: db.pool.clone() }
    }

    /// The match, and its join code.
    pub async fn find(&self, key: Uuid) -> Result<Option<(MatchId, Option<String>)>> {
        let Some(row) = self.lookups.rows(key).await?.pop() else { return Ok(None) };
        await_durability(&self.pool).await?;
        Ok(Some((row.try_get("id")?, row.try_get("join_code")?)))
    }
}
