//! The sockets connected to this node, and what each has asked for.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;

use super::{Closing, Outbox};
use crate::app::App;
use crate::ids::{ClaimId, MatchId, PlayerId};
use crate::players::TokenHash;
use crate::problem::{Code, Result};
use crate::telemetry::METRICS;

const MOST_UNANSWERED_PINGS: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClientId(u64);

pub struct Client {
    pub id: ClientId,
    pub outbox: Arc<Outbox>,
    pub interests: Mutex<Interests>,
    unanswered_pings: AtomicU8,
}

#[derive(Default)]
pub struct Interests {
    pub identity: Option<(PlayerId, TokenHash)>,
    /// Subscribed matches, each with whether presence was asked for.
    pub watching: HashMap<MatchId, bool>,
    /// The matches that the player's own feed covers, while it is on.
    pub following: Option<HashSet<MatchId>>,
    /// To the latest seek made on this socket, which is withdrawn when it closes.
    pub seek: Option<ClaimId>,
}

impl Client {
    pub fn heard_from(&self) {
        self.unanswered_pings.store(0, Relaxed);
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.interests.lock().identity.map(|(player, _)| player)
    }

    /// The token is checked for every request, so that revoking it needs no message to arrive.
    pub async fn signed_in(&self, app: &App) -> Result<PlayerId> {
        let identity = self.interests.lock().identity;
        let (_, token) =
            identity.ok_or_else(|| Code::MissingToken.because("send `auth` with a token first"))?;
        app.cluster.require_database()?;
        match app.identities.known_holder(token) {
            Some(player) => Ok(player),
            None => Box::pin(app.identities.holder(token)).await,
        }
    }
}

#[derive(Default)]
pub struct Clients {
    connected: Mutex<HashMap<ClientId, Arc<Client>>>,
    next_id: AtomicU64,
}

impl Clients {
    pub fn add(&self, outbox: Arc<Outbox>) -> Arc<Client> {
        let id = ClientId(self.next_id.fetch_add(1, Relaxed));
        let client = Arc::new(Client {
            id,
            outbox,
            interests: Mutex::default(),
            unanswered_pings: AtomicU8::new(0),
        });
        self.connected.lock().insert(id, client.clone());
        METRICS.sockets.increment(1);
        client
    }

    pub fn remove(&self, id: ClientId) {
        self.connected.lock().remove(&id);
        METRICS.sockets.decrement(1);
    }

    pub fn all(&self) -> Vec<Arc<Client>> {
        self.connected.lock().values().cloned().collect()
    }

    /// Pings every socket, and closes those that have stopped answering. One round for all
    /// spares each socket a timer.
    pub async fn ping(&self) {
        for client in self.all() {
            match client.unanswered_pings.fetch_add(1, Relaxed) {
                ..MOST_UNANSWERED_PINGS => client.outbox.ping(),
                _ => client.outbox.close(Closing::Unresponsive),
            }
            tokio::task::consume_budget().await;
        }
    }

    /// Closes the sockets of these players whose tokens no longer hold.
    pub fn recheck_tokens(&self, app: &Arc<App>, changed: &HashSet<PlayerId>) {
        for client in self.all() {
            let identity = client.interests.lock().identity;
            if let Some((_, token)) = identity.filter(|(player, _)| changed.contains(player)) {
                tokio::spawn(recheck(app.clone(), client, token));
            }
        }
    }
}

async fn recheck(app: Arc<App>, client: Arc<Client>, token: TokenHash) {
    while !client.outbox.is_closed() {
        match app.identities.holder(token).await {
            Ok(_) => return,
            Err(problem) if problem.code == Code::InvalidToken => {
                client.outbox.close(Closing::TokenRevoked)
            }
            Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
        }
    }
}
