//! The players whom an event's organisers keep out.

use model::matches::PlayerView;

use crate::http::routes::prelude::*;
use crate::tournaments::Call;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_bars)).routes(routes!(bar_player, unbar_player))
}

/// List the players who are barred from an event
#[utoipa::path(get, path = "/tournaments/{id}/bars", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), Paging),
    responses((status = 200, description = "The players", body = Page<PlayerView>)))]
async fn list_bars(
    app: State,
    call: Call,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Raw>>> {
    Ok(Json(paging.page(app.tournaments.bars(call).await?)?))
}

/// Bar a player from an event
///
/// They are withdrawn, cannot sign up again, and no longer count as its entrant for what they may see.
#[utoipa::path(put, path = "/tournaments/{id}/bars/{player}", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("player" = PlayerId, Path)),
    responses((status = 204, description = "Barred")))]
async fn bar_player(
    app: State,
    call: Call,
    Path((_, player)): Path<(TournamentId, PlayerId)>,
    _: JsonBody<NoKeys>,
) -> Result<StatusCode> {
    app.tournaments.bar(call, player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Lift a bar
///
/// A player who was withdrawn stays so until an organiser brings them back.
#[utoipa::path(delete, path = "/tournaments/{id}/bars/{player}", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("player" = PlayerId, Path)),
    responses((status = 204, description = "Not barred")))]
async fn unbar_player(
    app: State,
    call: Call,
    Path((_, player)): Path<(TournamentId, PlayerId)>,
) -> Result<StatusCode> {
    app.tournaments.unbar(call, player).await?;
    Ok(StatusCode::NO_CONTENT)
}
