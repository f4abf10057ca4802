//! Carries short messages between nodes, through LISTEN and NOTIFY. Any of them may be lost.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use uuid::Uuid;

use crate::database::{DedicatedConnection, or_time_out};
use crate::prelude::*;

/// After this much silence the connection is tested, since a dead one is silent too.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

pub struct Sender(DedicatedConnection);

impl Sender {
    pub fn new(db: &Database) -> Self {
        Self(db.dedicated())
    }

    /// Each hint is JSON of under 80 bytes. It goes to the peers that want its topic, or with no
    /// topic to them all, and they get it in a list.
    pub async fn send(
        &mut self,
        (topics, hints): (Vec<Option<Uuid>>, Vec<String>),
        peers: &[NodeId],
    ) -> sqlx::Result<()> {
        let query = || {
            query!(
                "SELECT send_hints($1, $2, $3)",
                &topics as &[Option<Uuid>],
                &hints,
                &peers.sql()
            )
            .map(drop)
        };
        self.0.fetch(query).await.map(drop)
    }
}

/// Changes the topics that a node wants hints about. With no `dropped`, it keeps only those added.
pub async fn change_interests(
    db: &Database,
    node: NodeId,
    added: &[Uuid],
    dropped: Option<&[Uuid]>,
) -> Result<()> {
    if dropped.is_none() {
        let query = query!("DELETE FROM interests WHERE node_id = $1", node.sql());
        query.execute(&db.pool).with_deadline().await?;
    }
    let query = query! {
        "WITH dropped AS (DELETE FROM interests WHERE topic = ANY($3) AND node_id = $1)
         INSERT INTO interests SELECT unnest($2::uuid[]), $1 ON CONFLICT DO NOTHING",
        node.sql(), added, dropped.unwrap_or_default(),
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}

pub struct Listener {
    listener: PgListener,
    channel: String,
}

impl Listener {
    pub async fn connect(db: &Database, node: NodeId) -> sqlx::Result<Self> {
        let options = PgConnectOptions::clone(&db.direct);
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
        let mut listener = or_time_out(PgListener::connect_with(&pool)).await?;
        // Reconnecting by itself would hide that messages were missed.
        listener.eager_reconnect(false);
        let channel = format!("edgewise_{node}");
        or_time_out(listener.listen(&channel)).await?;
        Ok(Self { listener, channel })
    }

    /// The next payload, or `None` once the connection has closed.
    pub async fn next(&mut self) -> sqlx::Result<Option<String>> {
        loop {
            match tokio::time::timeout(LONGEST_SILENCE, self.listener.try_recv()).await {
                Ok(received) => return Ok(received?.map(|message| message.payload().to_owned())),
                Err(_silence) => or_time_out(self.listener.listen(&self.channel)).await?,
            }
        }
    }
}
