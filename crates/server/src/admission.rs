//! Finds out who is asking, over HTTP or on a socket, and charges their quota.

use std::net::IpAddr;

use model::players::TokenHash;

use crate::attendance::Attendance;
use crate::cluster::Cluster;
use crate::connections::{Client, Clients, Closing};
use crate::identities::Identities;
use crate::limits::Limits;
use crate::prelude::*;

/// The player whose token a request carries.
#[derive(Clone, Copy)]
pub struct Caller {
    pub player: PlayerId,
    pub token: TokenHash,
}

#[derive(new)]
pub struct Admission {
    cluster: Arc<Cluster>,
    limits: Arc<Limits>,
    identities: Arc<Identities>,
    attendance: Arc<Attendance>,
    clients: Arc<Clients>,
}

impl Admission {
    /// Admits an HTTP request. A bad token is returned as the inner error, for the route to judge.
    pub async fn admit(
        &self,
        address: IpAddr,
        token: Option<Result<TokenHash>>,
    ) -> Result<Option<Result<Caller>>> {
        self.cluster.require_database()?;
        let known =
            token.as_ref().and_then(|token| self.identities.known_holder(*token.as_ref().ok()?));
        match known {
            Some(player) => self.limits.charge(Quota::PlayerRequests, player)?,
            // An unknown token costs a query, so the address pays for it.
            None => self.limits.charge(Quota::AnonymousRequests, address)?,
        }
        let Some(token) = token else { return Ok(None) };
        let caller = async {
            let token = token?;
            let player = self.identities.holder(token).await?;
            self.attendance.note(player);
            Ok(Caller { player, token })
        };
        Ok(Some(caller.await))
    }

    /// Signs a socket in.
    pub async fn authenticate(&self, client: &Client, token: TokenHash) -> Result<PlayerId> {
        self.cluster.require_database()?;
        if self.identities.known_holder(token).is_none() {
            self.limits.charge(Quota::AnonymousRequests, client.address)?;
        }
        let player = self.identities.holder(token).await?;
        let is_anothers = client.player().is_some_and(|current| current != player);
        refuse_if(is_anothers, Refusal::AlreadyAuthenticated)?;
        client.interests.lock().identity = Some((player, token));
        // A revocation between the look-up and the line above would not have found this socket.
        let confirmed = self.identities.holder(token).await;
        confirmed.inspect_err(|_| client.outbox.close(Closing::TokenRevoked))
    }

    /// A socket's token is checked for every request, so that revoking it needs no message to arrive.
    pub async fn player_of(&self, client: &Client) -> Result<PlayerId> {
        let (_, token) = client.interests.lock().identity.ok_or(Refusal::SocketNotAuthenticated)?;
        self.cluster.require_database()?;
        match self.identities.known_holder(token) {
            Some(player) => Ok(player),
            None => Box::pin(self.identities.holder(token)).await,
        }
    }

    /// Closes the sockets whose tokens no longer hold, among those of the players who may have changed.
    pub fn recheck_sockets(&self, may_have_changed: impl Fn(PlayerId) -> bool) {
        for client in self.clients.all() {
            let identity = client.interests.lock().identity;
            if let Some((_, token)) = identity.filter(|&(player, _)| may_have_changed(player)) {
                tokio::spawn(recheck(self.identities.clone(), client, token));
            }
        }
    }
}

async fn recheck(identities: Arc<Identities>, client: Arc<Client>, token: TokenHash) {
    while !client.outbox.is_closed() {
        match identities.holder(token).await {
            Ok(_) => return,
            Err(problem) if matches!(problem.code, Code::InvalidToken | Code::Banned) => {
                client.outbox.close(Closing::TokenRevoked)
            }
            Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
        }
    }
}
