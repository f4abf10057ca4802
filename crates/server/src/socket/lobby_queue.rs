//! A socket's lobby requests. Each waits for the database, so they queue apart from the socket's
//! moves. They take turns, which keeps their answers in order and holds one pooled connection at
//! a time.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::OwnedSemaphorePermit;
use tokio::task::JoinHandle;

use super::protocol::{Envelope, LobbyRequest};
use crate::app::App;
use crate::ids::{PlayerId, SeekId};
use crate::live::{Ack, Message, Outbox};
use crate::lobbies::{self, Created, code, pairing};
use crate::matches::Match;
use crate::problem::Result;

/// Who asks, and where the answer goes.
pub struct Asker {
    pub app: Arc<App>,
    pub player: PlayerId,
    pub address: IpAddr,
    pub outbox: Arc<Outbox>,
}

#[derive(Default)]
pub struct LobbyQueue {
    /// Ends with the latest seek that the socket has made.
    last: Option<JoinHandle<Option<SeekId>>>,
}

impl LobbyQueue {
    pub fn push(
        &mut self,
        asker: Asker,
        Envelope { id, r#match }: Envelope,
        request: LobbyRequest,
        permit: OwnedSemaphorePermit,
    ) {
        let (earlier, app) = (std::mem::take(self), asker.app.clone());
        self.last = Some(app.in_flight.spawn(async move {
            let earlier_seek = earlier.finish().await;
            // Boxed, so that a task takes little room before its turn and after it.
            let done = Box::pin(asker.carry_out(request, id.as_deref())).await;
            let seek = done.as_ref().ok().and_then(|ack| ack.seek);
            asker.outbox.send(&match done {
                Ok(ack) => Message::Ack(Ack { id, ..ack }),
                Err(problem) => Message::error(id, r#match, problem),
            });
            drop(permit);
            seek.or(earlier_seek)
        }));
    }

    /// Withdraws the socket's seek, even one that is still being stored.
    pub fn close(self, app: Arc<App>, player: PlayerId) {
        tokio::spawn(async move {
            if let Some(seek) = self.finish().await {
                // If this fails, the seek expires by itself.
                let _ = pairing::withdraw_waiting(&app, player, Some(seek)).await;
            }
        });
    }

    async fn finish(self) -> Option<SeekId> {
        self.last?.await.ok().flatten()
    }
}

impl Asker {
    async fn carry_out(&self, request: LobbyRequest, key: Option<&str>) -> Result<Ack> {
        let (app, player) = (&self.app, self.player);
        Ok(match request {
            LobbyRequest::Create(request) => {
                let Created { state, join_code } =
                    lobbies::create(app, player, *request, key).await?;
                Ack { join_code, warnings: state.game.warnings(), ..about(&state) }
            }
            LobbyRequest::JoinByCode(request) => {
                let joined = code::join(app, player, self.address, request, key).await?;
                about(&joined)
            }
            LobbyRequest::Rematch(id) => {
                about(&lobbies::rematch(app, player, id, key).await?.state)
            }
            LobbyRequest::Seek(request) => {
                let seek = pairing::seek(app, player, *request, key).await?;
                Ack { seek: Some(seek.id), r#match: seek.match_id, ..Ack::default() }
            }
            LobbyRequest::WithdrawSeek(seek) => {
                pairing::withdraw(app, player, seek).await?;
                Ack::default()
            }
        })
    }
}

fn about(state: &Match) -> Ack {
    Ack { version: Some(state.version), r#match: Some(state.id), ..Ack::default() }
}
