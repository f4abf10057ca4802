//! Builds each service from those below it. Only handlers and the listener are given the result.

use anyhow::Context;
use model::players::TokenHash;
use store::Log;
use tokio::task::JoinSet;

use crate::access::Access;
use crate::admission::Admission;
use crate::analysis::Analysis;
use crate::attendance::Attendance;
use crate::blocks::Blocks;
use crate::bots::Bots;
use crate::championships::Championships;
use crate::cluster::{Cluster, Heartbeat};
use crate::connections::Clients;
use crate::erasure::Erasure;
use crate::fair_play::FairPlay;
use crate::history::History;
use crate::identities::Identities;
use crate::jobs::{Chores, Dispatcher, Timers};
use crate::keys::Keys;
use crate::limits::Limits;
use crate::lobbies::Lobbies;
use crate::matches::Matches;
use crate::news::{self, Hint};
use crate::operator::Operator;
use crate::pairing::Pairing;
use crate::players::Players;
use crate::prelude::*;
use crate::puzzles::Puzzles;
use crate::ratings::Ratings;
use crate::records::Records;
use crate::results::Results;
use crate::rooms::{RoomServices, Rooms};
use crate::subscriptions::{Feeds, LobbyList, PresenceCounter, Subscriptions, TournamentWatchers};
use crate::tasks::Tasks;
use crate::telemetry::METRICS;
use crate::tournaments::{AutoAdvance, Reports, TournamentLog, Tournaments};
use crate::webhooks::{AllowedHost, Courier, Webhooks};

/// What the operator has chosen to let in and out.
#[derive(Default)]
pub struct Policy {
    /// Only those with a sign-in code get in.
    pub is_closed: bool,
    /// Without it, no metrics are served.
    pub metrics_token: Option<TokenHash>,
    pub webhook_hosts: Arc<[AllowedHost]>,
}

/// What handlers can reach. It has neither the database nor the rooms, so every read goes through
/// a service that asks for its viewer.
pub struct App {
    pub tasks: Tasks,
    pub policy: Policy,
    pub limits: Arc<Limits>,
    pub cluster: Arc<Cluster>,
    pub admission: Arc<Admission>,
    pub players: Arc<Players>,
    pub erasure: Arc<Erasure>,
    pub matches: Arc<Matches>,
    pub history: Arc<History>,
    pub lobbies: Arc<Lobbies>,
    pub pairing: Arc<Pairing>,
    pub subscriptions: Arc<Subscriptions>,
    pub tournaments: Arc<Tournaments>,
    pub championships: Arc<Championships>,
    pub reports: Arc<Reports>,
    pub results: Arc<Results>,
    pub ratings: Arc<Ratings>,
    pub records: Arc<Records>,
    pub analysis: Arc<Analysis>,
    pub puzzles: Arc<Puzzles>,
    pub webhooks: Arc<Webhooks>,
    pub keys: Arc<Keys>,
    pub blocks: Arc<Blocks>,
    pub operator: Arc<Operator>,
}

/// `let name = Service(dependencies)` makes a shared service from clones of its dependencies.
macro_rules! services {
    ($(let $name:ident = $service:ident($($dependency:ident),*);)+) => {
        $(let $name = Arc::new($service::new($($dependency.clone()),*));)+
    };
}

