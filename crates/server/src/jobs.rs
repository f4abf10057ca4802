//! What a node does unasked.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use futures_util::future::join_all;
use tokio::task::JoinSet;

use crate::app::App;
use crate::cluster::heartbeat::Heartbeat;
use crate::cluster::hints;
use crate::db::Promptly;
use crate::ids::MatchId;
use crate::live::{feeds, lobby_list, presence};
use crate::lobbies::pairing;
use crate::problem::Result;
use crate::telemetry::METRICS;
use crate::time::SECOND;
use crate::tournaments::{attendance, upkeep, watchers};
use crate::webhooks::courier;
use crate::{bots, ratings, store};

const TICK: Duration = Duration::from_secs(1);
const SWEEP_INTERVAL: Duration = Duration::from_secs(5);
/// How often the backstop runs while no other node is known, and no commit is in doubt.
const QUIET_BACKSTOP_INTERVAL: Duration = Duration::from_secs(10);
const MATCHES_PER_QUERY: usize = 500;
/// If the node that took a timer has not dealt with it by then, it is due again.
const TIMER_CLAIM: i64 = 2 * SECOND;

/// The jobs run until the set is dropped.
pub async fn start(app: &Arc<App>) -> anyhow::Result<JoinSet<()>> {
    let mut jobs = JoinSet::new();
    jobs.spawn(Heartbeat::start(app.clone()).await.context("cannot join the cluster")?.run());
    // Running nodes send hints only once they know that someone listens.
    hints::tell_peers(app, hints::Hint::Beat);
    jobs.spawn(hints::send(app.clone()));
    jobs.spawn(hints::receive(app.clone()));
    jobs.spawn(feeds::discover(app.clone()));
    jobs.spawn(lobby_list::publish(app.clone()));
    jobs.spawn(presence::publish(app.clone()));
    jobs.spawn(watchers::publish(app.clone()));
    jobs.spawn(upkeep::run(app.clone()));
    jobs.spawn(attendance::run(app.clone()));
    if !app.webhook_hosts.is_empty() {
        jobs.spawn(courier::run(app.clone(), courier::tls()?));
    }
    jobs.spawn(backstop(app.clone()));
    jobs.spawn(timers(app.clone()));
    jobs.spawn(every(app.clone(), app.limits.ping_interval, |app| async move {
        app.clients.ping().await
    }));
    jobs.spawn(every(app.clone(), TICK, |app| async move { app.rooms.evict() }));
    jobs.spawn(every(app.clone(), TICK, file_results));
    jobs.spawn(every(app.clone(), SWEEP_INTERVAL, sweep));
    Ok(jobs)
}

async fn every<F: Future<Output = ()>>(
    app: Arc<App>,
    pause: Duration,
    job: impl Fn(Arc<App>) -> F,
) {
    loop {
        tokio::time::sleep(pause).await;
        job(app.clone()).await;
    }
}

// Failures below are logged where they happen, and the next round tries again.

async fn file_results(app: Arc<App>) {
    if app.cluster.require_database().is_ok() {
        let _ = store::listing::file_results(&app.db.pool).await;
    }
}

async fn sweep(app: Arc<App>) {
    app.limits.tidy();
    METRICS.exporter.run_upkeep();
    if app.cluster.require_database().is_ok() {
        let _ = ratings::catch_up(&app).await;
        let _ = pairing::sweep(&app).await;
        let _ = courier::sweep(&app).await;
    }
}

/// Finds whatever a lost hint would have told.
async fn backstop(app: Arc<App>) {
    let mut last_run = Instant::now();
    let mut is_wanted = false;
    loop {
        is_wanted |= tokio::time::timeout(TICK, app.backstop_wanted.notified()).await.is_ok();
        is_wanted |= app.cluster.has_peers()
            || app.log.is_in_doubt()
            || last_run.elapsed() > QUIET_BACKSTOP_INTERVAL;
        if is_wanted && look_for_news(&app).await.is_ok() {
            (last_run, is_wanted) = (Instant::now(), false);
        }
    }
}

async fn look_for_news(app: &Arc<App>) -> Result<()> {
    app.cluster.require_database()?;
    app.feeds.look_for_all_matches();
    app.lobby_list.changed();
    app.watchers.look_at_all();
    for known in app.rooms.watched_versions().chunks(MATCHES_PER_QUERY) {
        store::behind(&app.db.pool, known)
            .await?
            .into_iter()
            .for_each(|id| app.rooms.refresh(app, id));
    }
    Ok(())
}

/// Wakes the matches whose time has come. Reading a match stores what is due, and the log's key
/// makes that happen once; claiming a timer only saves other nodes the work.
async fn timers(app: Arc<App>) {
    let sql = "UPDATE timers SET due_at = $2 WHERE match_id = ANY(ARRAY(
                   SELECT match_id FROM timers WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED))
               RETURNING match_id";
    loop {
        app.timers_due.notified().await;
        let now = app.cluster.now();
        let claim = sqlx::query_scalar(sql)
            .bind(now)
            .bind(now + TIMER_CLAIM)
            .bind(MATCHES_PER_QUERY as i64);
        let due: Vec<MatchId> = claim.fetch_all(&app.db.pool).promptly().await.unwrap_or_default();
        if due.len() == MATCHES_PER_QUERY {
            app.timers_due.notify_one();
        }
        // Waiting paces a backlog, but one long replay must not hold up other matches' flags.
        let woken = due.into_iter().map(|id| tokio::spawn(wake(app.clone(), id)));
        let _ = tokio::time::timeout(TICK / 4, join_all(woken)).await;
    }
}

async fn wake(app: Arc<App>, id: MatchId) -> Result<()> {
    app.rooms.read(&app, id).await.map(|timeline| bots::prompt(&app, timeline.current()))
}
