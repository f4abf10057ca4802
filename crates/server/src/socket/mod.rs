//! The WebSocket transport.

mod link;
mod lobby_queue;
mod protocol;
mod requests;
mod schema;
mod session;

use std::net::IpAddr;

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
pub use schema::ClientMessage;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::app::App;
use crate::prelude::*;
use crate::subscriptions::Subscription;

/// That of RFC 6455.
pub const PROTOCOL_VERSION: &str = "13";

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
            let problem = Problem::from(Refusal::NotAHandshake {
                version: PROTOCOL_VERSION,
                cause: error.to_string(),
            });
            return Err(problem);
        }
    };
    let most = app.limits.most_sockets;
    refuse_if(app.tasks.sessions.len() >= most, Refusal::TooManySockets { most })?;
    let (app, upgraded) = (app.clone(), hyper::upgrade::on(request));
    app.clone().tasks.sessions.spawn(async move {
        if let Some((frames, outbox)) = Box::pin(link::open(upgraded)).await {
            session::run(app, address, frames, outbox, first).await;
        }
    });
    Ok(response)
}
