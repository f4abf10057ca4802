//! A connection that belongs to one task. It spares busy paths the pool's round trips to test
//! a connection, and keeps them from queueing behind slow queries.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Instant;

use sqlx::postgres::{PgArguments, PgConnectOptions, PgRow};
use sqlx::{ConnectOptions, PgConnection, Postgres, query};

use super::failure::{leaves_connection_sound, or_time_out};
use super::{Health, setup};

/// What `query!` gives, with `F` making a row into a value.
pub type Statement<F> = sqlx::query::Map<'static, Postgres, F, PgArguments>;

/// A write that changes nothing. Commits are flushed and replicated in order, so once it has
/// committed, so has everything before it.
pub(super) fn empty_commit() -> Statement<impl FnMut(PgRow) -> sqlx::Result<()> + Send> {
    query!("UPDATE cluster SET only_row = true WHERE only_row RETURNING set_safeguards(true)")
        .map(drop)
}

pub struct DedicatedConnection {
    options: Arc<PgConnectOptions>,
    connection: Option<PgConnection>,
    connected_at: Instant,
    health: Health,
    interruptions: u64,
    /// When a connection was last given up for not answering.
    silent_at: Option<Instant>,
    is_for_heartbeat: bool,
}

impl DedicatedConnection {
    pub(super) fn new(options: Arc<PgConnectOptions>, health: Health) -> Self {
        Self {
            options,
            connection: None,
            connected_at: Instant::now(),
            health,
            interruptions: 0,
            silent_at: None,
            is_for_heartbeat: false,
        }
    }

    /// Reconnects without waiting for a heartbeat. That leaves at most one backend behind: a beat
    /// that hangs keeps a lock, and later ones time out on it.
    pub fn for_heartbeat(self) -> Self {
        Self { is_for_heartbeat: true, ..self }
    }

    /// Runs a statement that is safe to repeat: if the connection turns out to be broken, it
    /// runs once more on a new one.
    pub async fn fetch<F, Row>(
        &mut self,
        query: impl Fn() -> Statement<F>,
    ) -> sqlx::Result<Vec<Row>>
    where
        F: FnMut(PgRow) -> sqlx::Result<Row> + Send,
        Row: Send + Unpin,
    {
        // The heartbeat has met the outage on this very connection, and dropped it if need be.
        if !self.is_for_heartbeat && self.health.had_outage_since(self.connected_at) {
            self.connection = None;
        }
        let reused = self.connection.is_some();
        match self.attempt(query()).await {
            Err(error) if reused && self.connection.is_none() && !is_silence(&error) => {
                self.attempt(query()).await
            }
            result => result,
        }
    }

    /// See [`super::Database::await_durability`].
    pub async fn await_durability(&mut self) -> sqlx::Result<()> {
        self.fetch(empty_commit).await.map(drop)
    }

    /// How many statements have ended with an unknown outcome.
    pub fn interruptions(&self) -> u64 {
        self.interruptions
    }

    async fn attempt<F, Row>(&mut self, query: Statement<F>) -> sqlx::Result<Vec<Row>>
    where
        F: FnMut(PgRow) -> sqlx::Result<Row> + Send,
        Row: Send + Unpin,
    {
        let result = or_time_out(async {
            let connection = match &mut self.connection {
                Some(connection) => connection,
                vacant => {
                    if let Some(silent_at) = self.silent_at.filter(|_| !self.is_for_heartbeat) {
                        self.health.commit_since(silent_at).await;
                    }
                    self.connected_at = Instant::now();
                    let mut connection = self.options.connect().await?;
                    setup::start_session(&mut connection).await?;
                    vacant.insert(connection)
                }
            };
            query.fetch_all(connection).await
        })
        .await;
        if let Some(error) = result.as_ref().err().filter(|error| !leaves_connection_sound(error)) {
            if self.connection.take().is_some() && is_silence(error) {
                self.silent_at = Some(Instant::now());
            }
            self.interruptions += 1;
        }
        result
    }
}

fn is_silence(error: &sqlx::Error) -> bool {
    matches!(error, sqlx::Error::Io(error) if error.kind() == ErrorKind::TimedOut)
}
