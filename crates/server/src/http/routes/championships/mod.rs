//! Championships, and their rosters.

mod reports;

use model::championships::roster::Row;
use model::championships::{Adjustments, Championship, Document, NewChampionship, over_limit};
use model::matches::Receipt;

use super::rosters::{Entered, Part, Roster, RosterQuery};
use crate::championships::{Championships, Enrolment};
use crate::compute;
use crate::http::routes::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_championship))
        .routes(routes!(list_my_championships))
        .routes(routes!(get_championship, adjust_championship, delete_championship))
        .routes(routes!(add_championship_entrants))
        .routes(routes!(upload_championship_roster))
        .merge(reports::routes())
}

async fn show(
    championships: &Championships,
    player: PlayerId,
    championship: Championship,
) -> Result<Written> {
    let tournaments = championships.tournaments_of(player, &championship).await?;
    Written::by(Cost::Medium, move || Ok(Document::of(championship, &tournaments))).await
}

/// Create a championship
///
/// The caller is its organiser. Its tournaments come with its roster.
#[utoipa::path(post, path = "/championships", tag = "Championships", security(("token" = [])), params(IdempotencyKey),
    request_body = NewChampionship, responses((status = 201, description = "The championship", body = Document)))]
async fn create_championship(
    app: State,
    Caller { player, .. }: Caller,
    key: IdempotencyKey,
    JsonBody(request): JsonBody<NewChampionship>,
) -> Result<(StatusCode, Written)> {
    app.limits.charge(Quota::ImportsAndExports, player)?;
    let id = app.championships.create(player, request, key.get()).await?.id;
    // A retry may come after it was handed over.
    let championship = app.championships.get(player, id).await?;
    Ok((StatusCode::CREATED, show(&app.championships, player, championship).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Search {
    /// The `next` of the page before.
    #[param(value_type = Option<uuid::Uuid>)]
    after: Option<ChampionshipId>,
    #[param(minimum = 1, maximum = 1000, default = 20)]
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct ChampionshipInBrief {
    id: ChampionshipId,
    name: String,
    created_at: Time,
}

/// List the championships that you run
#[utoipa::path(get, path = "/players/me/championships", tag = "Championships", security(("token" = [])), params(Search),
    responses((status = 200, description = "Newest first", body = Page<ChampionshipInBrief>)))]
async fn list_my_championships(
    app: State,
    caller: Caller,
    Query(search): Query<Search>,
) -> Result<Json<Page<ChampionshipInBrief>>> {
    let limit = page_size(search.limit, 20)?;
    let found = app.championships.run_by(caller.player, search.after, limit + 1).await?;
    let brief =
        |Championship { id, name, created_at, .. }| ChampionshipInBrief { id, name, created_at };
    Ok(Json(Page::cut(found.into_iter().map(brief).collect(), limit, |it| it.id)))
}

/// Get a championship, with its tournaments
#[utoipa::path(get, path = "/championships/{id}", tag = "Championships", security(("token" = [])),
    params(("id" = ChampionshipId, Path)), responses((status = 200, description = "The championship", body = Document)))]
async fn get_championship(
    app: State,
    Caller { player, .. }: Caller,
    Path(id): Path<ChampionshipId>,
) -> Result<Written> {
    show(&app.championships, player, app.championships.get(player, id).await?).await
}

/// Change a championship's name, organisers or limit for each school
#[utoipa::path(patch, path = "/championships/{id}", tag = "Championships", security(("token" = [])),
    params(("id" = ChampionshipId, Path)), request_body = Adjustments,
    responses((status = 200, description = "The championship", body = Document)))]
async fn adjust_championship(
    app: State,
    Caller { player, .. }: Caller,
    Path(id): Path<ChampionshipId>,
    JsonBody(request): JsonBody<Adjustments>,
) -> Result<Written> {
    let championships = app.championships.clone();
    let adjusted = app.tasks.finish(async move { championships.adjust(player, id, request).await });
    show(&app.championships, player, adjusted.await?).await
}

/// Delete a championship
///
/// Each of its tournaments is deleted as an event is, and its pupils are erased. Only the organiser may.
#[utoipa::path(delete, path = "/championships/{id}", tag = "Championships", security(("token" = [])),
    params(("id" = ChampionshipId, Path)), responses((status = 204, description = "Deleted for good")))]
async fn delete_championship(
    app: State,
    Caller { player, .. }: Caller,
    Path(id): Path<ChampionshipId>,
) -> Result<StatusCode> {
    let championships = app.championships.clone();
    app.tasks.finish(async move { championships.delete(Some(player), id).await }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Add a championship's entrants
///
/// Each game and category gets a tournament. If any row is bad, nobody is added. The body may also be
/// a file, as for `…/roster`.
#[utoipa::path(post, path = "/championships/{id}/entrants", tag = "Championships", security(("token" = [])),
    params(("id" = ChampionshipId, Path), RosterQuery, IdempotencyKey),
    request_body = Vec<Row>,
    responses((status = 201, description = "The new entrants, by tournament", body = Entered)))]
async fn add_championship_entrants(
    app: State,
    Caller { player, .. }: Caller,
    Path(id): Path<ChampionshipId>,
    IdempotencyKey(key): IdempotencyKey,
    Query(query): Query<RosterQuery>,
    roster: Roster,
) -> Result<(StatusCode, Written)> {
    app.championships.get(player, id).await?;
    let (listing, (roster, rows)) = roster.read_sections(&app.limits, player).await?;
    let receipt = compute::run(Cost::Medium, move || {
        key.map(|key| Receipt::new(player, &format!("{id}/entrants"), &key, &rows)).transpose()
    });
    let roster = Arc::new(roster);
    let Enrolment { championship, mut tournaments, changed } =
        app.championships.enter(player, id, roster.clone(), query.repeats, receipt.await?).await?;
    let answer = Written::by(Cost::Medium, move || {
        tournaments.sort_by_cached_key(|named| {
            roster.rows_for(&named.family.state.setup).first().copied()
        });
        let mut answer = listing.answer(tournaments.iter().map(|named| Part {
            named,
            indices: roster.rows_for(&named.family.state.setup),
            has_entered: changed.contains(&named.family.state.id),
        }));
        answer
            .warnings
            .extend(over_limit(&championship, &tournaments).iter().map(ToString::to_string));
        Ok(answer)
    });
    Ok((StatusCode::CREATED, answer.await?))
}

/// Add a championship's entrants from a file
///
/// The body is a CSV, xlsx, xls or ods file with a column for the game and perhaps one for the
/// category. If any row is bad, nobody is added.
// A route of its own, since a generated Python client cannot send a list and a file to the same one.
#[utoipa::path(post, path = "/championships/{id}/roster", tag = "Championships", security(("token" = [])),
    params(("id" = ChampionshipId, Path), RosterQuery, IdempotencyKey),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 201, description = "The new entrants, by tournament", body = Entered)))]
async fn upload_championship_roster(
    app: State,
    caller: Caller,
    id: Path<ChampionshipId>,
    key: IdempotencyKey,
    query: Query<RosterQuery>,
    roster: Roster,
) -> Result<(StatusCode, Written)> {
    add_championship_entrants(app, caller, id, key, query, roster).await
}
