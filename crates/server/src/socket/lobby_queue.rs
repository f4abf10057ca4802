//! A socket's lobby requests. Each waits for the database, so they queue apart from the socket's
//! moves. They take turns, which keeps their answers in order and holds one pooled connection at
//! a time.

use futures_util::future::OptionFuture;
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::JoinHandle;

use super::protocol::{Envelope, LobbyRequest};
use crate::app::App;
use crate::connections::{Ack, Client, Message};
use crate::prelude::*;
use crate::rooms::Created;

pub struct Requester {
    pub app: Arc<App>,
    pub client: Arc<Client>,
}

#[derive(Default)]
pub struct LobbyQueue {
    last: Option<JoinHandle<()>>,
}

impl LobbyQueue {
    pub fn push(
        &mut self,
        requester: Requester,
        Envelope { id, r#match }: Envelope,
        request: LobbyRequest,
        permit: OwnedSemaphorePermit,
    ) {
        let (earlier, app) = (self.last.take(), requester.app.clone());
        self.last = Some(app.tasks.in_flight.spawn(async move {
            OptionFuture::from(earlier).await;
            // Boxed, so that a task takes little room before its turn and after it.
            let done = Box::pin(requester.carry_out(request, id.as_deref())).await;
            requester.client.outbox.send(&match done {
                Ok(ack) => Message::Ack(Ack { id, ..ack }),
                Err(problem) => Message::error(id, r#match, problem),
            });
            drop(permit);
        }));
    }
}

impl Requester {
    async fn carry_out(&self, request: LobbyRequest, key: Option<&str>) -> Result<Ack> {
        let Self { app, client } = self;
        // A shutdown, an outage or a revocation may have come while this waited for its turn.
        app.tasks.require_running()?;
        let player = app.admission.player_of(client).await?;
        Ok(match request {
            LobbyRequest::Create(request) => {
                let Created { state, join_code } =
                    app.lobbies.create(player, *request, key).await?;
                Ack { join_code, warnings: state.game.warnings(), ..about(&state) }
            }
            LobbyRequest::JoinByCode(request) => {
                let joined = app.lobbies.join_by_code(player, client.address, request, key).await?;
                about(&joined)
            }
            LobbyRequest::Rematch(id) => about(&app.lobbies.rematch(player, id, key).await?.state),
            // A seek ends with its socket, so it must not be paired after that.
            LobbyRequest::Seek(_) if client.outbox.is_closed() => Ack::default(),
            LobbyRequest::Seek(request) => {
                let claim = client.interests.lock().seek.unwrap_or_else(new_id);
                let seek = app.pairing.seek(player, Some(claim), *request, key).await?;
                client.interests.lock().seek = Some(claim);
                if client.outbox.is_closed() {
                    app.pairing.release(client);
                }
                Ack { seek: Some(seek.id), r#match: seek.match_id, ..Ack::default() }
            }
            LobbyRequest::WithdrawSeek(seek) => {
                app.pairing.withdraw(player, seek).await?;
                Ack::default()
            }
        })
    }
}

fn about(state: &Match) -> Ack {
    Ack { version: Some(state.version), r#match: Some(state.id), ..Ack::default() }
}
