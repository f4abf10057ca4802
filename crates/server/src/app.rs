//! Everything that one running server holds.

use std::sync::Arc;

use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::backlog::Backlog;
use crate::bots::Bots;
use crate::cluster::Cluster;
use crate::cluster::hints::Hint;
use crate::db::Database;
use crate::limits::Limits;
use crate::live::{Clients, Feeds, LobbyList, Rooms};
use crate::players::Identities;
use crate::store::Log;
use crate::tournaments::Ledger;
use crate::tournaments::attendance::Sightings;
use crate::tournaments::watchers::Watchers;
use crate::webhooks::AllowedHost;

pub struct App {
    pub db: Database,
    pub log: Log,
    pub identities: Identities,
    pub cluster: Cluster,
    pub limits: Limits,
    pub rooms: Rooms,
    pub clients: Clients,
    pub feeds: Feeds,
    pub lobby_list: LobbyList,
    pub bots: Bots,
    pub ledger: Ledger,
    pub sightings: Sightings,
    pub watchers: Watchers,
    pub webhook_hosts: Vec<AllowedHost>,
    pub outgoing_hints: Backlog<Hint>,
    pub timers_due: Notify,
    pub game_ended: Notify,
    pub backstop_wanted: Notify,
    /// Work that a shutdown waits for, and that goes on if its client leaves.
    pub in_flight: TaskTracker,
    /// One task for each socket.
    pub sessions: TaskTracker,
    pub shutdown: CancellationToken,
}

impl App {
    pub fn new(db: Database, limits: Limits, webhook_hosts: Vec<AllowedHost>) -> Arc<Self> {
        Arc::new(Self {
            log: Log::start(&db),
            identities: Identities::new(db.pool.clone()),
            db,
            cluster: Cluster::new(),
            limits,
            rooms: Rooms::default(),
            clients: Clients::default(),
            feeds: Feeds::default(),
            lobby_list: LobbyList::default(),
            bots: Bots::default(),
            ledger: Ledger::default(),
            sightings: Sightings::default(),
            watchers: Watchers::default(),
            webhook_hosts,
            outgoing_hints: Backlog::default(),
            timers_due: Notify::new(),
            game_ended: Notify::new(),
            backstop_wanted: Notify::new(),
            in_flight: TaskTracker::new(),
            sessions: TaskTracker::new(),
            shutdown: CancellationToken::new(),
        })
    }
}
