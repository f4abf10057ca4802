//! A socket's lobby requests. Each waits for the database, so they queue apart from the socket's
//! moves. They take turns, which keeps their answers in order and holds one pooled connection at
//! a time.

use std::net::IpAddr;
use std::sync::Arc;

use futures_util::future::OptionFuture;
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::JoinHandle;

use super::protocol::{Envelope, LobbyRequest};
use super::require_running;
use crate::app::App;
use crate::ids::ClaimId;
use crate::live::{Ack, Client, Message};
use crate::lobbies::{self, Created, code, pairing};
use crate::matches::Match;
use crate::problem::Result;

pub struct Asker {
    pub app: Arc<App>,
    pub client: Arc<Client>,
    pub address: IpAddr,
}

#[derive(Default)]
pub struct LobbyQueue {
    last: Option<JoinHandle<()>>,
}

impl LobbyQueue {
    pub fn push(
        &mut self,
        asker: Asker,
        Envelope { id, r#match }: Envelope,
        request: LobbyRequest,
        permit: OwnedSemaphorePermit,
    ) {
        let (earlier, app) = (self.last.take(), asker.app.clone());
        self.last = Some(app.in_flight.spawn(async move {
            OptionFuture::from(earlier).await;
            // Boxed, so that a task takes little room before its turn and after it.
            let done = Box::pin(asker.carry_out(request, id.as_deref())).await;
            asker.client.outbox.send(&match done {
                Ok(ack) => Message::Ack(Ack { id, ..ack }),
                Err(problem) => Message::error(id, r#match, problem),
            });
            drop(permit);
        }));
    }
}

impl Asker {
    async fn carry_out(&self, request: LobbyRequest, key: Option<&str>) -> Result<Ack> {
        let Self { app, client, address } = self;
        // A shutdown, an outage or a revocation may have come while this waited for its turn.
        require_running(app)?;
        let player = client.signed_in(app).await?;
        Ok(match request {
            LobbyRequest::Create(request) => {
                let Created { state, join_code } =
                    lobbies::create(app, player, *request, key).await?;
                Ack { join_code, warnings: state.game.warnings(), ..about(&state) }
            }
            LobbyRequest::JoinByCode(request) => {
                let joined = code::join(app, player, *address, request, key).await?;
                about(&joined)
            }
            LobbyRequest::Rematch(id) => {
                about(&lobbies::rematch(app, player, id, key).await?.state)
            }
            // A seek ends with its socket, so it must not be paired after that.
            LobbyRequest::Seek(_) if client.outbox.is_closed() => Ack::default(),
            LobbyRequest::Seek(request) => {
                let claim = client.interests.lock().seek.unwrap_or_else(ClaimId::generate);
                let seek = pairing::seek(app, player, Some(claim), *request, key).await?;
                client.interests.lock().seek = Some(claim);
                if client.outbox.is_closed() {
                    withdraw_seek(app, client);
                }
                Ack { seek: Some(seek.id), r#match: seek.match_id, ..Ack::default() }
            }
            LobbyRequest::WithdrawSeek(seek) => {
                pairing::withdraw(app, player, seek).await?;
                Ack::default()
            }
        })
    }
}

/// Ends the seek of a socket that has closed, unless it has been renewed elsewhere.
pub fn withdraw_seek(app: &Arc<App>, client: &Client) {
    let claim = client.interests.lock().seek.take();
    if let Some((claim, player)) = claim.zip(client.player()) {
        let app = app.clone();
        // If this fails, the seek expires by itself.
        tokio::spawn(async move { pairing::release(&app, player, claim).await });
    }
}

fn about(state: &Match) -> Ack {
    Ack { version: Some(state.version), r#match: Some(state.id), ..Ack::default() }
}
