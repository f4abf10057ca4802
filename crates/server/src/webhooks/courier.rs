//! Sends what is due in the outbox, at least once, and backs off while a receiver fails.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use hyper::Request;
use hyper::header::{CONTENT_TYPE, USER_AGENT};
use hyper_rustls::{ConfigBuilderExt, HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use rustls::ClientConfig;
use tokio::task::JoinSet;
use uuid::Uuid;

use super::addresses::Resolver;
use super::payload::{self, Cause};
use super::reply::Reply;
use super::{Secret, allowed};
use crate::app::App;
use crate::db::Promptly;
use crate::ids::WebhookId;
use crate::problem::Result;
use crate::time::{DAY, HOUR, MINUTE, SECOND};

/// It follows no redirect and uses no proxy.
type Client = hyper_util::client::legacy::Client<HttpsConnector<HttpConnector<Resolver>>, String>;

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

#[derive(sqlx::FromRow)]
struct Parcel {
    id: Uuid,
    webhook_id: WebhookId,
    attempts: i32,
    url: String,
    secret: Secret,
    #[sqlx(flatten)]
    cause: Cause,
}

#[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds without CMake")]
pub fn tls() -> anyhow::Result<ClientConfig> {
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_native_roots()
        .context("webhooks need the system's root certificates")?;
    Ok(config.with_no_client_auth())
}

pub async fn run(app: Arc<App>, tls: ClientConfig) {
    let mut tcp = HttpConnector::new_with_resolver(Resolver::new(&app.webhook_hosts));
    tcp.enforce_http(false);
    let https = HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http().enable_http1();
    let client = hyper_util::client::legacy::Client::builder(TokioExecutor::new())
        .build(https.wrap_connector(tcp));
    let (mut sending, mut webhooks) = (JoinSet::new(), HashMap::new());
    loop {
        let busy: Vec<_> = webhooks.values().copied().collect();
        // A failure is logged where it happens, and the next round tries again.
        for parcel in claim(&app, &busy).await.unwrap_or_default() {
            let webhook = parcel.webhook_id;
            let task = sending.spawn(deliver(app.clone(), client.clone(), parcel));
            webhooks.insert(task.id(), webhook);
        }
        let first = tokio::select! {
            Some(sent) = sending.join_next_with_id() => Some(sent),
            () = tokio::time::sleep(POLL) => None,
        };
        for sent in first.into_iter().chain(std::iter::from_fn(|| sending.try_join_next_with_id()))
        {
            webhooks.remove(&sent.map_or_else(|panic| panic.id(), |(task, _)| task));
        }
    }
}

/// `busy` names a webhook once for each delivery to it that this node has under way.
async fn claim(app: &App, busy: &[WebhookId]) -> Result<Vec<Parcel>> {
    app.cluster.require_database()?;
    let sql = "UPDATE deliveries d SET due_at = $2, attempts = attempts + 1 FROM webhooks w
               WHERE w.id = webhook_id AND d.id = ANY(ARRAY(
                   SELECT due.id FROM webhooks, LATERAL (
                       SELECT id FROM deliveries WHERE webhook_id = webhooks.id AND due_at <= $1
                       ORDER BY due_at LIMIT $4 - cardinality(array_positions($3, webhooks.id))
                       FOR UPDATE SKIP LOCKED
                   ) due WHERE disabled_at IS NULL AND coalesce(paused_until <= $1, true) LIMIT $5))
               RETURNING d.*, url, secret";
    let now = app.cluster.now();
    let query = sqlx::query_as(sql).bind(now).bind(now + CLAIM).bind(busy);
    let query = query.bind(AT_ONCE_PER_WEBHOOK as i64).bind((AT_ONCE - busy.len()) as i64);
    query.fetch_all(&app.db.pool).promptly().await
}

async fn deliver(app: Arc<App>, client: Client, parcel: Parcel) -> Result<()> {
    let body = payload::body(&app, &parcel.cause).await?;
    let reply = post(&app, &client, &parcel, body).await.unwrap_or_else(Reply::missing);
    let now = app.cluster.now();
    let pause = reply.failure.as_ref().and(PAUSES.get(parcel.attempts as usize - 1));
    let sql = "WITH delivery AS (UPDATE deliveries SET due_at = $2, failure = $3 WHERE id = $1)
               UPDATE webhooks
               SET paused_until = greatest(paused_until, $5), disabled_at = least(disabled_at, $6)
               WHERE id = $4 AND coalesce($5, $6) IS NOT NULL";
    let query = sqlx::query(sql).bind(parcel.id).bind(pause.map(|&pause| now + pause));
    let query = query.bind(reply.failure).bind(parcel.webhook_id);
    let query = query.bind(reply.quiet_ms.map(|ms| now + ms)).bind(reply.is_gone.then_some(now));
    query.execute(&app.db.pool).promptly().await.map(drop)
}

async fn post(app: &App, client: &Client, parcel: &Parcel, body: String) -> anyhow::Result<Reply> {
    // The operator may have changed the list since the webhook was made.
    let uri = allowed::check(&app.webhook_hosts, &parcel.url)?;
    // The receiver checks this against its own clock, so it is the machine's time and not the games'.
    let (id, sent_at) = (parcel.id.to_string(), chrono::Utc::now().timestamp());
    let request = Request::post(uri)
        .header(CONTENT_TYPE, "application/json")
        .header(USER_AGENT, concat!("edgewise/", env!("CARGO_PKG_VERSION")))
        .header("webhook-id", &id)
        .header("webhook-timestamp", sent_at)
        .header("webhook-signature", parcel.secret.sign(&id, sent_at, &body))
        .body(body)?;
    let answer = tokio::time::timeout(TIMEOUT, client.request(request)).await;
    let answer = answer.context("the receiver did not answer in time")??;
    Ok(Reply::of(answer.status(), answer.headers()))
}

/// Forgets old deliveries, and those whose webhook was deleted or disabled as they were queued.
pub async fn sweep(app: &App) -> Result<()> {
    let sql = "DELETE FROM deliveries WHERE (due_at IS NULL AND at < $1) OR (due_at IS NOT NULL AND at < $1
               AND NOT EXISTS (SELECT FROM webhooks WHERE id = webhook_id AND disabled_at IS NULL))";
    sqlx::query(sql)
        .bind(app.cluster.now() + -KEPT)
        .execute(&app.db.pool)
        .promptly()
        .await
        .map(drop)
}
