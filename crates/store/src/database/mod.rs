//! Connections to PostgreSQL.

mod batched;
mod dedicated;
mod failure;
mod health;
mod setup;
mod url;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
pub use batched::{Batched, Lookup, share_out};
pub use dedicated::{DedicatedConnection, Statement};
pub use failure::{
    QUERY_TIMEOUT, RACED_CONSTRAINTS, WithDeadline, is_lost_race, is_refusal, or_time_out, report,
};
use health::Health;
use model::problem::Result;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, PgConnection, PgPool, PgTransaction, query};
pub use url::connect_options;

/// The pool tests a connection as it comes back, so one that is taken again at once needs no test.
const JUST_TESTED: Duration = Duration::from_millis(100);
/// With five dedicated connections, LISTEN, and the one backend that a stalled heartbeat leaves behind, 14 in all.
const POOL_SIZE: u32 = 7;

#[derive(Clone)]
pub struct Database {
    pub(crate) pool: PgPool,
    /// For what needs a session of its own: LISTEN, and the lock that guards migrations.
    pub(crate) direct: Arc<PgConnectOptions>,
    pub(crate) health: Health,
}

impl Database {
    /// Connects, and brings the schema up to date.
    pub async fn open(
        url: &str,
        direct_url: Option<&str>,
        allow_fsync_off: bool,
    ) -> anyhow::Result<Self> {
        let pooled = connect_options(url).context("the database URL is not valid")?;
        let direct = match direct_url {
            Some(url) => connect_options(url).context("the LISTEN URL is not valid")?,
            None => pooled.clone(),
        };
        setup::prepare(&direct, allow_fsync_off).await?;
        if direct_url.is_some() {
            setup::prepare_pooler(&pooled).await?;
        }
        Ok(Self::with_options(pooled, direct))
    }

    /// Connects to a database that a server of this release has opened, and changes nothing in it.
    pub async fn attach(url: &str) -> anyhow::Result<Self> {
        let options = connect_options(url).context("the database URL is not valid")?;
        setup::require_current(&options).await?;
        Ok(Self::with_options(options.clone(), options))
    }

    fn with_options(pooled: PgConnectOptions, direct: PgConnectOptions) -> Self {
        let health = Health::new();
        let (on_acquiring, on_releasing) = (health.clone(), health.clone());
        let pool = PgPoolOptions::new()
            .max_connections(POOL_SIZE)
            .acquire_timeout(QUERY_TIMEOUT)
            .test_before_acquire(false)
            .after_connect(|connection, _| Box::pin(setup::start_session(connection)))
            .before_acquire(move |connection, used| {
                let is_trusted = !on_acquiring.had_outage_since(Instant::now() - used.age);
                Box::pin(async move {
                    Ok(is_trusted
                        && (used.idle_for < JUST_TESTED || connection.ping().await.is_ok()))
                })
            })
            .after_release(move |connection, _| {
                Box::pin(check_on_release(connection, on_releasing.clone()))
            })
            .connect_lazy_with(pooled);
        Self { pool, direct: Arc::new(direct), health }
    }

    /// Starts a transaction that PostgreSQL ends if this node stalls, so its locks cannot hold up
    /// the other nodes.
    pub(crate) async fn begin(&self) -> Result<PgTransaction<'static>> {
        self.pool.begin_with(setup::BEGIN).with_deadline().await
    }

    /// Returns once all that can be read is as safe as a confirmed commit. A commit whose wait for a
    /// standby was cut short can be read, and yet be lost in a failover, so finding a change in the
    /// database is not enough to confirm it.
    pub async fn await_durability(&self) -> Result<()> {
        dedicated::empty_commit().fetch_all(&self.pool).with_deadline().await.map(drop)
    }

    pub async fn ping(&self) -> Result<()> {
        query!("SELECT").execute(&self.pool).with_deadline().await.map(drop)
    }

    pub(crate) fn dedicated(&self) -> DedicatedConnection {
        DedicatedConnection::new(self.pool.connect_options(), self.health.clone())
    }
}

/// A connection that went silent mid-query keeps its place in the pool until it may be replaced.
async fn check_on_release(connection: &mut PgConnection, health: Health) -> sqlx::Result<bool> {
    let given_up = async {
        tokio::time::sleep(QUERY_TIMEOUT).await;
        health.commit_since(Instant::now()).await;
    };
    tokio::select! {
        biased;
        answer = connection.ping() => answer.map(|()| true),
        () = given_up => Err(io::Error::from(io::ErrorKind::TimedOut).into()),
    }
}
