//! Taking back a pairing, a split, a final or a finish.

use model::tournaments::Family;
use model::tournaments::reports::Document;

use crate::http::routes::prelude::*;
use crate::tournaments::Call;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(unpair_round))
        .routes(routes!(unpair_groups))
        .routes(routes!(join_groups))
        .routes(routes!(withdraw_final))
        .routes(routes!(reopen_tournament))
}

async fn show(family: Family) -> Result<Written> {
    Written::by(Cost::Short, move || Ok(Document::of(&family))).await
}

/// Unpair the latest round
///
/// Refused once one of its games has a played result or, online, a move. Its forfeits go with it,
/// and its matches are aborted.
#[utoipa::path(delete, path = "/tournaments/{id}/rounds/{round}", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), ("round" = u32, Path), IdempotencyKey),
    responses((status = 200, description = "The tournament", body = Document)))]
async fn unpair_round(
    app: State,
    call: Call,
    Path((_, round)): Path<(TournamentId, usize)>,
    key: IdempotencyKey,
) -> Result<Written> {
    show(app.tournaments.unpair(call, round, key.get()).await?).await
}

/// Unpair a round in every group of an event
///
/// If any group that has the round cannot give it up, none does.
#[utoipa::path(delete, path = "/tournaments/{id}/groups/rounds/{round}", tag = "Rounds", security(("token" = [])),
    params(("id" = TournamentId, Path), ("round" = u32, Path), IdempotencyKey),
    responses((status = 200, description = "The tournament", body = Document)))]
async fn unpair_groups(
    app: State,
    call: Call,
    Path((_, round)): Path<(TournamentId, usize)>,
    key: IdempotencyKey,
) -> Result<Written> {
    show(app.tournaments.unpair_groups(call, round, key.get()).await?).await
}

/// Take the split into groups back
///
/// Only while no group is paired. The groups are deleted.
#[utoipa::path(delete, path = "/tournaments/{id}/groups", tag = "Tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey),
    responses((status = 200, description = "The tournament", body = Document)))]
async fn join_groups(app: State, call: Call, key: IdempotencyKey) -> Result<Written> {
    show(app.tournaments.join_groups(call, key.get()).await?).await
}

/// Take the final back
///
/// Only while it is not paired. It is deleted, and the groups are open again.
#[utoipa::path(delete, path = "/tournaments/{id}/final", tag = "Tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey),
    responses((status = 200, description = "The tournament", body = Document)))]
async fn withdraw_final(app: State, call: Call, key: IdempotencyKey) -> Result<Written> {
    show(app.tournaments.withdraw_final(call, key.get()).await?).await
}

/// Reopen a finished tournament
///
/// An event's final reopens with it or, if it has none, its groups.
#[utoipa::path(delete, path = "/tournaments/{id}/finish", tag = "Tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey),
    responses((status = 200, description = "The tournament", body = Document)))]
async fn reopen_tournament(app: State, call: Call, key: IdempotencyKey) -> Result<Written> {
    show(app.tournaments.reopen(call, key.get()).await?).await
}
