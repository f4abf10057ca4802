//! A connection that belongs to one task. It spares busy paths the pool's round trips to test
//! a connection, and keeps them from queueing behind slow queries.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Instant;

use sqlx::postgres::{PgArguments, PgConnectOptions, PgRow};
use sqlx::{ConnectOptions, PgConnection, Postgres};

use super::{LastOutage, is_refusal, within_deadline};

pub(super) type Query<'a> = sqlx::query::Query<'a, Postgres, PgArguments>;

pub struct Lane {
    options: Arc<PgConnectOptions>,
    connection: Option<PgConnection>,
    connected_at: Instant,
    last_outage: LastOutage,
    interruptions: u64,
}

impl Lane {
    pub(super) fn new(options: Arc<PgConnectOptions>, last_outage: LastOutage) -> Self {
        let connected_at = Instant::now();
        Self { options, connection: None, connected_at, last_outage, interruptions: 0 }
    }

    /// Runs a statement that is safe to repeat: if the connection turns out to be broken, it
    /// runs once more on a new one.
    pub async fn fetch<'a>(&mut self, query: impl Fn() -> Query<'a>) -> sqlx::Result<Vec<PgRow>> {
        if self.last_outage.is_after(self.connected_at) {
            self.connection = None;
        }
        let reused = self.connection.is_some();
        match self.attempt(query()).await {
            Err(sqlx::Error::Io(error)) if error.kind() == ErrorKind::TimedOut => Err(error.into()),
            Err(error) if reused && !is_refusal(&error) => self.attempt(query()).await,
            result => result,
        }
    }

    /// How many statements have ended with an unknown outcome.
    pub fn interruptions(&self) -> u64 {
        self.interruptions
    }

    async fn attempt(&mut self, query: Query<'_>) -> sqlx::Result<Vec<PgRow>> {
        let result = within_deadline(async {
            let connection = match &mut self.connection {
                Some(connection) => connection,
                vacant => {
                    self.connected_at = Instant::now();
                    vacant.insert(self.options.connect().await?)
                }
            };
            query.fetch_all(connection).await
        })
        .await;
        if result.as_ref().is_err_and(|error| !is_refusal(error)) {
            self.connection = None;
            self.interruptions += 1;
        }
        result
    }
}
