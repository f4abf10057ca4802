//! Rules that are too long to copy into the first event of each match that is played under them.

use model::matches::StartingRules;
use tokio::sync::Mutex;
use uuid::Uuid;

use crate::prelude::*;

/// A round's tables are often read all at once, and one of them reads the rules for all.
static READING: Mutex<()> = Mutex::const_new(());

/// Stores the rules if they are long and new. It has a commit of its own, so that it holds up no move.
pub async fn keep(db: &Database, rules: &StartingRules) -> Result<()> {
    let Some(digest) = rules.stored_as() else { return Ok(()) };
    let known = query!("SELECT digest FROM shared_rules WHERE digest = $1", digest);
    if known.fetch_optional(&db.pool).with_deadline().await?.is_none() {
        let insert = query!(
            "INSERT INTO shared_rules VALUES ($1, $2) ON CONFLICT DO NOTHING",
            digest,
            rules.text()
        );
        insert.execute(&db.pool).with_deadline().await?;
    }
    Ok(())
}

pub async fn read(db: &Database, digest: Uuid) -> Result<StartingRules> {
    if let Some(rules) = StartingRules::known(digest) {
        return Ok(rules);
    }
    let _turn = READING.lock().await;
    if let Some(rules) = StartingRules::known(digest) {
        return Ok(rules);
    }
    let query = query_scalar!("SELECT rules FROM shared_rules WHERE digest = $1", digest);
    Ok(Raw::stored(query.fetch_one(&db.pool).with_deadline().await?)?.into())
}
