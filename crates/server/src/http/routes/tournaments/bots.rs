//! Built-in opponents in a tournament.

use axum::Json;
use axum::http::StatusCode;
use model::ids::TournamentId;
use model::tournaments::decide::entrants::NewBot;
use model::tournaments::reports::entrants::{EntrantRow, last_and_earlier};
use utoipa_axum::routes;

use super::{Created, Routes, State, call};
use crate::admission::Caller;
use crate::http::body::JsonBody;
use crate::http::extract::{IdempotencyKey, Path};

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
    let family = app.tournaments.enter_bot(call(id, caller), request, key.get()).await?;
    Ok((
        StatusCode::CREATED,
        Json(last_and_earlier(&app.tournaments.with_names(family).await?).0.pop()),
    ))
}
