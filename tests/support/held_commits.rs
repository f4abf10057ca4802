//! Stalls the log, so that a test can act while a commit is under way.

use sqlx::PgConnection;

use super::{Database, eventually};

/// Keeps events from being committed until it is dropped. They can still be read.
pub struct HeldCommits {
    db: Database,
    table: &'static str,
    _lock: PgConnection,
}

impl HeldCommits {
    pub async fn on(db: &Database) -> Self {
        Self::to(db, "events").await
    }

    /// Holds the writes to another table.
    pub async fn to(db: &Database, table: &'static str) -> Self {
        let mut lock = db.connect().await;
        let sql = sqlx::AssertSqlSafe(format!("BEGIN; LOCK {table} IN SHARE MODE"));
        sqlx::raw_sql(sql).execute(&mut lock).await.unwrap();
        Self { db: db.clone(), table, _lock: lock }
    }

    pub async fn until_one_waits(&self) {
        let waiting = format!(
            "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = '{}'::regclass
             AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
            self.table
        );
        eventually("a commit to wait", async || (self.db.count(&waiting).await > 0).then_some(()))
            .await;
    }
}
