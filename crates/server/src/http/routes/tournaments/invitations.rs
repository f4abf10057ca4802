//! Invitations to tournaments.

use model::tournaments::decide::invitations::NewInvitations;
use model::tournaments::invitations::{Invitation, Invitee};

use crate::http::routes::prelude::*;
use crate::tournaments::Call;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(invite_players, list_invitees))
        .routes(routes!(uninvite_player))
        .routes(routes!(decline_invitation))
        .routes(routes!(list_my_invitations))
}

/// Invite players to an event
///
/// Each accepts with `join`, even if the event is private or closed to signing up. If one cannot
/// be invited, none is. Those who have entered or are already invited are passed over.
#[utoipa::path(post, path = "/tournaments/{id}/invitations", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path)), request_body = NewInvitations,
    responses((status = 200, description = "Everyone who has been invited", body = Page<Invitee>)))]
async fn invite_players(
    app: State,
    call: Call,
    JsonBody(request): JsonBody<NewInvitations>,
) -> Result<Json<Page<Invitee>>> {
    Ok(Json(Page { items: app.tournaments.invite(call, request).await?, next: None }))
}

/// List the players who have been invited to an event
#[utoipa::path(get, path = "/tournaments/{id}/invitations", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), Paging),
    responses((status = 200, description = "The players, with their answers", body = Page<Invitee>)))]
async fn list_invitees(
    app: State,
    call: Call,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Raw>>> {
    Ok(Json(paging.page(app.tournaments.invitees(call).await?)?))
}

/// Take an invitation back
///
/// A player who has accepted stays entered.
#[utoipa::path(delete, path = "/tournaments/{id}/invitations/{player}", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("player" = PlayerId, Path)),
    responses((status = 204, description = "No invitation is waiting")))]
async fn uninvite_player(
    app: State,
    call: Call,
    Path((_, player)): Path<(TournamentId, PlayerId)>,
    _: JsonBody<NoKeys>,
) -> Result<StatusCode> {
    app.tournaments.uninvite(call, player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Decline your invitation to an event
#[utoipa::path(post, path = "/tournaments/{id}/decline", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path)), responses((status = 204, description = "Declined")))]
async fn decline_invitation(app: State, call: Call, _: JsonBody<NoKeys>) -> Result<StatusCode> {
    app.tournaments.decline(call).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List your invitations to tournaments
#[utoipa::path(get, path = "/players/me/invitations", tag = "Entrants", security(("token" = [])), params(Paging),
    responses((status = 200, description = "Those that wait for your answer, to the newest 100 events", body = Page<Invitation>)))]
async fn list_my_invitations(
    app: State,
    caller: Caller,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Raw>>> {
    Ok(Json(paging.page(app.tournaments.invitations_of(caller.player).await?)?))
}
