//! Carries short messages between nodes, through LISTEN and NOTIFY. Any of them may be lost.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::query;

use crate::database::{Database, DedicatedConnection, or_time_out};

const CHANNEL: &str = "edgewise";
/// After this much silence the connection is tested, since a dead one is silent too.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

pub struct Sender(DedicatedConnection);

impl Sender {
    pub fn new(db: &Database) -> Self {
        Self(db.dedicated())
    }

    /// Each payload must be under 8,000 bytes.
    pub async fn send(&mut self, payloads: &[String]) -> sqlx::Result<()> {
        let query =
            || query!("SELECT pg_notify($1, unnest($2::text[]))", CHANNEL, payloads).map(drop);
        self.0.fetch(query).await.map(drop)
    }
}

pub struct Listener(PgListener);

impl Listener {
    pub async fn connect(db: &Database) -> sqlx::Result<Self> {
        let options = PgConnectOptions::clone(&db.direct);
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
        let mut listener = or_time_out(PgListener::connect_with(&pool)).await?;
        // Reconnecting by itself would hide that messages were missed.
        listener.eager_reconnect(false);
        or_time_out(listener.listen(CHANNEL)).await?;
        Ok(Self(listener))
    }

    /// The next payload, or `None` once the connection has closed.
    pub async fn next(&mut self) -> sqlx::Result<Option<String>> {
        loop {
            match tokio::time::timeout(LONGEST_SILENCE, self.0.try_recv()).await {
                Ok(received) => return Ok(received?.map(|message| message.payload().to_owned())),
                Err(_silence) => or_time_out(self.0.listen(CHANNEL)).await?,
            }
        }
    }
}
