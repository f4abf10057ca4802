//! Connections to PostgreSQL, migrations, and the deadline that every query has.

mod batched;
mod lane;
mod private;
mod restore;
mod url;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use parking_lot::Mutex;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgPool, PgTransaction};

pub use batched::Batched;
pub use lane::Lane;
pub use private::PrivateDatabase;
pub use restore::restore;
pub use url::connect_options;

use crate::problem::{Problem, Result};

const QUERY_TIMEOUT: Duration = Duration::from_secs(5);
/// The pool tests a connection as it comes back, so one that is taken again at once needs no test.
const JUST_TESTED: Duration = Duration::from_millis(100);
const POOL_SIZE: u32 = 8;

pub struct Database {
    pub pool: PgPool,
    /// For what needs a session of its own: LISTEN, and the lock that guards migrations.
    pub direct: PgConnectOptions,
    last_outage: LastOutage,
}

/// When the database was last found unreachable. After a failover, an older connection leads
/// nowhere without saying so, and would cost its next user a whole timeout.
#[derive(Clone, Default)]
struct LastOutage(Arc<Mutex<Option<Instant>>>);

impl LastOutage {
    fn is_after(&self, connected_at: Instant) -> bool {
        self.0.lock().is_some_and(|outage| outage > connected_at)
    }
}

impl Database {
    /// Connects, and brings the schema up to date.
    pub async fn open(url: &str, direct_url: Option<&str>) -> anyhow::Result<Self> {
        let pooled = connect_options(url).context("the database URL is not valid")?;
        let direct =
            connect_options(direct_url.unwrap_or(url)).context("the LISTEN URL is not valid")?;
        migrate(&direct).await?;
        let last_outage = LastOutage::default();
        let outage = last_outage.clone();
        let pool = PgPoolOptions::new()
            .max_connections(POOL_SIZE)
            .acquire_timeout(QUERY_TIMEOUT)
            .test_before_acquire(false)
            .before_acquire(move |connection, used| {
                let is_trusted = !outage.is_after(Instant::now() - used.age);
                Box::pin(async move {
                    Ok(is_trusted
                        && (used.idle_for < JUST_TESTED || connection.ping().await.is_ok()))
                })
            })
            // A connection that went silent mid-query would otherwise keep its place for good.
            .after_release(|connection, _| {
                Box::pin(async { within_deadline(connection.ping()).await.map(|()| true) })
            })
            .connect_lazy_with(pooled);
        Ok(Self { pool, direct, last_outage })
    }

    /// Has every connection made so far replaced before its next use.
    pub fn note_outage(&self) {
        *self.last_outage.0.lock() = Some(Instant::now());
    }

    /// Starts a transaction that PostgreSQL ends if this node stalls, so its locks cannot hold up
    /// the other nodes.
    pub async fn begin(&self) -> Result<PgTransaction<'static>> {
        let begin = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '3s'";
        self.pool.begin_with(begin).promptly().await
    }

    pub fn lane(&self) -> Lane {
        Lane::new(self.pool.connect_options(), self.last_outage.clone())
    }
}

async fn migrate(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut connection = within_deadline(options.connect()).await.with_context(|| {
        let host = options.get_socket().and_then(|path| path.to_str());
        let (host, port) = (host.unwrap_or(options.get_host()), options.get_port());
        format!("cannot connect to the database at {host}:{port}")
    })?;
    let (encoding, isolation, durable): (String, String, bool) = sqlx::query_as(
        "SELECT current_setting('server_encoding'), current_setting('transaction_isolation'),
                current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off'",
    )
    .fetch_one(&mut connection)
    .await?;
    anyhow::ensure!(encoding == "UTF8", "the database's encoding is {encoding}; it must be UTF8");
    anyhow::ensure!(
        isolation == "read committed",
        "default_transaction_isolation is {isolation}; it must be read committed"
    );
    if !durable {
        tracing::warn!("fsync or synchronous_commit is off: a crash can lose confirmed moves");
    }
    sqlx::migrate!("../../migrations")
        .run(&mut connection)
        .await
        .context("cannot migrate the database")?;
    Ok(connection.close().await?)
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
