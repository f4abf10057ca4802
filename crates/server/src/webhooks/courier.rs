//! Sends what is due in the outbox, at least once, and backs off while a receiver fails.

use anyhow::Context;
use hyper::Request;
use hyper::header::{CONTENT_TYPE, USER_AGENT};
use hyper_rustls::{ConfigBuilderExt, HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use model::tournaments::reports::{Document, rounds};
use rustls::ClientConfig;
use serde_json::{Value, json};
use store::webhooks::{Attempt, DueDelivery};
use tokio::task::JoinSet;

use super::addresses::Resolver;
use super::reply::Reply;
use super::{AllowedHost, Secret, allowed};
use crate::cluster::Cluster;
use crate::history::History;
use crate::matches::Matches;
use crate::prelude::*;
use crate::results::Results;
use crate::tournaments::Tournaments;

/// It follows no redirect and uses no proxy.
type HttpClient =
    hyper_util::client::legacy::Client<HttpsConnector<HttpConnector<Resolver>>, String>;

const POLL: Duration = Duration::from_millis(250);
const TIMEOUT: Duration = Duration::from_secs(15);
/// If the node that took a delivery has not reported by then, it is due again.
const CLAIM: i64 = MINUTE;
/// The pause after each failure. After one more, the delivery is given up.
const PAUSES: [i64; 9] =
    [5 * SECOND, 30 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, DAY, DAY];
const KEPT: i64 = 7 * DAY;
const AT_ONCE: usize = 256;
/// So that a slow receiver holds up only itself.
const AT_ONCE_PER_WEBHOOK: usize = 4;

#[derive(new)]
pub struct Courier {
    db: Database,
    cluster: Arc<Cluster>,
    hosts: Arc<[AllowedHost]>,
    matches: Arc<Matches>,
    history: Arc<History>,
    results: Arc<Results>,
    tournaments: Arc<Tournaments>,
}

impl Courier {
    /// Fails if the machine has no root certificates.
    pub fn start(self: Arc<Self>) -> anyhow::Result<impl Future<Output = ()>> {
        Ok(self.run(tls()?))
    }

    async fn run(self: Arc<Self>, tls: ClientConfig) {
        let mut tcp = HttpConnector::new_with_resolver(Resolver::new(&self.hosts));
        tcp.enforce_http(false);
        let https =
            HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http().enable_http1();
        let client = hyper_util::client::legacy::Client::builder(TokioExecutor::new())
            .build(https.wrap_connector(tcp));
        let (mut sending, mut webhooks) = (JoinSet::new(), HashMap::new());
        loop {
            let busy: Vec<_> = webhooks.values().copied().collect();
            // A failure is logged where it happens, and the next round tries again.
            for delivery in self.claim(&busy).await.unwrap_or_default() {
                let webhook = delivery.webhook;
                let task = sending.spawn(self.clone().deliver(client.clone(), delivery));
                webhooks.insert(task.id(), webhook);
            }
            let first = tokio::select! {
                Some(sent) = sending.join_next_with_id() => Some(sent),
                () = tokio::time::sleep(POLL) => None,
            };
            for sent in
                first.into_iter().chain(std::iter::from_fn(|| sending.try_join_next_with_id()))
            {
                webhooks.remove(&sent.map_or_else(|panic| panic.id(), |(task, _)| task));
            }
        }
    }

    async fn claim(&self, busy: &[WebhookId]) -> Result<Vec<DueDelivery>> {
        self.cluster.require_database()?;
        let now = self.cluster.now();
        store::webhooks::claim(&self.db, now, now + CLAIM, busy, AT_ONCE_PER_WEBHOOK, AT_ONCE).await
    }

    async fn deliver(self: Arc<Self>, client: HttpClient, delivery: DueDelivery) -> Result<()> {
        let reply = match self.body(&delivery).await {
            Ok(body) => self.post(&client, &delivery, body).await.unwrap_or_else(Reply::missing),
            // Its owner has lost sight of the event or the match.
            Err(problem)
                if matches!(
                    problem.code,
                    Code::UnknownTournament | Code::UnknownMatch | Code::UnknownVersion
                ) =>
            {
                Reply::missing(problem.into())
            }
            Err(problem) => return Err(problem),
        };
        let now = self.cluster.now();
        let pause = reply.failure.as_ref().and(PAUSES.get(delivery.attempts - 1));
        let attempt = Attempt {
            retry_at: pause.map(|&pause| now + pause),
            failure: reply.failure,
            paused_until: reply.quiet_ms.map(|ms| now + ms),
            disabled_at: reply.is_gone.then_some(now),
        };
        store::webhooks::record(&self.db, &delivery, attempt).await
    }

    /// Made when it is sent, so that it has the names of that time.
    async fn body(&self, delivery: &DueDelivery) -> Result<String> {
        let view = |id| self.tournaments.view(delivery.owner.into(), id);
        let data = match (delivery.entry, delivery.tournament, delivery.round) {
            (Some(entry), ..) => to_value(&self.results.for_delivery(delivery.owner, entry).await?),
            (_, Some(id), Some(round)) => to_value(&rounds::round(&view(id).await?.state, round)?),
            (_, Some(id), None) => to_value(&Document::of(&view(id).await?)),
            (None, None, _) => self.turn(delivery).await?,
        };
        Ok(to_text(&json!({"type": delivery.topic, "timestamp": delivery.at, "data": data})))
    }

    /// The match as it was when the turn began, with the owner's seats that could act.
    async fn turn(&self, delivery: &DueDelivery) -> Result<Value> {
        let (id, version) =
            delivery.turn.ok_or_else(|| Problem::internal("a delivery has no cause"))?;
        let timeline = self.matches.view(delivery.owner.into(), id).await?;
        let state = self.history.version(&timeline, version).await?;
        let seats = state.seats_on_turn(delivery.owner);
        Ok(json!({"match": self.matches.document(delivery.owner, &state).await?, "seats": seats}))
    }

    async fn post(
        &self,
        client: &HttpClient,
        delivery: &DueDelivery,
        body: String,
    ) -> anyhow::Result<Reply> {
        // The operator may have changed the list since the webhook was made.
        let uri = allowed::check(&self.hosts, &delivery.url)?;
        // The receiver checks this against its own clock, so it is the machine's time and not the games'.
        let (id, sent_at) = (delivery.id.to_string(), chrono::Utc::now().timestamp());
        let request = Request::post(uri)
            .header(CONTENT_TYPE, "application/json")
            .header(USER_AGENT, concat!("edgewise/", env!("CARGO_PKG_VERSION")))
            .header("webhook-id", &id)
            .header("webhook-timestamp", sent_at)
            .header("webhook-signature", Secret(delivery.secret.clone()).sign(&id, sent_at, &body))
            .body(body)?;
        let answer = tokio::time::timeout(TIMEOUT, client.request(request)).await;
        let answer = answer.context("the receiver did not answer in time")??;
        Ok(Reply::of(answer.status(), answer.headers()))
    }

    pub async fn forget_old_deliveries(&self) -> Result<()> {
        store::webhooks::forget_before(&self.db, self.cluster.now() + -KEPT).await
    }
}

#[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds without CMake")]
fn tls() -> anyhow::Result<ClientConfig> {
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_native_roots()
        .context("webhooks need the system's root certificates")?;
    Ok(config.with_no_client_auth())
}
