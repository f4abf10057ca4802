//! Built-in opponents in a tournament.

use axum::Json;
use axum::http::StatusCode;
use utoipa_axum::routes;

use super::{Created, Routes, State, call};
use crate::http::body::JsonBody;
use crate::http::extract::{Caller, IdempotencyKey, Path};
use crate::ids::TournamentId;
use crate::tournaments::operations::bots::{self, NewBot};
use crate::tournaments::reports::Named;
use crate::tournaments::reports::entrants::{EntrantRow, last_and_earlier};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(enter_bot))
}

/// Enter a built-in opponent
///
/// A tournament can have sixteen of each level.
#[utoipa::path(post, path = "/tournaments/{id}/bots", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey), request_body = NewBot,
    responses((status = 201, description = "The bot, as an entrant", body = EntrantRow)))]
async fn enter_bot(
    app: State,
    caller: Caller,
    Path(id): Path<TournamentId>,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewBot>,
) -> Created<Option<EntrantRow>> {
    let family = bots::enter(call(&app, id, caller), request, key.get()).await?;
    Ok((StatusCode::CREATED, Json(last_and_earlier(&Named::of(&app, family).await?).0.pop())))
}
