//! Creating matches, join codes, rematches and quick pairing.

use model::games::Warning;
use model::lobbies::{JoinByCode, NewSeek, Seek};
use model::matches::{Document, NewMatch};

use super::prelude::*;
use crate::rooms;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_match))
        .routes(routes!(get_join_code))
        .routes(routes!(join_by_code))
        .routes(routes!(rematch, get_rematch))
        .routes(routes!(create_seek))
        .routes(routes!(get_seek, withdraw_seek))
}

#[derive(Serialize, ToSchema)]
struct CreatedMatch {
    #[serde(flatten)]
    document: Document,
    /// Present if the set-up is degenerate.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Warning>,
    /// Present for an unlisted or private lobby with a seat for anyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    join_code: Option<String>,
}

/// Create a match
///
/// It is a lobby until every seat is taken. With `invite` it is a challenge.
#[utoipa::path(post, path = "/matches", tag = "Lobbies", security(("token" = [])), params(IdempotencyKey),
    request_body = NewMatch, responses((status = 201, description = "The match", body = CreatedMatch)))]
async fn create_match(
    app: State,
    caller: Caller,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewMatch>,
) -> Created<CreatedMatch> {
    let rooms::Created { state, join_code } =
        app.lobbies.create(caller.player, request, key.get()).await?;
    let document = app.matches.document(caller.player, &state).await?;
    let warnings = state.game.warnings();
    Ok((StatusCode::CREATED, Json(CreatedMatch { document, warnings, join_code })))
}

#[derive(Serialize, ToSchema)]
struct JoinCode {
    join_code: String,
}

/// Get an unlisted or private lobby's join code
#[utoipa::path(get, path = "/matches/{id}/join-code", tag = "Lobbies", security(("token" = [])),
    params(("id" = MatchId, Path)),
    responses((status = 200, description = "The code, for the lobby's creator and players", body = JoinCode)))]
async fn get_join_code(
    app: State,
    caller: Caller,
    Path(id): Path<MatchId>,
) -> Result<Json<JoinCode>> {
    Ok(Json(JoinCode { join_code: app.lobbies.join_code(caller.player, id).await? }))
}

/// Join a lobby by its code
#[utoipa::path(post, path = "/join", tag = "Lobbies", security(("token" = [])), params(IdempotencyKey), request_body = JoinByCode,
    responses((status = 200, description = "The match", body = Document)))]
async fn join_by_code(
    app: State,
    caller: Caller,
    Address(address): Address,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<JoinByCode>,
) -> Result<Json<Document>> {
    let joined = app.lobbies.join_by_code(caller.player, address, request, key.get()).await?;
    Ok(Json(app.matches.document(caller.player, &joined).await?))
}

/// Get a match's rematch
///
/// Once it has started. Only its players are shown one that is private or has a pupil in it.
#[utoipa::path(get, path = "/matches/{id}/rematch", tag = "Matches", params(("id" = MatchId, Path)),
    responses((status = 200, description = "The rematch", body = Document)))]
async fn get_rematch(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<MatchId>,
) -> Result<Json<Document>> {
    let rematch = app.matches.rematch_of(viewer, id).await?;
    Ok(Json(app.matches.document(viewer, &rematch).await?))
}

/// Ask for a rematch, or accept one
///
/// The first player to ask creates a challenge on the same terms, with the seats rotated.
#[utoipa::path(post, path = "/matches/{id}/rematch", tag = "Lobbies", security(("token" = [])),
    params(("id" = MatchId, Path), IdempotencyKey),
    responses(
        (status = 201, description = "The new match", body = Document),
        (status = 200, description = "The rematch that was already offered, with the caller seated", body = Document),
    ))]
async fn rematch(
    app: State,
    caller: Caller,
    Path(id): Path<MatchId>,
    key: IdempotencyKey,
    _: JsonBody<NoKeys>,
) -> Created<Document> {
    let rematch = app.lobbies.rematch(caller.player, id, key.get()).await?;
    let status = if rematch.is_new { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(app.matches.document(caller.player, &rematch.state).await?)))
}

/// Ask for quick pairing
///
/// A seek waits five minutes. Asking again renews it, and so does having your own feed on.
#[utoipa::path(post, path = "/seeks", tag = "Lobbies", security(("token" = [])), params(IdempotencyKey),
    request_body = NewSeek, responses((status = 201, description = "The seek, perhaps already paired", body = Seek)))]
async fn create_seek(
    app: State,
    caller: Caller,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewSeek>,
) -> Created<Seek> {
    let seek = app.pairing.seek(caller.player, None, request, key.get()).await?;
    Ok((StatusCode::CREATED, Json(seek)))
}

/// Get one of your seeks
#[utoipa::path(get, path = "/seeks/{id}", tag = "Lobbies", security(("token" = [])), params(("id" = SeekId, Path)),
    responses((status = 200, description = "The seek", body = Seek)))]
async fn get_seek(app: State, caller: Caller, Path(id): Path<SeekId>) -> Result<Json<Seek>> {
    Ok(Json(app.pairing.find(caller.player, id).await?))
}

/// Withdraw a seek
#[utoipa::path(delete, path = "/seeks/{id}", tag = "Lobbies", security(("token" = [])), params(("id" = SeekId, Path)),
    responses((status = 204, description = "Withdrawn")))]
async fn withdraw_seek(app: State, caller: Caller, Path(id): Path<SeekId>) -> Result<StatusCode> {
    app.pairing.withdraw(caller.player, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