/// Returns the services, and their background jobs, which run until that set is dropped.
pub async fn start(
    db: Database,
    limits: Limits,
    policy: Policy,
) -> anyhow::Result<(App, JoinSet<()>)> {
    let (tasks, limits, webhook_hosts) =
        (Tasks::default(), Arc::new(limits), policy.webhook_hosts.clone());
    let (news, received_news) = news::channel();
    let log = Arc::new(Log::start(db.clone(), METRICS.commits.clone()));
    services! {
        let clients = Clients(limits);
        let cluster = Cluster(db, log, news);
        let identities = Identities(db);
        let access = Access(db, cluster, identities);
        let fair_play = FairPlay(db, cluster);
        let attendance = Attendance(db, cluster, clients);
        let admission = Admission(cluster, limits, identities, attendance, clients);
        let players = Players(db, cluster);
        let ratings = Ratings(db, cluster, access);
        let puzzles = Puzzles(db, cluster, fair_play);

        let history = History(db, log, access);
        let for_rooms = RoomServices(db, log, history, cluster, identities, access, fair_play, limits, news);
        let rooms = Rooms(for_rooms, tasks);
        let matches = Matches(db, rooms, identities, access);
        let lobbies = Lobbies(db, cluster, limits, access, fair_play, rooms);
        let bots = Bots(cluster, rooms, tasks);
        let analysis = Analysis(limits, fair_play, matches, history);
        let records = Records(db, log, cluster, access, history, rooms, matches);

        let tournament_log = TournamentLog(db, cluster, identities, access, fair_play, attendance, rooms, tasks);
        let tournaments = Tournaments(db, tournament_log, limits, identities, access, fair_play, attendance, players);
        let reports = Reports(tournaments);
        let auto_advance = AutoAdvance(db, cluster, attendance, tournament_log);
        let results = Results(db, access, tournaments);
        let webhooks = Webhooks(db, webhook_hosts, tournaments);
        let courier = Courier(db, cluster, webhook_hosts, matches, history, results, tournaments);
        let erasure = Erasure(db, cluster, rooms, tournaments);
        let championships = Championships(db, cluster, limits, access, tournament_log, tournaments, erasure);

        let keys = Keys(db, cluster, access, matches, tournaments);
        let blocks = Blocks(db, cluster, access, rooms, tournaments);
        let operator = Operator(db, cluster, identities, players, tournaments, championships, erasure);
        let feeds = Feeds(db, cluster, limits, rooms, tournaments);
        let lobby_list = LobbyList(db, cluster, rooms, access);
        let watchers = TournamentWatchers(cluster, tournaments);
        let presence = PresenceCounter(db, cluster, clients, rooms);
        let subscriptions = Subscriptions(clients, attendance, history, rooms, feeds, lobby_list, watchers);
        let pairing = Pairing(db, cluster, access, rooms, feeds);

        let timers = Timers(db, cluster, rooms, news);
        let chores = Chores(db, cluster, limits, clients, rooms, pairing, courier);
        let dispatcher = Dispatcher(cluster, admission, rooms, bots, subscriptions, auto_advance, timers);
    }

    let mut jobs = JoinSet::new();
    let heartbeat = Heartbeat::start(cluster.clone(), identities).await;
    let beating = heartbeat.context("cannot join the cluster")?.run(tasks.clone());
    // A shutdown waits for the last beat, which would otherwise list the node again after it left.
    jobs.spawn(tasks.in_flight.track_future(beating));
    // Running nodes send hints only once they know that someone listens.
    cluster.tell_peers(Hint::Beat);
    jobs.spawn(cluster.clone().send_hints());
    jobs.spawn(cluster.clone().receive_hints());
    jobs.spawn(cluster.clone().list_interests());
    jobs.spawn(dispatcher.clone().dispatch(received_news));
    jobs.spawn(dispatcher.poll());
    jobs.spawn(timers.run());
    jobs.spawn(chores.run());
    jobs.spawn(feeds.discover());
    jobs.spawn(lobby_list.publish());
    jobs.spawn(presence.publish());
    jobs.spawn(auto_advance.run());
    jobs.spawn(attendance.run());
    if !webhook_hosts.is_empty() {
        jobs.spawn(courier.start()?);
    }
    let app = App {
        tasks,
        policy,
        limits,
        cluster,
        admission,
        players,
        erasure,
        matches,
        history,
        lobbies,
        pairing,
        subscriptions,
        tournaments,
        championships,
        reports,
        results,
        ratings,
        records,
        analysis,
        puzzles,
        webhooks,
        keys,
        blocks,
        operator,
    };
    Ok((app, jobs))
}
