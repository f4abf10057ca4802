//! Webhooks and their deliveries.

use axum::Json;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Routes, State};
use crate::http::answer::{Page, Paging, ShortPaging};
use crate::http::body::JsonBody;
use crate::http::extract::{Caller, Path, Query};
use crate::ids::WebhookId;
use crate::problem::Result;
use crate::webhooks::{self, Delivery, NewWebhook, Webhook};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_webhook, list_webhooks))
        .routes(routes!(delete_webhook))
        .routes(routes!(list_deliveries))
}

#[derive(Serialize, ToSchema)]
struct CreatedWebhook {
    #[serde(flatten)]
    webhook: Webhook,
    /// The key that signs its deliveries, shown once.
    secret: String,
}

/// Create a webhook
///
/// Deliveries are signed to the Standard Webhooks specification.
#[utoipa::path(post, path = "/webhooks", tag = "Webhooks", security(("token" = [])), request_body = NewWebhook,
    responses((status = 201, description = "The webhook", body = CreatedWebhook)))]
async fn create_webhook(
    app: State,
    caller: Caller,
    JsonBody(request): JsonBody<NewWebhook>,
) -> Result<(StatusCode, Json<CreatedWebhook>)> {
    let (webhook, secret) = webhooks::create(&app, caller.player, request).await?;
    Ok((StatusCode::CREATED, Json(CreatedWebhook { webhook, secret })))
}

/// List your webhooks
#[utoipa::path(get, path = "/webhooks", tag = "Webhooks", security(("token" = [])), params(ShortPaging),
    responses((status = 200, description = "Oldest first", body = Page<Webhook>)))]
async fn list_webhooks(
    app: State,
    caller: Caller,
    Query(paging): Query<ShortPaging>,
) -> Result<Json<Page<Webhook>>> {
    paging.page(webhooks::list(&app, caller.player).await?).map(Json)
}

/// Delete a webhook
#[utoipa::path(delete, path = "/webhooks/{id}", tag = "Webhooks", security(("token" = [])),
    params(("id" = WebhookId, Path)), responses((status = 204, description = "Nothing more is sent")))]
async fn delete_webhook(
    app: State,
    caller: Caller,
    Path(id): Path<WebhookId>,
) -> Result<StatusCode> {
    webhooks::delete(&app, caller.player, id).await.map(|()| StatusCode::NO_CONTENT)
}

/// List a webhook's deliveries
#[utoipa::path(get, path = "/webhooks/{id}/deliveries", tag = "Webhooks", security(("token" = [])),
    params(("id" = WebhookId, Path), Paging),
    responses((status = 200, description = "The last week's, newest first", body = Page<Delivery>)))]
async fn list_deliveries(
    app: State,
    caller: Caller,
    Path(id): Path<WebhookId>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Delivery>>> {
    let (after, limit) = paging.read()?;
    let deliveries = webhooks::deliveries(&app, (caller.player, id), after, limit + 1).await?;
    Ok(Json(Page::cut(deliveries, limit, |delivery| delivery.number)))
}
