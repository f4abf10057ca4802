//! Finds the match that an idempotency key has created. Every keyed creation asks, so they share
//! queries rather than wait for the pool.

use model::ids::MatchId;
use sqlx::query;
use uuid::Uuid;

use crate::columns::typed;
use crate::database::{DedicatedConnection, Lookup};

pub struct CreationKey(pub Uuid);

impl Lookup for CreationKey {
    /// The match, and its join code.
    type Row = (MatchId, Option<String>);

    async fn find_all(
        keys: &[Self],
        connection: &mut DedicatedConnection,
    ) -> sqlx::Result<Vec<(i64, Self::Row)>> {
        let keys: Vec<_> = keys.iter().map(|key| key.0).collect();
        let query = || {
            query!(
                r#"SELECT asked AS "asked!", id AS "id!", join_code FROM find_creations($1)"#,
                &keys
            )
            .map(|row| (row.asked, (typed(row.id), row.join_code)))
        };
        connection.fetch(query).await
    }
}
