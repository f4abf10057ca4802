//! Tournaments as a whole, and their groups and finals.

mod bars;
mod entrants;
mod invitations;
mod reports;
mod rounds;
mod undo;

use model::tournaments::decide::promotion::NewFinal;
use model::tournaments::decide::regrouping::NewGroups;
use model::tournaments::reports::Document;
use model::tournaments::{Adjustments, Entry, NewTournament, Status};
use store::tournaments::{Among, Filter};

use crate::http::routes::prelude::*;
use crate::tournaments::{Call, Tournaments};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_tournament, list_tournaments))
        .routes(routes!(list_my_tournaments))
        .routes(routes!(get_tournament, adjust_tournament, delete_tournament))
        .routes(routes!(finish_tournament))
        .routes(routes!(list_tournament_changes))
        .routes(routes!(split_into_groups, list_groups))
        .routes(routes!(create_final))
        .merge(entrants::routes())
        .merge(invitations::routes())
        .merge(bars::routes())
        .merge(rounds::routes())
        .merge(undo::routes())
        .merge(reports::routes())
}

/// Create a tournament
///
/// The caller is its organiser.
#[utoipa::path(post, path = "/tournaments", tag = "Tournaments", security(("token" = [])), params(IdempotencyKey),
    request_body = NewTournament, responses((status = 201, description = "The tournament", body = Document)))]
async fn create_tournament(
    app: State,
    caller: Caller,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewTournament>,
) -> Created<Document> {
    app.limits.charge(Quota::ImportsAndExports, caller.player)?;
    let family = app.tournaments.create(caller.player, request, key.get()).await?;
    Ok((StatusCode::CREATED, Json(Document::of(&family))))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Search {
    #[param(inline)]
    status: Option<Status>,
    /// The `next` of the page before.
    #[param(value_type = Option<uuid::Uuid>)]
    after: Option<TournamentId>,
    #[param(minimum = 1, maximum = 1000, default = 20)]
    limit: Option<u64>,
}

impl Search {
    async fn page(self, tournaments: &Tournaments, among: Among) -> Result<Json<Page<Raw>>> {
        let limit = page_size(self.limit, 20)?;
        let filter = Filter { status: self.status, among, before: self.after };
        let (items, next) = tournaments.page(filter, limit, page_bytes(limit)).await?;
        Ok(Json(Page { items, next: next.map(|id| id.to_string()) }))
    }
}

/// List the public tournaments
#[utoipa::path(get, path = "/tournaments", tag = "Tournaments", params(Search),
    responses((status = 200, description = "Whole events, newest first", body = Page<Document>)))]
async fn list_tournaments(app: State, Query(search): Query<Search>) -> Result<Json<Page<Raw>>> {
    search.page(&app.tournaments, Among::Public).await
}

/// List the tournaments that you run or play in
#[utoipa::path(get, path = "/players/me/tournaments", tag = "Tournaments", security(("token" = [])), params(Search),
    responses((status = 200, description = "Whole events, newest first", body = Page<Document>)))]
async fn list_my_tournaments(
    app: State,
    caller: Caller,
    Query(search): Query<Search>,
) -> Result<Json<Page<Raw>>> {
    search.page(&app.tournaments, Among::Own(caller.player)).await
}

/// Get a tournament
#[utoipa::path(get, path = "/tournaments/{id}", tag = "Tournaments", params(("id" = TournamentId, Path)),
    responses((status = 200, description = "The tournament", body = Document)))]
async fn get_tournament(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<TournamentId>,
) -> Result<Written> {
    let family = app.tournaments.preview(viewer, id).await?;
    Written::by(Cost::Short, move || Ok(Document::of(&family))).await
}

/// Change a tournament's name, organisers, visibility, pace or rounds
#[utoipa::path(patch, path = "/tournaments/{id}", tag = "Tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path)), request_body = Adjustments,
    responses((status = 200, description = "The tournament", body = Document)))]
