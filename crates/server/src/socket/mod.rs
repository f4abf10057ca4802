//! The WebSocket transport.

mod link;
mod lobby_queue;
mod protocol;
mod requests;
mod schema;
mod session;

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::SEC_WEBSOCKET_VERSION;
use axum::response::{IntoResponse, Response};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

pub use protocol::Subscription;
pub use schema::ClientMessage;

use crate::app::App;
use crate::ids::MatchId;
use crate::problem::{Code, Result};

/// That of RFC 6455.
const PROTOCOL_VERSION: &str = "13";

/// Answers the handshake, and serves the socket once it is open.
pub fn upgrade(
    app: &Arc<App>,
    address: IpAddr,
    first: Option<(MatchId, Subscription)>,
    request: Request,
) -> Result<Response> {
    let response = match create_response_with_body(&request, Body::empty) {
        Ok(response) => response,
        Err(error) => {
            let problem = Code::NotAWebSocket.because(format_args!(
                "this path takes a WebSocket handshake of version {PROTOCOL_VERSION}: {error}"
            ));
            return Ok(([(SEC_WEBSOCKET_VERSION, PROTOCOL_VERSION)], problem).into_response());
        }
    };
    let most = app.limits.most_sockets;
    if app.sessions.len() >= most {
        return Err(Code::TooManySockets
            .because(format_args!("this node holds its limit of {most} sockets")));
    }
    let (app, upgraded) = (app.clone(), hyper::upgrade::on(request));
    app.clone().sessions.spawn(async move {
        if let Some((frames, outbox)) = Box::pin(link::open(upgraded)).await {
            session::run(app, address, frames, outbox, first).await;
        }
    });
    Ok(response)
}

fn require_running(app: &App) -> Result<()> {
    if app.shutdown.is_cancelled() {
        return Err(Code::ShuttingDown
            .because("the server is shutting down; send this again after reconnecting"));
    }
    Ok(())
}
