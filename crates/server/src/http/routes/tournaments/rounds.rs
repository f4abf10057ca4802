//! Pairing rounds and entering results.

use model::tournaments::Family;
use model::tournaments::decide::groups;
use model::tournaments::decide::results::{Clearing, NewResult};
use model::tournaments::decide::rounds::NewRound;
use model::tournaments::reports::rounds::{RoundView, TableView, round, table};

use crate::http::routes::prelude::*;
use crate::tournaments::{Call, Changed};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(pair_round))
        .routes(routes!(pair_groups))
        .routes(routes!(get_round))
        .routes(routes!(swap_entrants))
        .routes(routes!(set_result, clear_result))
}

fn status(is_new: bool) -> StatusCode {
    if is_new { StatusCode::CREATED } else { StatusCode::OK }
}

async fn show(family: Family, number: usize) -> Result<Written> {
    Written::by(family.cost(), move || Ok(round(&family.state, number)?)).await
}

/// Pair the next round
///
/// Online, it creates one match for each table.
#[utoipa::path(post, path = "/tournaments/{id}/rounds", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey), request_body = NewRound,
    responses((status = 201, description = "The new round", body = RoundView),
        (status = 200, description = "The round with that `number`, which was paired before", body = RoundView)))]
async fn pair_round(
    app: State,
    call: Call,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewRound>,
) -> Result<(StatusCode, Written)> {
    let Changed { family, is_new } = app.tournaments.pair(call, request, key.get()).await?;
    let number = request.number.unwrap_or(family.state.round());
    Ok((status(is_new), show(family, number).await?))
}

/// Pair the next round in every group of an event
///
/// Groups that already have the round keep it. If any group cannot be paired, none is.
#[utoipa::path(post, path = "/tournaments/{id}/groups/rounds", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey), request_body = NewRound,
    responses((status = 201, description = "That round of each group", body = Page<RoundView>),
        (status = 200, description = "The same, where all were paired before", body = Page<RoundView>)))]
async fn pair_groups(
    app: State,
    call: Call,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewRound>,
) -> Result<(StatusCode, Written)> {
    let Changed { family, is_new } = app.tournaments.pair_groups(call, request, key.get()).await?;
    let number = request.number.or(groups::last_paired(&family.state)).unwrap_or_default();
    let rounds = Written::by(family.cost(), move || {
        let groups = family.children.iter().take(family.state.groups.len());
        Ok(Page {
            items: groups.filter_map(|group| round(group, number).ok()).collect(),
            next: None,
        })
    });
    Ok((status(is_new), rounds.await?))
}

/// Get a round
#[utoipa::path(get, path = "/tournaments/{id}/rounds/{round}", tag = "Rounds",
    params(("id" = TournamentId, Path), ("round" = u32, Path)),
    responses((status = 200, description = "The round", body = RoundView)))]
async fn get_round(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path((id, number)): Path<(TournamentId, usize)>,
) -> Result<Written> {
    show(app.tournaments.view(viewer, id).await?, number).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Swap {
    /// They exchange seats, tables, or a table and the bye.
    #[schema(value_type = Vec<PlayerId>, min_items = 2, max_items = 2)]
    entrants: [PlayerId; 2],
}

/// Swap two entrants before their games start
///
/// Online, their matches are aborted and new ones created.
#[utoipa::path(post, path = "/tournaments/{id}/rounds/{round}/swap", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), ("round" = u32, Path), IdempotencyKey), request_body = Swap,
    responses((status = 200, description = "The round", body = RoundView)))]
async fn swap_entrants(
    app: State,
    call: Call,
    Path((_, number)): Path<(TournamentId, usize)>,
    key: IdempotencyKey,
    JsonBody(Swap { entrants }): JsonBody<Swap>,
) -> Result<Written> {
    let family = app.tournaments.swap(call, number, entrants, key.get()).await?;
    show(family, number).await
}

/// Enter or correct a table's result
///
/// A match that is still running at the table is aborted; one that has finished stays as it is.
/// A table that differs from `expected` or, without that, has another organiser's result, gives
/// `result_conflict`.
#[utoipa::path(put, path = "/tournaments/{id}/rounds/{round}/tables/{table}/result", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), ("round" = u32, Path), ("table" = u32, Path), IdempotencyKey), request_body = NewResult,
    responses((status = 200, description = "The table", body = TableView)))]
async fn set_result(
    app: State,
    call: Call,
    Path((_, round, number)): Path<(TournamentId, usize, usize)>,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewResult>,
) -> Result<Json<TableView>> {
    let family =
        app.tournaments.replace_result(call, (round, number), request.into(), key.get()).await?;
    Ok(Json(table(&family.state, round, number)?))
}

/// Clear a result of the latest round
///
/// The table is open again and, online, gets a new match. `expected` works as when a result is entered.
#[utoipa::path(delete, path = "/tournaments/{id}/rounds/{round}/tables/{table}/result", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), ("round" = u32, Path), ("table" = u32, Path), IdempotencyKey), request_body = Option<Clearing>,
    responses((status = 200, description = "The table", body = TableView)))]
async fn clear_result(
    app: State,
    call: Call,
    Path((_, round, number)): Path<(TournamentId, usize, usize)>,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<Clearing>,
) -> Result<Json<TableView>> {
    let family =
        app.tournaments.replace_result(call, (round, number), request.into(), key.get()).await?;
    Ok(Json(table(&family.state, round, number)?))
}