async fn adjust_tournament(
    app: State,
    call: Call,
    JsonBody(request): JsonBody<Adjustments>,
) -> Result<Json<Document>> {
    Ok(Json(Document::of(&app.tournaments.adjust(call, request).await?)))
}

/// Delete an event
///
/// Its groups, its final and its audit trail go, running games are called off, and the pupils that only
/// it had are erased. Only the organiser may or, in a championship, whoever's roster made it, while it is empty.
#[utoipa::path(delete, path = "/tournaments/{id}", tag = "Tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path)), responses((status = 204, description = "Deleted for good")))]
async fn delete_tournament(app: State, Call { id, player }: Call) -> Result<StatusCode> {
    let erasure = app.erasure.clone();
    app.tasks.finish(async move { erasure.delete_event(id, Some(player)).await }).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Finishing {
    /// Goes ahead though rounds are left.
    #[serde(default)]
    early: bool,
}

/// Finish a tournament
///
/// No game may be open. Results can still be corrected afterwards.
#[utoipa::path(post, path = "/tournaments/{id}/finish", tag = "Tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path)), request_body = Finishing,
    responses((status = 200, description = "The tournament", body = Document)))]
async fn finish_tournament(
    app: State,
    call: Call,
    JsonBody(request): JsonBody<Finishing>,
) -> Result<Json<Document>> {
    Ok(Json(Document::of(&app.tournaments.finish(call, request.early).await?)))
}

/// List a tournament's changes
///
/// The audit trail: who changed what, and when. Each group and the final has its own.
#[utoipa::path(get, path = "/tournaments/{id}/changes", tag = "Tournaments",
    params(("id" = TournamentId, Path), Paging),
    responses((status = 200, description = "Oldest first", body = Page<Entry>)))]
async fn list_tournament_changes(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<TournamentId>,
    Query(paging): Query<Paging>,
) -> Result<Written> {
    let family = app.tournaments.view(viewer, id).await?;
    Written::by(family.cost(), move || paging.page(family.state.changes_for(viewer.player))).await
}

/// Split an event into groups
///
/// Each group is a tournament of its own, on the event's terms. Until a group is paired, the event can be split again.
#[utoipa::path(post, path = "/tournaments/{id}/groups", tag = "Tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey), request_body = NewGroups,
    responses((status = 201, description = "All the groups", body = Page<Document>)))]
async fn split_into_groups(
    app: State,
    call: Call,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewGroups>,
) -> Result<(StatusCode, Written)> {
    let family = app.tournaments.split(call, request, key.get()).await?;
    let groups = Written::by(family.cost(), move || {
        Ok(Page { items: Document::of_children(&family), next: None })
    });
    Ok((StatusCode::CREATED, groups.await?))
}

/// List an event's groups
#[utoipa::path(get, path = "/tournaments/{id}/groups", tag = "Tournaments",
    params(("id" = TournamentId, Path), Paging),
    responses((status = 200, description = "The groups, in order", body = Page<Document>)))]
async fn list_groups(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<TournamentId>,
    Query(paging): Query<Paging>,
) -> Result<Written> {
    let family = app.tournaments.view(viewer, id).await?;
    let groups = family.state.groups.len();
    Written::by(family.cost(), move || {
        paging.page(Document::of_children(&family).into_iter().take(groups))
    })
    .await
}

/// Promote the best of each group to a final
///
/// It finishes the groups.
#[utoipa::path(post, path = "/tournaments/{id}/final", tag = "Tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey), request_body = NewFinal,
    responses((status = 201, description = "The final", body = Document)))]
async fn create_final(
    app: State,
    call: Call,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewFinal>,
) -> Created<Option<Document>> {
    let family = app.tournaments.promote(call, request, key.get()).await?;
    Ok((StatusCode::CREATED, Json(Document::of_children(&family).pop())))
}
