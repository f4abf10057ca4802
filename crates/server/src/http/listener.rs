//! Accepts connections. `axum::serve` would set no timeout on headers and no `TCP_NODELAY`.

use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::task::TaskTracker;
use tower::Service;

use crate::app::App;
use crate::limits::LARGEST_HEADERS;

/// How long to wait for a file descriptor to come free.
const PAUSE: Duration = Duration::from_millis(100);

/// The address at the other end of the connection, which may be a proxy's.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Serves until the shutdown begins.
// rustc compiles a `pub async fn` even if it is unused, which would put every handler in the unit tests.
pub(crate) async fn accept(app: Arc<App>, listener: TcpListener) {
    let router = super::router(app.clone());
    let conversations = TaskTracker::new();
    let next = async || {
        // Newcomers wait in the kernel's queue, rather than take the database's descriptors.
        while conversations.len() + app.tasks.sessions.len() >= app.limits.most_connections {
            tokio::time::sleep(PAUSE).await;
        }
        listener.accept().await
    };
    while let Some(accepted) = app.tasks.shutdown.run_until_cancelled(next()).await {
        match accepted {
            Ok((stream, peer)) => {
                let conversation = converse(app.clone(), router.clone(), stream, peer);
                app.tasks.in_flight.spawn(conversations.track_future(conversation));
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(PAUSE).await;
            }
        }
    }
}

async fn converse(app: Arc<App>, router: Router, stream: TcpStream, peer: SocketAddr) {
    let _merely_slower_without = stream.set_nodelay(true);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(Peer(peer.ip().to_canonical()));
        router.clone().call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(app.limits.read_timeout)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    // An error here is the client's going away, or its not speaking HTTP.
    if app.tasks.shutdown.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
