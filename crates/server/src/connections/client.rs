//! The sockets connected to this node, and what each has asked for.

use std::net::IpAddr;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use model::players::TokenHash;

use super::{Closing, Outbox};
use crate::limits::Limits;
use crate::payer::Payer;
use crate::prelude::*;
use crate::shares::{Permit, Share};
use crate::telemetry::METRICS;

const MOST_UNANSWERED_PINGS: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClientId(u64);

pub struct Client {
    pub id: ClientId,
    pub address: IpAddr,
    pub outbox: Arc<Outbox>,
    pub interests: Mutex<Interests>,
    limits: Arc<Limits>,
    unanswered_pings: AtomicU8,
}

#[derive(Default)]
pub struct Interests {
    pub identity: Option<(PlayerId, TokenHash)>,
    pub watching: HashMap<MatchId, Watching>,
    pub tournaments: Vec<TournamentId>,
    /// The matches that the player's own feed covers, while it is on.
    pub following: Option<HashSet<MatchId>>,
    /// Marks the latest seek made on this socket, which is withdrawn when the socket closes.
    pub seek: Option<ClaimId>,
}

/// A subscription to a match.
pub struct Watching {
    pub wants_presence: bool,
    pub is_spectator: bool,
    pub permit: Permit,
}

impl Client {
    pub fn heard_from(&self) {
        self.unanswered_pings.store(0, Relaxed);
    }

    pub fn viewer(&self) -> Viewer {
        self.player().into()
    }

    pub fn payer(&self) -> Payer {
        Payer::of(self.player(), self.address)
    }

    pub fn share(&self) -> Share {
        self.limits.shares.of(self.payer())
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.interests.lock().identity.map(|(player, _)| player)
    }
}

#[derive(new)]
pub struct Clients {
    limits: Arc<Limits>,
    #[new(default)]
    connected: Mutex<HashMap<ClientId, Arc<Client>>>,
    #[new(default)]
    next_id: AtomicU64,
}

impl Clients {
    pub fn add(&self, address: IpAddr, outbox: Arc<Outbox>) -> Arc<Client> {
        let id = ClientId(self.next_id.fetch_add(1, Relaxed));
        let client = Arc::new(Client {
            id,
            address,
            outbox,
            interests: Mutex::default(),
            limits: self.limits.clone(),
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
}
