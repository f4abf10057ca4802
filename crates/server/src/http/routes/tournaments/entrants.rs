//! A tournament's entrants.

use model::players::{Pass, SignInCode};
use model::tournaments::decide::entrants::{EntrantEdits, NewBot, Removal, SignUp};
use model::tournaments::decide::rosters::Seating;
use model::tournaments::reports::Document;
use model::tournaments::reports::entrants::{EntrantRow, last_and_earlier, row};
use model::tournaments::{Family, NewEntrant, Repeats};
use tournament::RequestedBye;

use crate::http::routes::prelude::*;
use crate::http::routes::rosters::{Entered, Part, Roster};
use crate::tournaments::{Call, Changed, NewLinks, Tournaments};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(add_entrants))
        .routes(routes!(upload_roster))
        .routes(routes!(remove_entrants))
        .routes(routes!(join_tournament))
        .routes(routes!(leave_tournament))
        .routes(routes!(get_entrant, edit_entrant, erase_entrant))
        .routes(routes!(withdraw_entrant))
        .routes(routes!(return_entrant))
        .routes(routes!(move_entrant))
        .routes(routes!(request_bye, cancel_bye))
        .routes(routes!(issue_links))
        .routes(routes!(enter_bot))
}

async fn show(
    tournaments: &Tournaments,
    viewer: impl Into<Viewer>,
    family: Family,
    entrant: PlayerId,
) -> Result<Json<EntrantRow>> {
    Ok(Json(row(&tournaments.with_name_of(viewer.into(), family, entrant).await?, entrant)?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct EntryQuery {
    /// What is meant by rows whose name and school are already entered. Without it they are refused.
    #[param(inline)]
    repeats: Option<Repeats>,
    /// Seats one latecomer at once, against whoever has the bye.
    #[param(inline)]
    seat: Option<Seating>,
}

/// Add entrants
///
/// If any row is bad, nobody is added. The body may also be a file, as for `…/roster`.
#[utoipa::path(post, path = "/tournaments/{id}/entrants", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), EntryQuery, IdempotencyKey),
    request_body = Vec<NewEntrant>,
    responses((status = 201, description = "The new entrants, in the order given", body = Entered)))]
async fn add_entrants(
    app: State,
    call: Call,
    key: IdempotencyKey,
    Query(query): Query<EntryQuery>,
    roster: Roster,
) -> Result<(StatusCode, Written)> {
    app.tournaments.require_organiser(call).await?;
    let roster = roster.read(&app.limits, call.player).await?;
    let listed = roster.entrants.clone();
    let Changed { family, is_new } =
        app.tournaments.enter(call, listed, (query.repeats, query.seat), key.get()).await?;
    let named = app.tournaments.with_names(call.player.into(), family).await?;
    let answer = Written::by(named.family.cost(), move || {
        let indices = Vec::from_iter(0..roster.entrants.len());
        Ok(roster.answer([Part { named: &named, indices: &indices, has_entered: is_new }]))
    });
    Ok((StatusCode::CREATED, answer.await?))
}

/// Add entrants from a file
///
/// The body is a CSV, xlsx, xls or ods file. If any row is bad, nobody is added.
// A route of its own, since a generated Python client cannot send a list and a file to the same one.
#[utoipa::path(post, path = "/tournaments/{id}/roster", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), EntryQuery, IdempotencyKey),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 201, description = "The new entrants, in the file's order", body = Entered)))]
async fn upload_roster(
    app: State,
    call: Call,
    key: IdempotencyKey,
    query: Query<EntryQuery>,
    roster: Roster,
) -> Result<(StatusCode, Written)> {
    add_entrants(app, call, key, query, roster).await
}

/// Remove entrants who were entered by mistake
///
/// Only until their round 1 is paired. Those from a roster who never signed in are erased too.
#[utoipa::path(post, path = "/tournaments/{id}/remove-entrants", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path)), request_body = Removal,
    responses((status = 200, description = "The tournament", body = Document)))]
async fn remove_entrants(
    app: State,
    call: Call,
    JsonBody(request): JsonBody<Removal, { sheets::MAX_BYTES }>,
) -> Result<Json<Document>> {
    Ok(Json(Document::of(&app.tournaments.remove(call, request).await?)))
}

