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
use axum::response::Response;
use model::ids::MatchId;
use model::problem::{Problem, Refusal, Result};
pub use schema::ClientMessage;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::app::App;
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
    if app.tasks.sessions.len() >= most {
        return Err(Refusal::TooManySockets { most }.into());
    }
    let (app, upgraded) = (app.clone(), hyper::upgrade::on(request));
    app.clone().tasks.sessions.spawn(async move {
        if let Some((frames, outbox)) = Box::pin(link::open(upgraded)).await {
            session::run(app, address, frames, outbox, first).await;
        }
    });
    Ok(response)
}
