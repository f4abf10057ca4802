//! Connections to PostgreSQL, and the deadline that every query has.

mod batched;
mod health;
mod lane;
mod private;
mod restore;
mod setup;
mod url;

use std::io;
use std::time::{Duration, Instant};

use anyhow::Context;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, PgConnection, PgPool, PgTransaction};

pub use batched::Batched;
pub use health::Health;
pub use lane::Lane;
pub use private::PrivateDatabase;
pub use restore::restore;
pub use url::connect_options;

use crate::problem::{Problem, Result};

pub const QUERY_TIMEOUT: Duration = Duration::from_secs(5);
/// The pool tests a connection as it comes back, so one that is taken again at once needs no test.
const JUST_TESTED: Duration = Duration::from_millis(100);
/// With five lanes, LISTEN, and the one backend that a stalled heartbeat leaves behind, 14 in all.
const POOL_SIZE: u32 = 7;
/// A write that changes nothing. Commits are flushed and replicated in order.
const CONFIRM_DURABILITY: &str =
    "UPDATE cluster SET only_row = true WHERE only_row RETURNING set_safeguards(true)";

pub struct Database {
    pub pool: PgPool,
    /// For what needs a session of its own: LISTEN, and the lock that guards migrations.
    pub direct: PgConnectOptions,
    pub health: Health,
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
            .after_release(move |connection, _| Box::pin(settle(connection, on_releasing.clone())))
            .connect_lazy_with(pooled);
        Ok(Self { pool, direct, health })
    }

    /// Starts a transaction that PostgreSQL ends if this node stalls, so its locks cannot hold up
    /// the other nodes.
    pub async fn begin(&self) -> Result<PgTransaction<'static>> {
        self.pool.begin_with(setup::BEGIN).promptly().await
    }

    pub async fn await_durability(&self) -> Result<()> {
        await_durability(&self.pool).await
    }

    pub fn lane(&self) -> Lane {
        Lane::new(self.pool.connect_options(), self.health.clone())
    }
}

/// Returns once all that can be read is as safe as a confirmed commit. A commit whose wait for a
/// standby was cut short can be read, and yet be lost in a failover, so finding a change in the
/// database is not enough to confirm it.
pub async fn await_durability(pool: &PgPool) -> Result<()> {
    sqlx::query(CONFIRM_DURABILITY).execute(pool).promptly().await.map(drop)
}

/// A connection that went silent mid-query keeps its place in the pool until it may be replaced.
async fn settle(connection: &mut PgConnection, health: Health) -> sqlx::Result<bool> {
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

pub async fn within_deadline<T>(query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(QUERY_TIMEOUT, query)
        .await
        .unwrap_or_else(|_| Err(io::Error::from(io::ErrorKind::TimedOut).into()))
}

pub trait Promptly<T>: Future<Output = sqlx::Result<T>> + Sized + Send {
    /// Answers within the deadline, even if the database has gone silent.
    fn promptly(self) -> impl Future<Output = Result<T>> + Send {
        async { Ok(within_deadline(self).await?) }
    }
}

impl<T, F: Future<Output = sqlx::Result<T>> + Send> Promptly<T> for F {}

fn has_class(error: &sqlx::Error, classes: &[&str]) -> bool {
    let state = error.as_database_error().and_then(|error| error.code());
    state.is_some_and(|state| classes.iter().any(|class| state.starts_with(class)))
}

/// A constraint or a deadlock stopped the statement: another writer came first.
pub fn is_conflict(error: &sqlx::Error) -> bool {
    has_class(error, &["23", "40"])
}

/// The statement itself was refused, so it stored nothing and the connection is sound.
pub fn is_refusal(error: &sqlx::Error) -> bool {
    is_conflict(error) || has_class(error, &["21", "22", "42", "54"])
}

/// Besides refusals: the statement was cancelled, or ran out of time for a lock or of disk.
fn leaves_connection_sound(error: &sqlx::Error) -> bool {
    is_refusal(error) || has_class(error, &["57014", "55P03", "53100"])
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{ColumnDecode, ColumnNotFound, Decode, Encode, RowNotFound};
        let our_fault = matches!(
            error,
            ColumnDecode { .. } | ColumnNotFound(_) | Decode(_) | Encode(_) | RowNotFound
        );
        if our_fault || is_refusal(&error) {
            return Problem::internal(error);
        }
        tracing::warn!(%error, "a query failed");
        Problem::database_unavailable()
    }
}
