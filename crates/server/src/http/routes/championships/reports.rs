//! Reports over all of a championship's tournaments, as JSON, CSV or xlsx.

use axum::response::Response;
use model::championships::reports::{self, ChampionshipEntrant, ChampionshipStanding, Room};
use model::tournaments::reports::certificates::{self, Certificate};
use model::tournaments::reports::words::Word;
use model::tournaments::reports::{Named, Selection, schools};
use sheets::Sheet;
use tournament::SchoolStanding;

use crate::championships::Championships;
use crate::compute;
use crate::http::routes::prelude::*;
use crate::http::routes::report_files::{Format, ReportQuery, WorkbookQuery, names};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_championship_rooms))
        .routes(routes!(get_championship_standings))
        .routes(routes!(get_championship_schools))
        .routes(routes!(get_championship_entrants))
        .routes(routes!(get_championship_certificates))
        .routes(routes!(get_championship_workbook))
}

#[derive(Serialize, ToSchema)]
struct ChampionshipReport<T> {
    items: Vec<T>,
}

type Asked<Q = ReportQuery> = (Caller, Path<ChampionshipId>, Query<Q>);

async fn tournaments(
    championships: &Championships,
    player: PlayerId,
    id: ChampionshipId,
) -> Result<Vec<Named>> {
    Ok(championships.tournaments_of(player, &championships.get(player, id).await?).await?)
}

async fn report<T: Serialize + 'static>(
    app: State,
    (Caller { player, .. }, Path(id), Query(query)): Asked,
    name: Word,
    rows: fn(&[&Named], &Selection) -> Vec<T>,
    sheets: fn(&[&Named], &Selection) -> Vec<Sheet>,
) -> Result<Response> {
    let (wanted, file) = (query.selection(name)?, query.clone());
    let tournaments = tournaments(&app.championships, player, id).await?;
    if query.format() != Format::Json {
        app.limits.charge(Quota::ImportsAndExports, player)?;
    }
    let made = compute::run(Cost::Medium, move || {
        let all = Vec::from_iter(&tournaments);
        match file.format() {
            Format::Json => {
                Ok(to_text(&ChampionshipReport { items: rows(&all, &wanted) }).into_bytes())
            }
            Format::Csv | Format::Xlsx => file.write(&sheets(&all, &wanted)),
            Format::Trf => Err(Refusal::TrfOfChampionship.into()),
        }
    });
    Ok(query.respond(name, made.await?.into()))
}

/// A route that gives a report's rows as JSON, or its sheet as a file.
macro_rules! report {
    ($(#[doc = $doc:literal])+ $handler:ident, $path:literal, $name:ident, $row:ident, $rows:path, $sheet:path) => {
        $(#[doc = $doc])+
        #[utoipa::path(get, path = $path, tag = "Championships", security(("token" = [])),
            params(("id" = ChampionshipId, Path), ReportQuery), responses(
            (status = 200, description = "The whole report", content(
                (ChampionshipReport<$row> = "application/json"), (String = "text/csv"),
                ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))))]
        async fn $handler(app: State, asked: Asked) -> Result<Response> {
            report(app, asked, names::$name, $rows, |all, wanted| vec![$sheet(all, wanted)]).await
        }
    };
}

report! {
    /// Get the standings of all its tournaments
    get_championship_standings, "/championships/{id}/standings", STANDINGS, ChampionshipStanding,
    reports::standings, reports::standings_sheet
}

report! {
    /// Get the ranking of schools over all its tournaments
    get_championship_schools, "/championships/{id}/schools", SCHOOLS, SchoolStanding,
    schools::rows, schools::sheet
}

report! {
    /// Get the entrants of all its tournaments, with their groups
    get_championship_entrants, "/championships/{id}/entrants", ENTRANTS, ChampionshipEntrant,
    reports::entrants, reports::entrants_sheet
}

report! {
    /// Get who has earned a certificate in any of its tournaments
    get_championship_certificates, "/championships/{id}/certificates", CERTIFICATES, Certificate,
    certificates::rows, certificates::sheet
}

/// Get a championship's standings, schools and entrants in one xlsx file
#[utoipa::path(get, path = "/championships/{id}/workbook", tag = "Championships", security(("token" = [])),
    params(("id" = ChampionshipId, Path), WorkbookQuery), responses((status = 200, description = "One sheet for each report",
        content(("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))))]
async fn get_championship_workbook(
    app: State,
    (caller, id, Query(query)): Asked<WorkbookQuery>,
) -> Result<Response> {
    let asked = (caller, id, Query(query.into()));
    report(app, asked, names::CHAMPIONSHIP, |_, _| Vec::<()>::new(), reports::all_sheets).await
}

/// Get what is open in every room
#[utoipa::path(get, path = "/championships/{id}/rooms", tag = "Championships", security(("token" = [])),
    params(("id" = ChampionshipId, Path)),
    responses((status = 200, description = "Each group, final and unsplit tournament", body = ChampionshipReport<Room>)))]
async fn get_championship_rooms(
    app: State,
    caller: Caller,
    Path(id): Path<ChampionshipId>,
) -> Result<Written> {
    let tournaments = tournaments(&app.championships, caller.player, id).await?;
    Written::by(Cost::Medium, move || {
        Ok(ChampionshipReport { items: reports::rooms(&tournaments) })
    })
    .await
}
