//! Pairing rounds and entering results.

use model::tournaments::decide::groups;
use model::tournaments::decide::results::{Clearing, NewResult};
use model::tournaments::decide::rounds::NewRound;
use model::tournaments::reports::rounds::{RoundView, TableView, round, table};
use model::tournaments::{Family, Warning};

use crate::http::routes::prelude::*;
use crate::tournaments::{Call, Changed};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(pair_round))
        .routes(routes!(pair_groups))
        .routes(routes!(get_round))
        .routes(routes!(swap_entrants))
        .routes(routes!(seat_latecomer))
        .routes(routes!(set_result, clear_result))
        .routes(routes!(replay_table))
}

#[derive(Serialize, ToSchema)]
struct PairedRound {
    #[serde(flatten)]
    round: RoundView,
    /// The tournament's, if it has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Warning>,
}

#[derive(Serialize, ToSchema)]
struct PairedGroups {
    items: Vec<RoundView>,
    /// Always null.
    #[schema(required)]
    next: Option<String>,
    /// The event's, if it has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Warning>,
}

#[derive(Serialize, ToSchema)]
struct EnteredResult {
    #[serde(flatten)]
    table: TableView,
    /// Present if the event's final no longer follows from this group.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Warning>,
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
    responses((status = 201, description = "The new round", body = PairedRound),
        (status = 200, description = "The round with that `number`, which was paired before", body = PairedRound)))]
async fn pair_round(
    app: State,
    call: Call,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewRound>,
) -> Result<(StatusCode, Written)> {
    let Changed { family, is_new } = app.tournaments.pair(call, request, key.get()).await?;
    let number = request.number.unwrap_or(family.state.round());
    let paired = Written::by(family.cost(), move || {
        Ok(PairedRound { round: round(&family.state, number)?, warnings: Warning::all(&family) })
    });
    Ok((status(is_new), paired.await?))
}

/// Pair the next round in every group of an event
///
/// Groups that already have the round keep it. If any group cannot be paired, none is.
#[utoipa::path(post, path = "/tournaments/{id}/groups/rounds", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey), request_body = NewRound,
    responses((status = 201, description = "That round of each group", body = PairedGroups),
        (status = 200, description = "The same, where all were paired before", body = PairedGroups)))]
async fn pair_groups(
    app: State,
    call: Call,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewRound>,
) -> Result<(StatusCode, Written)> {
    let Changed { family, is_new } = app.tournaments.pair_groups(call, request, key.get()).await?;
    let number = request.number.or(groups::last_paired(&family.state)).unwrap_or_default();
    let rounds = Written::by(family.cost(), move || {
        let items = family.groups().filter_map(|group| round(group, number).ok()).collect();
        Ok(PairedGroups { items, next: None, warnings: Warning::all(&family) })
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

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Latecomer {
    entrant: PlayerId,
}

/// Seat a latecomer against whoever has the bye
///
/// For an entrant who has no game in the latest round. One who had withdrawn is back.
#[utoipa::path(post, path = "/tournaments/{id}/rounds/{round}/seat", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), ("round" = u32, Path), IdempotencyKey), request_body = Latecomer,
    responses((status = 200, description = "The round", body = RoundView)))]
async fn seat_latecomer(
    app: State,
    call: Call,
    Path((_, number)): Path<(TournamentId, usize)>,
    key: IdempotencyKey,
    JsonBody(Latecomer { entrant }): JsonBody<Latecomer>,
) -> Result<Written> {
    show(app.tournaments.seat(call, number, entrant, key.get()).await?, number).await
}

/// Enter or correct a table's result
///
/// A match that is still running at the table is aborted; one that has finished stays as it is.
/// A table that differs from `expected` or, without that, has another organiser's result, gives
/// `result_conflict`.
#[utoipa::path(put, path = "/tournaments/{id}/rounds/{round}/tables/{table}/result", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), ("round" = u32, Path), ("table" = u32, Path), IdempotencyKey), request_body = NewResult,
    responses((status = 200, description = "The table", body = EnteredResult)))]
async fn set_result(
    app: State,
    call: Call,
    Path((_, round, number)): Path<(TournamentId, usize, usize)>,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewResult>,
) -> Result<Json<EnteredResult>> {
    let family =
        app.tournaments.replace_result(call, (round, number), request.into(), key.get()).await?;
    let warnings = app.tournaments.warnings_of_correction(&family).await?;
    Ok(Json(EnteredResult { table: table(&family.state, round, number)?, warnings }))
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

/// Play an online table again
///
/// Its result is cleared, or its running match called off, and it gets a new match with the same
/// seats. `expected` works as when a result is entered.
#[utoipa::path(post, path = "/tournaments/{id}/rounds/{round}/tables/{table}/replay", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), ("round" = u32, Path), ("table" = u32, Path), IdempotencyKey), request_body = Clearing,
    responses((status = 200, description = "The table", body = TableView)))]
async fn replay_table(
    app: State,
    call: Call,
    Path((_, round, number)): Path<(TournamentId, usize, usize)>,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<Clearing>,
) -> Result<Json<TableView>> {
    let family = app.tournaments.replay(call, (round, number), request, key.get()).await?;
    Ok(Json(table(&family.state, round, number)?))
}
