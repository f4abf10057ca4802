//! The results feed, rating histories and leaderboards.

use axum::Json;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{Routes, State};
use crate::games::Kind;
use crate::http::answer::{Page, Paging};
use crate::http::extract::{Path, Query, Reader};
use crate::ids::{PlayerId, TournamentId};
use crate::problem::Result;
use crate::ratings::queries::{self, Leader, RatingChange};
use crate::results::{self, Cursor, ResultEntry, Scope};
use crate::tournaments;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_results))
        .routes(routes!(list_rating_changes))
        .routes(routes!(get_leaderboard))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Poll {
    /// The `next` of the page before.
    after: Option<u64>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<u64>,
    /// Only this tournament's, with its groups' and final's, listed or not.
    #[param(value_type = Option<uuid::Uuid>)]
    tournament: Option<TournamentId>,
}

/// Poll the results
///
/// One entry for each finished match and each result that a tournament enters, in commit order.
/// `next` is never null: polling with it sees each entry exactly once. With a token, your own
/// unlisted matches and tournaments are included. A cursor whose entry was lost in a restore gets
/// 409 `cursor_ahead`.
#[utoipa::path(get, path = "/results", tag = "Results", security((), ("token" = [])), params(Poll),
    responses((status = 200, description = "The next entries", body = Page<ResultEntry>)))]
async fn list_results(
    app: State,
    Reader(caller): Reader,
    Query(Poll { after, limit, tournament }): Query<Poll>,
) -> Result<Json<Page<ResultEntry>>> {
    let (after, limit) = Paging { after, limit }.read()?;
    let scope = match tournament {
        // Reading it refuses an unknown id, and enters any forfeit that is waiting.
        Some(id) => tournaments::read(&app, id).await.map(|_| Scope::Tournament(id))?,
        None => Scope::VisibleTo(caller),
    };
    let after = after.map(Cursor::from_number).unwrap_or_default();
    let (items, next) = results::page(&app, scope, after, limit).await?;
    Ok(Json(Page { items, next: Some(next.number().to_string()) }))
}

/// List a player's rating history, newest first
#[utoipa::path(get, path = "/players/{id}/ratings/{game}", tag = "Results", security((), ("token" = [])),
    params(("id" = PlayerId, Path), ("game" = Kind, Path), Paging),
    responses((status = 200, description = "One change for each rated match", body = Page<RatingChange>)))]
async fn list_rating_changes(
    app: State,
    Reader(caller): Reader,
    Path(whose): Path<(PlayerId, Kind)>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<RatingChange>>> {
    let (after, limit) = paging.read()?;
    let changes = queries::history(&app, whose, caller, after, limit + 1).await?;
    Ok(Json(Page::cut(changes, limit, |change| change.entry)))
}

/// Get a game's leaderboard
#[utoipa::path(get, path = "/leaderboards/{game}", tag = "Results", params(("game" = Kind, Path), Paging),
    responses((status = 200, description = "Players by `score`, best first", body = Page<Leader>)))]
async fn get_leaderboard(
    app: State,
    Path(game): Path<Kind>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Leader>>> {
    let (after, limit) = paging.read()?;
    let leaders = queries::leaderboard(&app, game, after.unwrap_or(0), limit + 1).await?;
    Ok(Json(Page::cut(leaders, limit, |leader| leader.rank)))
}
