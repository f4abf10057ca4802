//! Analysis, hints and reviews.

use model::analysis::{Hint, Position, Review};
use model::games::schemas;

use super::matches::VersionQuery;
use super::prelude::*;
use crate::analysis::Asker;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(analyse_position))
        .routes(routes!(analyse_match))
        .routes(routes!(get_hint))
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

/// Ask for a hint
///
/// On your turn, in a game against built-in opponents outside tournaments.
#[utoipa::path(get, path = "/matches/{id}/hint", tag = "Analysis", security(("token" = [])), params(("id" = MatchId, Path)),
    responses((status = 200, description = "A move, and what is proved of it", body = Hint)))]
async fn get_hint(
    app: State,
    Address(address): Address,
    caller: Caller,
    Path(id): Path<MatchId>,
) -> Result<Json<Hint>> {
    Ok(Json(app.analysis.hint(address, caller.player, id).await?))
}

/// Review a finished Slimetrail match
///
/// It marks each move that is proved to have thrown away a win, and says how the game went for each seat.
#[utoipa::path(get, path = "/matches/{id}/review", tag = "Analysis", security((), ("token" = [])), params(("id" = MatchId, Path)),
    responses((status = 200, description = "The moves, judged", body = Review)))]
async fn review_match(
    app: State,
    Address(address): Address,
    StrictViewer(viewer): StrictViewer,
    Path(id): Path<MatchId>,
) -> Result<Json<Review>> {
    Ok(Json(app.analysis.review(Asker { address, viewer }, id).await?))
}
