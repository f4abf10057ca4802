//! Webhooks, and the outbox of their deliveries. Commits fill it, and any node sends from it.

use model::webhooks::{Delivery, NewWebhook, Topic, Webhook};
use uuid::Uuid;

use crate::prelude::*;

const MOST_WEBHOOKS: i64 = 100;

pub async fn create(
    db: &Database,
    id: WebhookId,
    owner: PlayerId,
    request: NewWebhook,
    events: Vec<Topic>,
    secret: &[u8],
) -> Result<Webhook> {
    let NewWebhook { url, tournament, .. } = request;
    let query = query_scalar! {
        "INSERT INTO webhooks (id, owner, subject, url, events, secret)
         SELECT $1, $2, coalesce($3::uuid, $2), $4, $5, $6
         WHERE (SELECT count(*) FROM webhooks WHERE owner = $2) < $7
         RETURNING created_at",
        id.sql(), owner.sql(), tournament.sql(), url, &events.sql(), secret, MOST_WEBHOOKS,
    };
    let created_at = query
        .fetch_optional(&db.pool)
        .with_deadline()
        .await?
        .ok_or(Refusal::TooManyWebhooks { most: MOST_WEBHOOKS })?;
    Ok(Webhook { id, url, tournament, events, created_at: typed(created_at), disabled_at: None })
}

pub async fn list(db: &Database, owner: PlayerId) -> Result<Vec<Webhook>> {
    let query = query!(
        "SELECT id, url, nullif(subject, owner) AS tournament, events, created_at, disabled_at
         FROM webhooks WHERE owner = $1 ORDER BY id",
        owner.sql(),
    );
    let webhooks = query.fetch_all(&db.pool).with_deadline().await?.into_iter().map(|row| {
        Ok(Webhook {
            id: typed(row.id),
            url: row.url,
            tournament: typed(row.tournament),
            events: row.events.iter().map(|topic| variant(topic)).collect::<Result<_>>()?,
            created_at: typed(row.created_at),
            disabled_at: typed(row.disabled_at),
        })
    });
    webhooks.collect()
}

/// What is still to be sent is dropped.
pub async fn delete(db: &Database, owner: PlayerId, id: WebhookId) -> Result<()> {
    require_own(db, owner, id).await?;
    let query = query!(
        "WITH unsent AS (DELETE FROM deliveries WHERE webhook_id = $1) DELETE FROM webhooks WHERE id = $1",
        id.sql(),
    );
    query.execute(&db.pool).with_deadline().await.map(drop)
}

/// Newest first.
pub async fn deliveries(
    db: &Database,
    (owner, id): (PlayerId, WebhookId),
    before: Option<i64>,
    limit: usize,
) -> Result<Vec<Delivery>> {
    require_own(db, owner, id).await?;
    let query = query! {
        "SELECT number, d.id, type AS topic, at, attempts, failure,
                CASE WHEN due_at IS NOT NULL AND disabled_at IS NULL
                     THEN greatest(due_at, paused_until) END AS next_attempt_at
         FROM deliveries d JOIN webhooks w ON w.id = webhook_id
         WHERE webhook_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3",
        id.sql(), before.unwrap_or(i64::MAX), limit as i64,
    };
    let deliveries = query.fetch_all(&db.pool).with_deadline().await?.into_iter().map(|row| {
        Ok(Delivery {
            number: row.number,
            id: row.id,
            r#type: variant(&row.topic)?,
            at: typed(row.at),
            attempts: row.attempts,
            next_attempt_at: typed(row.next_attempt_at),
            failure: row.failure,
        })
    });
    deliveries.collect()
}

async fn require_own(db: &Database, owner: PlayerId, id: WebhookId) -> Result<()> {
    let query = query_scalar! {
        "SELECT id FROM webhooks WHERE id = $1 AND owner = $2",
        id.sql(), owner.sql(),
    };
    query
        .fetch_optional(&db.pool)
        .with_deadline()
        .await?
        .map(drop)
        .ok_or(Refusal::UnknownWebhook { id }.into())
}

