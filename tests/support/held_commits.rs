//! Stalls the log, so that a test can act while a commit is under way.

use sqlx::PgConnection;

use super::{Database, eventually};

/// Keeps events from being committed until it is dropped. They can still be read.
pub struct HeldCommits {
    db: Database,
    _lock: PgConnection,
}

impl HeldCommits {
    pub async fn on(db: &Database) -> Self {
        let mut lock = db.connect().await;
        sqlx::raw_sql("BEGIN; LOCK events IN SHARE MODE").execute(&mut lock).await.unwrap();
        Self { db: db.clone(), _lock: lock }
    }

    pub async fn until_one_waits(&self) {
        let waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'events'::regclass
                       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
        eventually("a commit to wait", async || (self.db.count(waiting).await > 0).then_some(()))
            .await;
    }
}
