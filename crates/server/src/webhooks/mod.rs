//! Webhooks, to the Standard Webhooks specification. Commits fill an outbox, and any node sends it.

mod addresses;
mod allowed;
pub mod courier;
mod payload;
mod reply;
mod signature;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use allowed::AllowedHost;
use signature::Secret;

use crate::app::App;
use crate::db::Promptly;
use crate::ids::{PlayerId, TournamentId, WebhookId};
use crate::problem::{Code, Result};
use crate::time::Time;
use crate::tournaments::operations::require_organiser;

const MOST_WEBHOOKS: i64 = 100;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[sqlx(type_name = "text")]
#[schema(as = WebhookEvent)]
pub enum Topic {
    /// Any new entry of the results feed.
    #[serde(rename = "match.finished")]
    #[sqlx(rename = "match.finished")]
    Match,
    #[serde(rename = "round.finished")]
    #[sqlx(rename = "round.finished")]
    Round,
    #[serde(rename = "tournament.finished")]
    #[sqlx(rename = "tournament.finished")]
    Tournament,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhook {
    /// On a host that the server's operator has allowed.
    #[schema(max_length = 2_000)]
    url: String,
    /// One that you run, with its groups and final. If left out, the matches that you play in.
    tournament: Option<TournamentId>,
    /// All of them if left out.
    events: Option<Vec<Topic>>,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Webhook {
    id: WebhookId,
    url: String,
    tournament: Option<TournamentId>,
    events: Vec<Topic>,
    created_at: Time,
    /// When the receiver answered 410 Gone. Nothing is sent after that.
    disabled_at: Option<Time>,
}

/// Returns the secret too, which is shown once.
pub async fn create(app: &App, owner: PlayerId, request: NewWebhook) -> Result<(Webhook, String)> {
    allowed::check(&app.webhook_hosts, &request.url)?;
    if let Some(tournament) = request.tournament {
        require_organiser(app, tournament, owner).await?;
    }
    let mut events = vec![Topic::Match, Topic::Round, Topic::Tournament];
    if request.tournament.is_none() {
        if request.events.iter().flatten().any(|&topic| topic != Topic::Match) {
            let cause = "events: without a `tournament` there is only match.finished";
            return Err(Code::InvalidRequest.because(cause));
        }
        events.truncate(1);
    }
    events.retain(|topic| request.events.as_ref().is_none_or(|chosen| chosen.contains(topic)));
    if events.is_empty() {
        return Err(Code::InvalidRequest.because("events: name at least one"));
    }
    let secret = Secret::generate();
    let sql = "INSERT INTO webhooks (id, owner, subject, url, events, secret)
               SELECT $1, $2, coalesce($3, $2), $4, $5, $6
               WHERE (SELECT count(*) FROM webhooks WHERE owner = $2) < $7
               RETURNING *, nullif(subject, owner) AS tournament";
    let query =
        sqlx::query_as(sql).bind(WebhookId::generate()).bind(owner).bind(request.tournament);
    let query = query.bind(request.url).bind(events).bind(&secret.0).bind(MOST_WEBHOOKS);
    let webhook = query.fetch_optional(&app.db.pool).promptly().await?.ok_or_else(|| {
        Code::TooManyWebhooks.because(format_args!("you have {MOST_WEBHOOKS} webhooks; delete one"))
    })?;
    Ok((webhook, secret.shown()))
}

pub async fn list(app: &App, owner: PlayerId) -> Result<Vec<Webhook>> {
    let sql =
        "SELECT *, nullif(subject, owner) AS tournament FROM webhooks WHERE owner = $1 ORDER BY id";
    sqlx::query_as(sql).bind(owner).fetch_all(&app.db.pool).promptly().await
}

/// What is still to be sent is dropped.
pub async fn delete(app: &App, owner: PlayerId, id: WebhookId) -> Result<()> {
    require_own(app, owner, id).await?;
    let sql = "WITH unsent AS (DELETE FROM deliveries WHERE webhook_id = $1) DELETE FROM webhooks WHERE id = $1";
    sqlx::query(sql).bind(id).execute(&app.db.pool).promptly().await.map(drop)
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Delivery {
    #[serde(skip)]
    pub number: i64,
    /// The `webhook-id` header, the same in every attempt.
    id: uuid::Uuid,
    r#type: Topic,
    at: Time,
    attempts: i32,
    /// Null once it is delivered or given up.
    next_attempt_at: Option<Time>,
    /// Why the last attempt failed. Null if none has, or the last succeeded.
    failure: Option<String>,
}

/// Newest first.
pub async fn deliveries(
    app: &App,
    (owner, id): (PlayerId, WebhookId),
    before: Option<i64>,
    limit: usize,
) -> Result<Vec<Delivery>> {
    require_own(app, owner, id).await?;
    let sql = "SELECT d.*, CASE WHEN due_at IS NOT NULL AND disabled_at IS NULL
                                THEN greatest(due_at, paused_until) END AS next_attempt_at
               FROM deliveries d JOIN webhooks w ON w.id = webhook_id
               WHERE webhook_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3";
    let query = sqlx::query_as(sql).bind(id).bind(before.unwrap_or(i64::MAX)).bind(limit as i64);
    query.fetch_all(&app.db.pool).promptly().await
}

async fn require_own(app: &App, owner: PlayerId, id: WebhookId) -> Result<()> {
    let query =
        sqlx::query("SELECT FROM webhooks WHERE id = $1 AND owner = $2").bind(id).bind(owner);
    let found = query.fetch_optional(&app.db.pool).promptly().await?;
    found.map(drop).ok_or_else(|| Code::UnknownWebhook.because(format!("you have no webhook {id}")))
}
