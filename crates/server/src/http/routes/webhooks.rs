//! Webhooks and their deliveries.

use model::webhooks::{Delivery, NewWebhook, Webhook};

use super::prelude::*;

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
) -> Created<CreatedWebhook> {
    let (webhook, secret) = app.webhooks.create(caller.player, request).await?;
    Ok((StatusCode::CREATED, Json(CreatedWebhook { webhook, secret })))
}

/// List your webhooks
#[utoipa::path(get, path = "/webhooks", tag = "Webhooks", security(("token" = [])), params(Paging),
    responses((status = 200, description = "Oldest first", body = Page<Webhook>)))]
async fn list_webhooks(
    app: State,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Raw>>> {
    Ok(Json(paging.page(app.webhooks.list(caller.player).await?)?))
}

/// Delete a webhook
#[utoipa::path(delete, path = "/webhooks/{id}", tag = "Webhooks", security(("token" = [])),
    params(("id" = WebhookId, Path)), responses((status = 204, description = "Nothing more is sent")))]
async fn delete_webhook(
    app: State,
    caller: Caller,
    Path(id): Path<WebhookId>,
) -> Result<StatusCode> {
    app.webhooks.delete(caller.player, id).await?;
    Ok(StatusCode::NO_CONTENT)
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
    let deliveries = app.webhooks.deliveries(caller.player, id, after, limit + 1).await?;
    Ok(Json(Page::cut(deliveries, limit, |delivery| delivery.number)))
}
