//! Analysis and reviews.

use axum::Json;
use model::analysis::Position;
use model::games::schemas;
use model::ids::MatchId;
use model::json::Raw;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::matches::VersionQuery;
use super::{Routes, State};
use crate::analysis::Asker;
use crate::http::answer::Result;
use crate::http::body::JsonBody;
use crate::http::extract::{Address, Path, Query, StrictViewer};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(analyse_position))
        .routes(routes!(analyse_match))
        .routes(routes!(review_match))
}

/// Analyse a position
///
/// For Slimetrail, outcomes are for the player to move, and anything but `unknown` is proved.
#[utoipa::path(post, path = "/analysis", tag = "Analysis", security((), ("token" = [])), request_body = Position,
    responses((status = 200, description = "What the search found", body = schemas::Analysis)))]
async fn analyse_position(
    app: State,
    Address(address): Address,
    StrictViewer(viewer): StrictViewer,
    JsonBody(position): JsonBody<Position>,
) -> Result<Json<Raw>> {
    Ok(Json(app.analysis.of_position(Asker { address, viewer }, position).await?))
}

/// Analyse a match's position
///
/// A rated or tournament game cannot be analysed until it is over.
#[utoipa::path(get, path = "/matches/{id}/analysis", tag = "Analysis", security((), ("token" = [])), params(("id" = MatchId, Path), VersionQuery),
    responses((status = 200, description = "What the search found", body = schemas::Analysis)))]
async fn analyse_match(
    app: State,
    Address(address): Address,
    StrictViewer(viewer): StrictViewer,
    Path(id): Path<MatchId>,
    Query(query): Query<VersionQuery>,
) -> Result<Json<Raw>> {
    Ok(Json(app.analysis.of_match(Asker { address, viewer }, id, query.version()).await?))
}

#[derive(Serialize, ToSchema)]
struct Review {
    /// One for each move, in order.
    #[schema(value_type = Vec<slimetrail::ReviewedMove>)]
    items: Raw,
}

/// Review a finished Slimetrail match
///
/// It marks each move that is proved to have thrown away a win.
#[utoipa::path(get, path = "/matches/{id}/review", tag = "Analysis", security((), ("token" = [])), params(("id" = MatchId, Path)),
    responses((status = 200, description = "The moves, judged", body = Review)))]
async fn review_match(
    app: State,
    Address(address): Address,
    StrictViewer(viewer): StrictViewer,
    Path(id): Path<MatchId>,
) -> Result<Json<Review>> {
    let items = app.analysis.review(Asker { address, viewer }, id).await?;
    Ok(Json(Review { items }))
}