/// Sign up for a tournament, or return to it
///
/// To sign up for a private one takes its sign-up key.
#[utoipa::path(post, path = "/tournaments/{id}/join", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path)), request_body = SignUp,
    responses((status = 200, description = "You, as an entrant", body = EntrantRow)))]
async fn join_tournament(
    app: State,
    call: Call,
    StrictViewer(Viewer { key, .. }): StrictViewer,
    JsonBody(request): JsonBody<SignUp>,
) -> Result<Json<EntrantRow>> {
    show(
        &app.tournaments,
        call.player,
        app.tournaments.join(call, request, key).await?,
        call.player,
    )
    .await
}

/// Withdraw from a tournament's coming rounds
#[utoipa::path(post, path = "/tournaments/{id}/leave", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path)),
    responses((status = 200, description = "You, as an entrant", body = EntrantRow)))]
async fn leave_tournament(app: State, call: Call, _: JsonBody<NoKeys>) -> Result<Json<EntrantRow>> {
    show(&app.tournaments, call.player, app.tournaments.leave(call).await?, call.player).await
}

/// Get an entrant
#[utoipa::path(get, path = "/tournaments/{id}/entrants/{entrant}", tag = "Entrants",
    params(("id" = TournamentId, Path), ("entrant" = PlayerId, Path)),
    responses((status = 200, description = "The entrant", body = EntrantRow)))]
async fn get_entrant(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path((id, entrant)): Path<(TournamentId, PlayerId)>,
) -> Result<Json<EntrantRow>> {
    show(&app.tournaments, viewer, app.tournaments.view(viewer, id).await?, entrant).await
}

/// Correct an entrant's name, school or rating, or hide the name
#[utoipa::path(patch, path = "/tournaments/{id}/entrants/{entrant}", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("entrant" = PlayerId, Path)), request_body = EntrantEdits,
    responses((status = 200, description = "The entrant", body = EntrantRow)))]
async fn edit_entrant(
    app: State,
    call: Call,
    Path((_, entrant)): Path<(TournamentId, PlayerId)>,
    JsonBody(edits): JsonBody<EntrantEdits>,
) -> Result<Json<EntrantRow>> {
    show(&app.tournaments, call.player, app.tournaments.edit(call, entrant, edits).await?, entrant)
        .await
}

/// Erase a pupil of the event's roster
///
/// Her name, her school and her ways to sign in go for good. If she has been paired, her row stays.
#[utoipa::path(delete, path = "/tournaments/{id}/entrants/{entrant}", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("entrant" = PlayerId, Path)),
    responses((status = 204, description = "Erased on every node")))]
async fn erase_entrant(
    app: State,
    call: Call,
    Path((_, entrant)): Path<(TournamentId, PlayerId)>,
) -> Result<StatusCode> {
    let erasure = app.erasure.clone();
    app.tasks.finish(async move { erasure.erase_entrant(call, entrant).await }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Withdraw an entrant from the coming rounds
#[utoipa::path(post, path = "/tournaments/{id}/entrants/{entrant}/withdraw", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("entrant" = PlayerId, Path)),
    responses((status = 200, description = "The entrant", body = EntrantRow)))]
async fn withdraw_entrant(
    app: State,
    call: Call,
    Path((_, entrant)): Path<(TournamentId, PlayerId)>,
    _: JsonBody<NoKeys>,
) -> Result<Json<EntrantRow>> {
    show(&app.tournaments, call.player, app.tournaments.withdraw(call, entrant).await?, entrant)
        .await
}

/// Bring a withdrawn entrant back
#[utoipa::path(post, path = "/tournaments/{id}/entrants/{entrant}/return", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("entrant" = PlayerId, Path)),
    responses((status = 200, description = "The entrant", body = EntrantRow)))]
async fn return_entrant(
    app: State,
    call: Call,
    Path((_, entrant)): Path<(TournamentId, PlayerId)>,
    _: JsonBody<NoKeys>,
) -> Result<Json<EntrantRow>> {
    show(&app.tournaments, call.player, app.tournaments.reinstate(call, entrant).await?, entrant)
        .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GroupChange {
    group: TournamentId,
}

/// Move an entrant to another group
///
/// Their own group must not be paired yet, and the other must still take entries.
#[utoipa::path(post, path = "/tournaments/{id}/entrants/{entrant}/move", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("entrant" = PlayerId, Path)), request_body = GroupChange,
    responses((status = 200, description = "The entrant", body = EntrantRow)))]
