//! Webhooks, to the Standard Webhooks specification. Commits fill an outbox, and any node sends it.

mod addresses;
mod allowed;
mod courier;
mod reply;
mod signature;

use std::sync::Arc;

pub use allowed::AllowedHost;
pub use courier::Courier;
use derive_new::new;
use model::ids::{PlayerId, WebhookId};
use model::problem::Result;
use model::webhooks::{Delivery, NewWebhook, Webhook};
use signature::Secret;
use store::{Database, webhooks};

use crate::ids::new_id;
use crate::tournaments::{Call, Tournaments};

#[derive(new)]
pub struct Webhooks {
    db: Database,
    hosts: Arc<[AllowedHost]>,
    tournaments: Arc<Tournaments>,
}

impl Webhooks {
    /// Returns the secret too, which is shown once.
    pub async fn create(&self, owner: PlayerId, request: NewWebhook) -> Result<(Webhook, String)> {
        allowed::check(&self.hosts, &request.url)?;
        if let Some(id) = request.tournament {
            self.tournaments.require_organiser(Call { id, player: owner }).await?;
        }
        let secret = Secret::generate();
        Ok((webhooks::create(&self.db, new_id(), owner, request, &secret.0).await?, secret.shown()))
    }

    pub async fn list(&self, owner: PlayerId) -> Result<Vec<Webhook>> {
        webhooks::list(&self.db, owner).await
    }

    pub async fn delete(&self, owner: PlayerId, id: WebhookId) -> Result<()> {
        webhooks::delete(&self.db, owner, id).await
    }

    /// Newest first.
    pub async fn deliveries(
        &self,
        owner: PlayerId,
        id: WebhookId,
        before: Option<i64>,
        limit: usize,
    ) -> Result<Vec<Delivery>> {
        webhooks::deliveries(&self.db, (owner, id), before, limit).await
    }
}
