//! Builds each service from those below it. Only handlers and the listener are given the result.

use std::sync::Arc;

use store::{CommitMetrics, Database, Log};

use crate::admission::Admission;
use crate::analysis::Analysis;
use crate::attendance::Attendance;
use crate::bots::Bots;
use crate::cluster::Cluster;
use crate::connections::Clients;
use crate::erasure::Erasure;
use crate::fair_play::FairPlay;
use crate::identities::Identities;
use crate::jobs::{Backstop, Jobs, Timers};
use crate::limits::Limits;
use crate::lobbies::Lobbies;
use crate::matches::Matches;
use crate::news::NewsSender;
use crate::pairing::Pairing;
use crate::players::Players;
use crate::ratings::Ratings;
use crate::records::Records;
use crate::results::Results;
use crate::rooms::{RoomServices, Rooms};
use crate::subscriptions::{Feeds, LobbyList, PresenceCounter, Subscriptions, TournamentWatchers};
use crate::tasks::Tasks;
use crate::telemetry::METRICS;
use crate::tournaments::{AutoAdvance, TournamentLog, Tournaments};
use crate::webhooks::{AllowedHost, Courier, Webhooks};

/// What handlers can reach. The database and the rooms are not among it, so no read can pass by
/// a service that asks for its viewer.
pub struct App {
    pub tasks: Tasks,
    pub limits: Arc<Limits>,
    pub cluster: Arc<Cluster>,
    pub admission: Arc<Admission>,
    pub players: Arc<Players>,
    pub erasure: Arc<Erasure>,
    pub matches: Arc<Matches>,
    pub lobbies: Arc<Lobbies>,
    pub pairing: Arc<Pairing>,
    pub subscriptions: Arc<Subscriptions>,
    pub tournaments: Arc<Tournaments>,
    pub results: Arc<Results>,
    pub ratings: Arc<Ratings>,
    pub records: Arc<Records>,
    pub analysis: Arc<Analysis>,
    pub webhooks: Arc<Webhooks>,
}

/// `let name = Service(dependencies)` makes a shared service from clones of its dependencies.
macro_rules! services {
    ($(let $name:ident = $service:ident($($dependency:ident),*);)+) => {
        $(let $name = Arc::new($service::new($($dependency.clone()),*));)+
    };
}

pub fn build(
    db: Database,
    limits: Limits,
    webhook_hosts: Arc<[AllowedHost]>,
    news: NewsSender,
) -> (App, Jobs) {
    let (tasks, limits, clients) =
        (Tasks::default(), Arc::new(limits), Arc::new(Clients::default()));
    let metrics = CommitMetrics {
        seconds: METRICS.commit_seconds.clone(),
        events: METRICS.commit_events.clone(),
    };
    let log = Arc::new(Log::start(db.clone(), metrics));
    services! {
        let cluster = Cluster(db, log, news);
        let identities = Identities(db);
        let fair_play = FairPlay(db, cluster);
        let attendance = Attendance(db, cluster, clients);
        let admission = Admission(cluster, limits, identities, attendance, clients);
        let players = Players(db, cluster);
        let ratings = Ratings(db, cluster);

        let for_rooms = RoomServices(db, log, cluster, identities, fair_play, limits, news);
        let rooms = Rooms(for_rooms, tasks);
        let matches = Matches(db, rooms, identities);
        let lobbies = Lobbies(db, cluster, limits, fair_play, rooms);
        let bots = Bots(cluster, rooms, tasks);
        let analysis = Analysis(limits, fair_play, matches);
        let records = Records(db, cluster, identities, rooms, matches);

        let tournament_log = TournamentLog(db, cluster, identities, fair_play, attendance, rooms, tasks);
        let tournaments = Tournaments(db, tournament_log, limits, identities, fair_play, attendance, players);
        let auto_advance = AutoAdvance(db, cluster, tournament_log);
        let results = Results(db, identities, tournaments);
        let webhooks = Webhooks(db, webhook_hosts, tournaments);
        let courier = Courier(db, cluster, webhook_hosts, results, tournaments);
        let erasure = Erasure(db, cluster, rooms, tournaments);

        let feeds = Feeds(db, rooms);
        let lobby_list = LobbyList(db, cluster, rooms, identities);
        let watchers = TournamentWatchers(cluster, tournaments);
        let presence = PresenceCounter(db, cluster, clients, rooms);
        let subscriptions = Subscriptions(clients, attendance, identities, rooms, feeds, lobby_list, watchers);
        let pairing = Pairing(db, cluster, rooms, feeds);

        let timers = Timers(db, cluster, rooms, news);
        let backstop = Backstop(log, cluster, rooms, feeds, lobby_list, watchers);
    }
    let app = App {
        tasks: tasks.clone(),
        limits: limits.clone(),
        cluster: cluster.clone(),
        admission: admission.clone(),
        pairing: pairing.clone(),
        players,
        erasure,
        matches,
        lobbies,
        subscriptions,
        tournaments,
        results,
        ratings,
        records,
        analysis,
        webhooks,
    };
    (
        app,
        Jobs {
            db,
            tasks,
            limits,
            cluster,
            identities,
            clients,
            attendance,
            admission,
            rooms,
            bots,
            feeds,
            lobby_list,
            watchers,
            presence,
            pairing,
            auto_advance,
            courier,
            timers,
            backstop,
        },
    )
}