async fn move_entrant(
    app: State,
    call: Call,
    Path((_, entrant)): Path<(TournamentId, PlayerId)>,
    JsonBody(GroupChange { group }): JsonBody<GroupChange>,
) -> Result<Json<EntrantRow>> {
    let family = app.tournaments.move_entrant(call, entrant, group).await?;
    show(&app.tournaments, call.player, family, entrant).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ByeRequest {
    kind: RequestedBye,
}

/// Give an entrant a bye in a coming round of a Swiss
#[utoipa::path(put, path = "/tournaments/{id}/entrants/{entrant}/byes/{round}", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("entrant" = PlayerId, Path), ("round" = u32, Path)), request_body = ByeRequest,
    responses((status = 200, description = "The entrant", body = EntrantRow)))]
async fn request_bye(
    app: State,
    call: Call,
    Path((_, entrant, round)): Path<(TournamentId, PlayerId, usize)>,
    JsonBody(ByeRequest { kind }): JsonBody<ByeRequest>,
) -> Result<Json<EntrantRow>> {
    let family = app.tournaments.request_bye(call, entrant, round, Some(kind)).await?;
    show(&app.tournaments, call.player, family, entrant).await
}

/// Take back a requested bye
#[utoipa::path(delete, path = "/tournaments/{id}/entrants/{entrant}/byes/{round}", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), ("entrant" = PlayerId, Path), ("round" = u32, Path)),
    responses((status = 200, description = "The entrant", body = EntrantRow)))]
async fn cancel_bye(
    app: State,
    call: Call,
    Path((_, entrant, round)): Path<(TournamentId, PlayerId, usize)>,
) -> Result<Json<EntrantRow>> {
    let family = app.tournaments.request_bye(call, entrant, round, None).await?;
    show(&app.tournaments, call.player, family, entrant).await
}

#[derive(Serialize, ToSchema)]
struct SignInLink {
    entrant: PlayerId,
    name: String,
    /// A path on this server, with a secret in its fragment. It works once.
    link: String,
    /// For a slip. It works on any device, until it is replaced.
    code: SignInCode,
}

/// Issue entrants' personal links
///
/// Each is shown once. `{}` issues them to the entrants who have none, and replaces nobody's.
#[utoipa::path(post, path = "/tournaments/{id}/links", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path)), request_body = NewLinks,
    responses((status = 201, description = "The links, in the order asked or of entry", body = Page<SignInLink>)))]
async fn issue_links(
    app: State,
    call: Call,
    JsonBody(request): JsonBody<NewLinks>,
) -> Result<(StatusCode, Written)> {
    app.limits.charge(Quota::ImportsAndExports, call.player)?;
    let (passes, names) = app.tournaments.issue_passes(call, request).await?;
    let link = move |pass: Pass| SignInLink {
        entrant: pass.player,
        name: names.player(pass.player).name.to_string(),
        link: pass.link(),
        code: pass.code,
    };
    let links = move || Ok(Page { items: passes.into_iter().map(link).collect(), next: None });
    Ok((StatusCode::CREATED, Written::by(Cost::Medium, links).await?))
}

/// Enter a built-in opponent
///
/// A tournament can have sixteen of each level.
#[utoipa::path(post, path = "/tournaments/{id}/bots", tag = "Entrants", security(("token" = [])),
    params(("id" = TournamentId, Path), IdempotencyKey), request_body = NewBot,
    responses((status = 201, description = "The bot, as an entrant", body = EntrantRow)))]
async fn enter_bot(
    app: State,
    call: Call,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewBot>,
) -> Result<(StatusCode, Written)> {
    let family = app.tournaments.enter_bot(call, request, key.get()).await?;
    let named = app.tournaments.with_names(call.player.into(), family).await?;
    let entered = Written::by(named.family.cost(), move || Ok(last_and_earlier(&named).0.pop()));
    Ok((StatusCode::CREATED, entered.await?))
}
