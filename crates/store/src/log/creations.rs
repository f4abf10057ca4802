//! Finds the match that an idempotency key has created. Every keyed creation asks, so they share
//! queries rather than wait for the pool.

use uuid::Uuid;

use crate::database::{DedicatedConnection, Lookup};
use crate::prelude::*;

pub struct CreationKey(pub PlayerId, pub Uuid);

impl Lookup for CreationKey {
    /// The match, and its join code.
    type Row = (MatchId, Option<String>);

    async fn find_all(
        keys: &[Self],
        connection: &mut DedicatedConnection,
    ) -> sqlx::Result<Vec<(i64, Self::Row)>> {
        let (creators, keys): (Vec<_>, Vec<_>) =
            keys.iter().map(|key| (key.0.sql(), key.1)).unzip();
        let query = || {
            query!(
                r#"SELECT asked AS "asked!", id AS "id!", join_code FROM find_creations($1, $2)"#,
                &creators,
                &keys
            )
            .map(|row| (row.asked, (typed(row.id), row.join_code)))
        };
        connection.fetch(query).await
    }
}
