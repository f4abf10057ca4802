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
use tower::Service;

use crate::app::App;

/// The address at the other end of the connection, which may be a proxy's.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Serves until the shutdown begins.
pub async fn accept(app: Arc<App>, listener: TcpListener) {
    let router = super::router(app.clone());
    while let Some(accepted) = app.shutdown.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                drop(app.in_flight.spawn(converse(app.clone(), router.clone(), stream, peer)))
            }
            Err(error) => {
                // Usually out of file descriptors, which only time can cure.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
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
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    // An error here is the client's going away, or its not speaking HTTP.
    if app.shutdown.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
