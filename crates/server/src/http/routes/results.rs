//! The results feed, rating histories and leaderboards.

use model::games::Kind;
use model::ratings::{Leader, RatingChange};
use model::results::{Cursor, ResultEntry};

use super::prelude::*;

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
    /// Only this tournament's, with its groups' and final's. It need not be public.
    #[param(value_type = Option<uuid::Uuid>)]
    tournament: Option<TournamentId>,
}

/// Poll the results
///
/// One entry for each finished match and each result that a tournament enters, in commit order.
/// `next` is never null: polling with it sees each entry exactly once. With a token, your own
/// matches and tournaments are included, public or not. A cursor whose entry was lost in a restore gets
/// 409 `cursor_ahead`.
#[utoipa::path(get, path = "/results", tag = "Results", security((), ("token" = [])), params(Poll),
    responses((status = 200, description = "The next entries", body = Page<ResultEntry>)))]
async fn list_results(
    app: State,
    StrictViewer(viewer): StrictViewer,
    Query(Poll { after, limit, tournament }): Query<Poll>,
) -> Result<Json<Page<ResultEntry>>> {
    let (after, limit) = Paging { after, limit }.read()?;

    let after = after.map(Cursor::from_number).unwrap_or_default();
    let (items, next) = app.results.page(viewer, tournament, after, limit).await?;
    Ok(Json(Page { items, next: Some(next.number().to_string()) }))
}

/// List a player's rating history, newest first
#[utoipa::path(get, path = "/players/{id}/ratings/{game}", tag = "Results", security((), ("token" = [])),
    params(("id" = PlayerId, Path), ("game" = Kind, Path), Paging),
    responses((status = 200, description = "One change for each rated match", body = Page<RatingChange>)))]
async fn list_rating_changes(
    app: State,
    StrictViewer(viewer): StrictViewer,
    Path(whose): Path<(PlayerId, Kind)>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<RatingChange>>> {
    let (after, limit) = paging.read()?;
    let changes = app.ratings.history(viewer, whose, after, limit + 1).await?;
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
    let leaders = app.ratings.leaderboard(game, after.unwrap_or(0), limit + 1).await?;
    Ok(Json(Page::cut(leaders, limit, |leader| leader.rank)))
}
