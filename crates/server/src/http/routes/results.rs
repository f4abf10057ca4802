//! The results feed, rating histories and leaderboards.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Routes, State};
use crate::games::{Kind, Outcome};
use crate::http::answer::{Page, page_size};
use crate::http::extract::{Path, Query, Reader};
use crate::ids::{MatchId, PlayerId};
use crate::matches::PlayerView;
use crate::problem::Result;
use crate::ratings::queries::{self, Leader, RatingChange};
use crate::store::results;
use crate::time::Time;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_results))
        .routes(routes!(list_rating_changes))
        .routes(routes!(get_leaderboard))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Paging {
    /// The `next` of the page before.
    after: Option<u64>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<u64>,
}

impl Paging {
    fn read(&self) -> Result<(Option<i64>, usize)> {
        Ok((
            self.after.map(|after| after.try_into().unwrap_or(i64::MAX)),
            page_size(self.limit, 100)?,
        ))
    }
}

#[derive(Serialize, ToSchema)]
struct ResultEntry {
    /// Rises in commit order.
    entry: i64,
    /// Clients must allow for null: results of games played elsewhere will have no match.
    #[schema(value_type = Option<MatchId>, required)]
    r#match: MatchId,
    game: Kind,
    seats: Vec<PlayerView>,
    result: Outcome,
    rated: bool,
    finished_at: Time,
}

/// Poll the results
///
/// One entry for each finished match, in commit order. `next` is never null: polling with it
/// sees each entry exactly once. With a token, your own unlisted matches are included.
#[utoipa::path(get, path = "/results", tag = "Results", security((), ("token" = [])), params(Paging),
    responses((status = 200, description = "The next entries", body = Page<ResultEntry>)))]
async fn list_results(
    app: State,
    Reader(caller): Reader,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ResultEntry>>> {
    let (after, limit) = paging.read()?;
    let (rows, next) = results::page(&app.db.pool, after.unwrap_or(0), limit, caller).await?;
    let names = app
        .identities
        .names(rows.iter().flat_map(|row| row.seats.iter().copied()).collect())
        .await?;
    let entries = rows.into_iter().map(|row| ResultEntry {
        entry: row.entry,
        r#match: row.match_id,
        game: row.game,
        seats: row.seats.iter().map(|&player| names.player(player)).collect(),
        result: Outcome {
            winners: row.winners.iter().map(|&seat| seat as usize).collect(),
            reason: row.reason,
        },
        rated: row.ranks.is_some(),
        finished_at: row.finished_at,
    });
    Ok(Json(Page { items: entries.collect(), next: Some(next.to_string()) }))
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
