//! A tournament's reports, each whole, as JSON, CSV or xlsx. All carry an ETag.

use axum::Extension;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use model::tournaments::reports::certificates::Certificate;
use model::tournaments::reports::crosstable::CrosstableRow;
use model::tournaments::reports::entrants::EntrantRow;
use model::tournaments::reports::games::GameRow;
use model::tournaments::reports::rounds::RoundView;
use model::tournaments::reports::standings::StandingRow;
use model::tournaments::reports::words::Word;
use model::tournaments::reports::{
    Named, Selection, certificates, crosstable, entrants, games, rounds, schools, standings, trf,
};
use sheets::Sheet;
use tournament::SchoolStanding;

use crate::http::caching::Tag;
use crate::http::routes::prelude::*;
use crate::http::routes::report_files::{Format, ReportQuery, WorkbookQuery, names};
use crate::http::sharing::SharedByAll;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_standings))
        .routes(routes!(get_crosstable))
        .routes(routes!(get_school_ranking))
        .routes(routes!(get_pairings))
        .routes(routes!(get_tournament_games))
        .routes(routes!(get_entrants))
        .routes(routes!(get_certificates))
        .routes(routes!(get_workbook))
}

#[derive(Serialize, ToSchema)]
struct Report<T> {
    /// The tournament's revision.
    revision: u32,
    items: Vec<T>,
}

type Asked<Q = ReportQuery> = (LenientViewer, Address, Path<TournamentId>, Query<Q>, HeaderMap);

async fn report<T: Serialize + 'static>(
    app: State,
    (LenientViewer(viewer), Address(address), Path(id), Query(query), headers): Asked,
    name: Word,
    rows: fn(&Named, &Selection) -> Vec<T>,
    sheets: fn(&Named, &Selection) -> Vec<Sheet>,
) -> Result<Response> {
    let wanted = query.selection(name)?;
    let reading = app.reports.read(viewer, id).await?;
    let tag = Tag::new(&reading.tag);
    let is_held = tag.is_held(&headers);
    let head = (tag.into_headers(), Extension(SharedByAll));
    if is_held {
        return Ok((StatusCode::NOT_MODIFIED, head, ()).into_response());
    }

    let (format, file) = (query.format(), query.clone());
    if format != Format::Json {
        app.limits.charge(Quota::ImportsAndExports, address)?;
    }
    let cost = if format == Format::Json { Cost::Short } else { Cost::Medium };
    let made = reading.report(format!("{} {query:?}", name.0), cost, move |named| match format {
        Format::Json => {
            let report = Report { revision: named.family.revision(), items: rows(named, &wanted) };
            Ok(to_text(&report).into_bytes())
        }
        Format::Csv | Format::Xlsx => file.write(&sheets(named, &wanted)),
        Format::Trf => trf(named).map(String::into_bytes),
    });
    Ok((head, query.respond(name, made.await?)).into_response())
}

/// A route that gives a report's rows as JSON, or its sheet as a file.
macro_rules! report {
    ($(#[doc = $doc:literal])+ $handler:ident, $path:literal, $name:ident, $row:ident,
     |$named:ident| $report:ident($of:expr)) => {
        $(#[doc = $doc])+
        #[utoipa::path(get, path = $path, tag = "Reports", params(("id" = TournamentId, Path), ReportQuery), responses(
            (status = 200, description = "The whole report", headers(("ETag" = String)), content(
                (Report<$row> = "application/json"), (String = "text/csv"), (String = "text/plain"),
                ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"))),
            (status = 304, description = "Nothing has changed since the tag in `If-None-Match`")))]
        async fn $handler(app: State, asked: Asked) -> Result<Response> {
            report(app, asked, names::$name, |$named, wanted| $report::rows($of, wanted),
                |$named, wanted| vec![$report::sheet($of, wanted)]).await
        }
    };
}

report! {
    /// Get the standings
    get_standings, "/tournaments/{id}/standings", STANDINGS, StandingRow, |it| standings(it)
}

report! {
    /// Get the crosstable
    get_crosstable, "/tournaments/{id}/crosstable", CROSSTABLE, CrosstableRow, |it| crosstable(it)
}

report! {
    /// Get the ranking by school
    get_school_ranking, "/tournaments/{id}/schools", SCHOOLS, SchoolStanding, |it| schools(&[it])
}

report! {
    /// Get the pairings
    get_pairings, "/tournaments/{id}/rounds", PAIRINGS, RoundView, |it| rounds(it)
}

report! {
    /// Get every game that has a result
    get_tournament_games, "/tournaments/{id}/games", GAMES, GameRow, |it| games(it)
}

report! {
    /// Get the entrants
    get_entrants, "/tournaments/{id}/entrants", ENTRANTS, EntrantRow, |it| entrants(it)
}

report! {
    /// Get who has earned a certificate, and of which place
    get_certificates, "/tournaments/{id}/certificates", CERTIFICATES, Certificate,
    |it| certificates(&[it])
}

/// Get every report in one xlsx file
#[utoipa::path(get, path = "/tournaments/{id}/workbook", tag = "Reports", params(("id" = TournamentId, Path), WorkbookQuery), responses(
    (status = 200, description = "One sheet for each report", headers(("ETag" = String)),
        content(("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"))),
    (status = 304, description = "Nothing has changed since the tag in `If-None-Match`")))]
async fn get_workbook(
    app: State,
    (viewer, address, id, Query(query), headers): Asked<WorkbookQuery>,
) -> Result<Response> {
    let asked = (viewer, address, id, Query(query.into()), headers);
    report(app, asked, names::TOURNAMENT, |_, _| Vec::<()>::new(), Named::all_sheets).await
}
