//! Tells other nodes what to look at, through LISTEN and NOTIFY. Hints only make things prompt:
//! one that is lost is made up for by the backstop poll.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::postgres::{PgListener, PgPoolOptions};

use crate::app::App;
use crate::db::within_deadline;
use crate::ids::{MatchId, NodeId, PlayerId, TournamentId};
use crate::json::to_text;

const CHANNEL: &str = "edgewise";
/// Keeps a payload under PostgreSQL's 8,000 bytes.
const HINTS_PER_PAYLOAD: usize = 100;
const RECONNECT_PAUSE: Duration = Duration::from_millis(250);
/// After this much silence the connection is tested, since a dead one is silent too.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    /// The match has reached this version.
    Match(MatchId, u32),
    /// The player has a new match.
    Seated(PlayerId),
    /// The list of public lobbies has changed.
    Lobbies,
    /// The tournament has changed, or one of its groups has.
    Tournament(TournamentId),
    /// A heartbeat has news.
    Beat,
}

/// Acts on a hint here, and passes it to the other nodes.
pub fn announce(app: &Arc<App>, hint: Hint) {
    heed(app, hint);
    tell_peers(app, hint);
}

pub fn tell_peers(app: &App, hint: Hint) {
    if app.cluster.has_peers() {
        app.outgoing_hints.add(hint);
    }
}

fn heed(app: &Arc<App>, hint: Hint) {
    match hint {
        Hint::Match(id, version) => app.rooms.heard_of(app, id, version),
        Hint::Seated(player) => app.feeds.look_for_matches(player),
        Hint::Lobbies => app.lobby_list.changed(),
        Hint::Tournament(id) => app.watchers.look_at(id),
        Hint::Beat => app.cluster.beat_wanted.notify_one(),
    }
}

/// Sends hints in batches, after their commits: a transaction that notifies takes a lock that
/// all others wait for.
pub async fn send(app: Arc<App>) {
    let mut lane = app.db.lane();
    loop {
        let hints: Vec<_> = app.outgoing_hints.take().await.into_iter().collect();
        let payloads: Vec<_> = hints
            .chunks(HINTS_PER_PAYLOAD)
            .map(|hints| to_text(&(app.cluster.node, hints)))
            .collect();
        let query = || {
            sqlx::query("SELECT pg_notify($1, unnest($2::text[]))").bind(CHANNEL).bind(&payloads)
        };
        if let Err(error) = lane.fetch(query).await {
            tracing::debug!(%error, "hints were not sent");
        }
    }
}

pub async fn receive(app: Arc<App>) {
    loop {
        if let Err(error) = listen(&app).await {
            tracing::debug!(%error, "the LISTEN connection broke");
        }
        tokio::time::sleep(RECONNECT_PAUSE).await;
    }
}

async fn listen(app: &Arc<App>) -> sqlx::Result<()> {
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(app.db.direct.clone());
    let mut listener = within_deadline(PgListener::connect_with(&pool)).await?;
    listener.eager_reconnect(false);
    within_deadline(listener.listen(CHANNEL)).await?;
    app.backstop_wanted.notify_one();
    loop {
        match tokio::time::timeout(LONGEST_SILENCE, listener.try_recv()).await {
            Ok(received) => match received? {
                Some(notification) => read_payload(app, notification.payload()),
                None => return Ok(()),
            },
            Err(_silence) => within_deadline(listener.listen(CHANNEL)).await?,
        }
    }
}

fn read_payload(app: &Arc<App>, payload: &str) {
    match serde_json::from_str::<(NodeId, Vec<Hint>)>(payload) {
        Ok((sender, _)) if sender == app.cluster.node => {}
        Ok((_, hints)) => hints.into_iter().for_each(|hint| heed(app, hint)),
        // A later release may send hints that this one cannot read.
        Err(_) => app.backstop_wanted.notify_one(),
    }
}
