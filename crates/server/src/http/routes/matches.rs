//! Reading and watching matches.

use axum::extract::Request;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Response};
use model::games::{self, Kind};
use model::matches::{Document, EventView, Status};
use model::tournaments::reports::words::Language;
use store::listing::Filter;

use super::prelude::*;
use crate::subscriptions::Subscription;
use crate::{compute, matches, socket};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_matches))
        .routes(routes!(get_match))
        .routes(routes!(list_legal_moves))
        .routes(routes!(list_events))
        .routes(routes!(get_board))
        .routes(routes!(get_image))
        .routes(routes!(open_socket))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct MatchQuery {
    /// `open` lists the lobbies.
    status: Option<Status>,
    game: Option<Kind>,
    /// Matches in which this player is seated or invited. Your own include those that are not
    /// public. A pupil's are listed only for her.
    player: Option<PlayerId>,
    /// The games of this tournament, and of its groups and final, for whoever may see it.
    tournament: Option<TournamentId>,
    /// The `next` of the page before.
    after: Option<MatchId>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<u64>,
}

/// List matches, newest first
#[utoipa::path(get, path = "/matches", tag = "Matches", security((), ("token" = [])), params(MatchQuery),
    responses((status = 200, description = "A page of matches", body = Page<Document>)))]
async fn list_matches(
    app: State,
    StrictViewer(viewer): StrictViewer,
    Query(query): Query<MatchQuery>,
) -> Result<Json<Page<Raw>>> {
    let MatchQuery { status, game, player, tournament, after, limit } = query;
    let limit = page_size(limit, 100)?;
    let filter = Filter { status, game, player, tournament, before: after, created_from: None };
    let (items, next) = app.matches.page(viewer, filter, limit, page_bytes(limit)).await?;
    Ok(Json(Page { items, next: next.map(|id| id.to_string()) }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct VersionQuery {
    /// The latest if left out.
    #[param(minimum = 1)]
    version: Option<u64>,
}

impl VersionQuery {
    pub(super) fn version(&self) -> Option<u32> {
        self.version.map(saturate)
    }
}

/// Get a match, now or as it was
#[utoipa::path(get, path = "/matches/{id}", tag = "Matches", params(("id" = MatchId, Path), VersionQuery),
    responses((status = 200, description = "The match", body = Document)))]
async fn get_match(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<MatchId>,
    Query(query): Query<VersionQuery>,
) -> Result<Json<Document>> {
    let timeline = app.matches.view(viewer, id).await?;
    let version = query.version().unwrap_or(timeline.version());
    Ok(Json(app.matches.document(viewer, &*app.history.version(&timeline, version).await?).await?))
}

fn saturate(version: u64) -> u32 {
    version.try_into().unwrap_or(u32::MAX)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SeatQuery {
    /// May be left out unless several seats can act.
    seat: Option<usize>,
}

#[derive(Serialize, ToSchema)]
struct LegalMoves {
    version: u32,
    #[serde(flatten)]
    moves: games::LegalMoves,
}

/// List a seat's legal moves
#[utoipa::path(get, path = "/matches/{id}/legal-moves", tag = "Matches", params(("id" = MatchId, Path), SeatQuery),
    responses((status = 200, description = "Every legal move", body = LegalMoves)))]
