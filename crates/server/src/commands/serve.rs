//! `edgewise serve`: starting up, and stopping without losing anything.

use std::num::NonZero;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::{Context, anyhow};
use model::players::TokenHash;
use store::Database;
use tokio::net::{TcpListener, TcpSocket};
use tokio::signal::unix::{SignalKind, signal};

use super::private_database::PrivateDatabase;
use super::serve_options::{Serve, SignUp};
use crate::app::{App, Policy};
use crate::connections::Closing;
use crate::limits::{Limits, Quotas};
use crate::shares::Shares;
use crate::telemetry::METRICS;
use crate::{app, http, telemetry};

/// How long a shutdown waits for moves in flight, and then for clients to take their last frames.
const GRACE: Duration = Duration::from_secs(10);
const FAREWELL: Duration = Duration::from_secs(2);
const ACCEPT_BACKLOG: u32 = 4_096;
/// Descriptors that clients cannot have: for the database, the listener and the runtime.
const OWN_FILES: usize = 48;

pub fn run(options: Serve) -> anyhow::Result<()> {
    telemetry::start_logging(options.log_format, &options.log)?;
    LazyLock::force(&METRICS);
    let half_the_cores = || (crate::compute::cores() / 2).max(1);
    let runtime = match options.threads.map_or_else(half_the_cores, NonZero::get) {
        1 => tokio::runtime::Builder::new_current_thread().enable_all().build(),
        threads => {
            tokio::runtime::Builder::new_multi_thread().worker_threads(threads).enable_all().build()
        }
    }?;
    // Bound first, so that a port in use is reported before a database is made.
    let listener = runtime
        .block_on(bind(&options.listen))
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let (url, mut private) = match options.database.database_url.clone() {
        Some(url) => {
            if options.database.private.data_dir.is_some() {
                tracing::warn!("the data directory is not used, since a database URL is set");
            }
            (url, None)
        }
        None => {
            let private = PrivateDatabase::start(&options.database.private)?;
            (private.url.clone(), Some(private))
        }
    };
    let served = runtime.block_on(serve(&options, listener, &url, private.as_mut()));
    runtime.shutdown_background();
    served
}

async fn bind(address: &str) -> anyhow::Result<TcpListener> {
    let address =
        tokio::net::lookup_host(address).await?.next().context("the host has no address")?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    // Connections inherit these. For a client that has stopped reading, the kernel would otherwise
    // hold megabytes, and for good.
    #[cfg(target_os = "linux")]
    {
        let socket = socket2::SockRef::from(&socket);
        socket.set_tcp_notsent_lowat(128 << 10)?;
        socket.set_tcp_user_timeout(Some(Duration::from_secs(60)))?;
    }
    socket.bind(address)?;
    Ok(socket.listen(ACCEPT_BACKLOG)?)
}

async fn serve(
    options: &Serve,
    listener: TcpListener,
    url: &str,
    private: Option<&mut PrivateDatabase>,
) -> anyhow::Result<()> {
    let direct_url = options.database.database_listen_url.as_deref();
    let db = Database::open(url, direct_url, options.allow_fsync_off).await?;
    let limits = limits(options)?;
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let (app, mut jobs) = app::start(db, limits, policy(options)).await?;
    let app = Arc::new(app);
    if let Some(private) = &private {
        private.start_daily_backups(app.tasks.shutdown.clone());
    }

    let address = listener.local_addr()?;
    let accepting = tokio::spawn(http::accept(app.clone(), listener));
    tracing::info!(%address, node = %app.cluster.node, "serving");
    println!("listening on http://{address}");
    let stopped = tokio::select! {
        _ = terminate.recv() => Ok(()),
        _ = interrupt.recv() => Ok(()),
        error = PrivateDatabase::keep_running(private) => Err(error),
        // A node without one of its jobs would look healthy while it missed news or let clocks run.
        Some(Err(panic)) = jobs.join_next() => Err(anyhow!(panic).context("a background job failed")),
    };
    tracing::info!("shutting down");
    app.tasks.shutdown.cancel();
    accepting.await?;
    drain(&app).await;
    stopped
}

fn policy(options: &Serve) -> Policy {
    Policy {
        is_closed: options.sign_up == SignUp::Closed,
        metrics_token: options.metrics_token.as_deref().map(|token| TokenHash::of(token.trim())),
        webhook_hosts: options.webhook_hosts.as_slice().into(),
    }
}

fn limits(options: &Serve) -> anyhow::Result<Limits> {
    let files =
        rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    let most_connections = usize::try_from(files)?.saturating_sub(OWN_FILES);
    anyhow::ensure!(most_connections > 0, "the limit of {files} open files is too low to serve");
    // Plain HTTP keeps a share, so that a full node can still say so.
    let most_sockets = options.max_sockets.min(most_connections - most_connections.div_ceil(10));
    if most_sockets < options.max_sockets {
        tracing::info!(most_sockets, files, "the limit on open files caps the number of sockets");
    }
    let factor = (!options.no_rate_limits).then_some(options.rate_factor);
    Ok(Limits {
        most_connections,
        most_sockets,
        read_timeout: options.read_timeout,
        ping_interval: options.ping_interval,
        trusted_proxies: options.trusted_proxies.clone(),
        quotas: factor.map(Quotas::new),
        shares: Shares::new(factor),
    })
}

/// Finishes what is in flight, so that its acks and diffs come before each socket's close.
pub(super) async fn drain(app: &App) {
    app.tasks.in_flight.close();
    if tokio::time::timeout(GRACE, app.tasks.in_flight.wait()).await.is_err() {
        tracing::warn!(tasks = app.tasks.in_flight.len(), "gave up waiting for work in flight");
    }
    app.subscriptions.close_all(Closing::ShuttingDown);
    app.tasks.sessions.close();
    let _ = tokio::time::timeout(FAREWELL, app.tasks.sessions.wait()).await;
    app.cluster.retire().await;
}