/// A delivery that this node has taken on. It holds ids, from which its body is made.
pub struct DueDelivery {
    pub id: Uuid,
    pub webhook: WebhookId,
    pub owner: PlayerId,
    pub url: String,
    pub secret: Vec<u8>,
    /// With this one.
    pub attempts: usize,
    pub topic: Topic,
    pub at: Time,
    pub entry: Option<i64>,
    pub tournament: Option<TournamentId>,
    pub round: Option<usize>,
    /// The match in which a turn began, and at which version.
    pub turn: Option<(MatchId, u32)>,
}

/// Takes deliveries that are due, and makes them due again at `until` in case this node fails.
/// `busy` names a webhook once for each delivery to it that the node has under way.
pub async fn claim(
    db: &Database,
    now: Time,
    until: Time,
    busy: &[WebhookId],
    per_webhook: usize,
    in_all: usize,
) -> Result<Vec<DueDelivery>> {
    let query = query! {
        "UPDATE deliveries d SET due_at = $2, attempts = attempts + 1 FROM webhooks w
         WHERE w.id = webhook_id AND d.id = ANY(ARRAY(
             SELECT due.id FROM webhooks, LATERAL (
                 SELECT id FROM deliveries WHERE webhook_id = webhooks.id AND due_at <= $1
                 ORDER BY due_at LIMIT $4 - cardinality(array_positions($3, webhooks.id))
                 FOR UPDATE SKIP LOCKED
             ) due WHERE disabled_at IS NULL AND coalesce(paused_until <= $1, true) LIMIT $5))
         RETURNING d.id, webhook_id, owner, url, secret, attempts, type AS topic, at, entry,
                   tournament_id, round, match_id, version",
        now.sql(), until.sql(), &busy.sql(), per_webhook as i32,
        (in_all - busy.len()) as i64,
    };
    let claimed = query.fetch_all(&db.pool).with_deadline().await?.into_iter().map(|row| {
        Ok(DueDelivery {
            id: row.id,
            webhook: typed(row.webhook_id),
            owner: typed(row.owner),
            url: row.url,
            secret: row.secret,
            attempts: row.attempts as usize,
            topic: variant(&row.topic)?,
            at: typed(row.at),
            entry: row.entry,
            tournament: typed(row.tournament_id),
            round: row.round.map(|round| round as usize),
            turn: row.match_id.zip(row.version).map(|(id, version)| (typed(id), version as u32)),
        })
    });
    claimed.collect()
}

/// How an attempt ended, and what the receiver asked of its webhook.
pub struct Attempt {
    pub failure: Option<String>,
    pub retry_at: Option<Time>,
    pub paused_until: Option<Time>,
    pub disabled_at: Option<Time>,
}

pub async fn record(db: &Database, delivery: &DueDelivery, attempt: Attempt) -> Result<()> {
    let query = query! {
        "WITH delivery AS (UPDATE deliveries SET due_at = $2, failure = $3 WHERE id = $1)
         UPDATE webhooks
         SET paused_until = greatest(paused_until, $5), disabled_at = least(disabled_at, $6)
         WHERE id = $4 AND coalesce($5::timestamptz, $6::timestamptz) IS NOT NULL",
        delivery.id, attempt.retry_at.sql(), attempt.failure, delivery.webhook.sql(),
        attempt.paused_until.sql(), attempt.disabled_at.sql(),
    };
    query.execute(&db.pool).with_deadline().await.map(drop)
}

/// Forgets old deliveries that are done, or whose webhook was deleted or disabled as they were queued.
pub async fn forget_before(db: &Database, time: Time) -> Result<()> {
    let query = query!(
        "DELETE FROM deliveries WHERE (due_at IS NULL AND at < $1) OR (due_at IS NOT NULL AND at < $1
         AND NOT EXISTS (SELECT FROM webhooks WHERE id = webhook_id AND disabled_at IS NULL))",
        time.sql(),
    );
    query.execute(&db.pool).with_deadline().await.map(drop)
}