async fn list_legal_moves(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<MatchId>,
    Query(query): Query<SeatQuery>,
) -> Result<Json<LegalMoves>> {
    let state = app.matches.view(viewer, id).await?.current().clone();
    let version = state.version;
    let (_, moves) = matches::legal_moves(state, query.seat).await?;
    Ok(Json(LegalMoves { version, moves }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct EventQuery {
    /// A version; 0 if left out.
    after: Option<u64>,
    #[param(minimum = 1, maximum = 1000, default = 1000)]
    limit: Option<u64>,
}

/// List a match's events, oldest first
#[utoipa::path(get, path = "/matches/{id}/events", tag = "Matches", params(("id" = MatchId, Path), EventQuery),
    responses((status = 200, description = "A page of events", body = Page<EventView>)))]
async fn list_events(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<MatchId>,
    Query(query): Query<EventQuery>,
) -> Result<Json<Page<Raw>>> {
    let limit = page_size(query.limit, 1_000)?;
    let timeline = app.matches.view(viewer, id).await?;
    let latest = timeline.version();
    let after = query.after.map_or(0, saturate).min(latest);
    let items = app.history.events(&timeline, after, limit).await?;
    let last = after + items.len() as u32;
    Ok(Json(Page { items, next: (last < latest).then(|| last.to_string()) }))
}

/// Get a Slimetrail board's geometry
#[utoipa::path(get, path = "/matches/{id}/board", tag = "Matches", params(("id" = MatchId, Path)),
    responses((status = 200, description = "Vertices, drawing positions and edges", body = slimetrail::Geometry)))]
async fn get_board(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<MatchId>,
) -> Result<Json<Raw>> {
    let state = app.matches.view(viewer, id).await?.current().clone();
    let board = compute::run(Cost::Medium, move || state.game.board()).await;
    board.map(Json).ok_or_else(|| Refusal::NoBoard.into())
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ImageQuery {
    /// The latest if left out.
    #[param(minimum = 1)]
    version: Option<u64>,
    /// Of the caption; `en` if left out.
    #[param(inline)]
    language: Option<Language>,
    /// False leaves the players' names out, as for a worksheet.
    names: Option<bool>,
}

/// Get a picture of a match, now or as it was
#[utoipa::path(get, path = "/matches/{id}/image", tag = "Matches", params(("id" = MatchId, Path), ImageQuery),
    responses((status = 200, description = "The position and a caption", body = String, content_type = "image/svg+xml")))]
async fn get_image(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<MatchId>,
    Query(ImageQuery { version, language, names }): Query<ImageQuery>,
) -> Result<impl IntoResponse> {
    let timeline = app.matches.view(viewer, id).await?;
    let state =
        app.history.version(&timeline, version.map_or(timeline.version(), saturate)).await?;
    let picture =
        app.matches.picture(viewer, state, language.unwrap_or_default(), names.unwrap_or(true));
    let headers = [
        (CONTENT_TYPE, "image/svg+xml"),
        // Opened by itself, an SVG file is a page of this site.
        (CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // Its names depend on who asks, and can be erased.
        (CACHE_CONTROL, "private, no-cache"),
    ];
    Ok((headers, picture.await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SocketQuery {
    /// Subscribes to this match on connecting.
    #[serde(rename = "match")]
    id: Option<MatchId>,
    /// Sends the diffs after this version in place of a snapshot.
    since: Option<u64>,
    /// Also sends `presence` messages.
    presence: Option<bool>,
    /// False keeps the socket out of the match's `spectators`.
    spectator: Option<bool>,
}

/// Open the WebSocket
///
/// JSON text frames: the client sends `ClientMessage` and the server `ServerMessage` (see Schemas).
#[utoipa::path(get, path = "/ws", tag = "Matches", params(SocketQuery),
    responses((status = 101, description = "The socket is open")))]
async fn open_socket(
    app: State,
    LenientViewer(Viewer { key, .. }): LenientViewer,
    Address(address): Address,
    Query(query): Query<SocketQuery>,
    request: Request,
) -> Result<Response> {
    let SocketQuery { id, since, presence, spectator } = query;
    let needs_match = since.is_some() || presence.is_some() || spectator.is_some();
    refuse_if(needs_match && id.is_none(), Refusal::SubscriptionNeedsMatch)?;
    let first = id.map(|id| {
        (id, Subscription { since, presence: presence.unwrap_or_default(), spectator, key })
    });
    Ok(socket::upgrade(&app, address, first, request)?)
}
