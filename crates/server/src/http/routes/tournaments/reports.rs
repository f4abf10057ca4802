//! A tournament's reports, each whole, as JSON, CSV or xlsx. All carry an ETag.

use std::num::NonZero;

use axum::Extension;
use axum::http::HeaderMap;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use model::tournaments::reports::crosstable::CrosstableRow;
use model::tournaments::reports::entrants::EntrantRow;
use model::tournaments::reports::games::GameRow;
use model::tournaments::reports::rounds::RoundView;
use model::tournaments::reports::standings::StandingRow;
use model::tournaments::reports::{
    Named, crosstable, entrants, games, rounds, schools, standings, trf,
};
use sheets::{Dialect, Sheet};
use tournament::SchoolStanding;

use crate::http::caching::Tag;
use crate::http::routes::prelude::*;
use crate::http::sharing::SharedByAll;

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_standings))
        .routes(routes!(get_crosstable))
        .routes(routes!(get_school_ranking))
        .routes(routes!(get_pairings))
        .routes(routes!(get_tournament_games))
        .routes(routes!(get_entrants))
        .routes(routes!(get_workbook))
}

#[derive(Serialize, ToSchema)]
struct Report<T> {
    /// The tournament's revision.
    revision: u32,
    items: Vec<T>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Json,
    Csv,
    Xlsx,
    Trf,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Delimiter {
    Comma,
    Semicolon,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ReportQuery {
    /// `trf` gives the whole tournament as TRF-16, whichever report is asked.
    #[param(inline)]
    format: Option<Format>,
    /// For CSV. `semicolon` goes with decimal commas, as Excel wants them in Portugal.
    #[param(inline)]
    delimiter: Option<Delimiter>,
    /// For pairings: only this round.
    round: Option<usize>,
    /// For the ranking by school: counts only so many of each school's scores.
    #[param(value_type = Option<u32>, minimum = 1)]
    best: Option<NonZero<usize>>,
}

type Asked = (LenientViewer, Address, Path<TournamentId>, Query<ReportQuery>, HeaderMap);

async fn report<T: Serialize + 'static>(
    app: State,
    (LenientViewer(viewer), Address(address), Path(id), Query(query), headers): Asked,
    name: &'static str,
    rows: fn(&Named, ReportQuery) -> Vec<T>,
    sheets: fn(&Named, ReportQuery) -> Vec<Sheet>,
) -> Result<Response> {
    if query.round.is_some() && name != "pairings" || query.best.is_some() && name != "schools" {
        return Err(Refusal::ParameterForOtherReport.into());
    }
    let reading = app.reports.read(viewer, id).await?;
    let tag = Tag::new(&reading.tag);
    let is_held = tag.is_held(&headers);
    let head = (tag.into_headers(), Extension(SharedByAll));
    if is_held {
        return Ok((StatusCode::NOT_MODIFIED, head, ()).into_response());
    }

    let format = query.format.unwrap_or_default();
    if format != Format::Json {
        app.limits.charge(Quota::ImportsAndExports, address)?;
    }
    let cost = if format == Format::Json { Cost::Short } else { Cost::Medium };
    let made = reading.report(format!("{name} {query:?}"), cost, move |named| {
        Ok(match format {
            Format::Json => {
                to_text(&Report { revision: named.family.revision(), items: rows(named, query) })
                    .into_bytes()
            }
            Format::Csv => {
                let dialect = match query.delimiter {
                    Some(Delimiter::Semicolon) => Dialect::Semicolon,
                    Some(Delimiter::Comma) | None => Dialect::Comma,
                };
                sheets::to_csv(&sheets(named, query)[0], dialect)
            }
            Format::Xlsx => sheets::to_xlsx(&sheets(named, query))?,
            Format::Trf => trf(named)?.into_bytes(),
        })
    });
    let (extension, media_type) = match format {
        Format::Json => return Ok((head, Written(made.await?)).into_response()),
        Format::Csv => ("csv", "text/csv; charset=utf-8"),
        Format::Xlsx => ("xlsx", XLSX),
        Format::Trf => ("trf", "text/plain; charset=utf-8"),
    };
    let disposition = format!("attachment; filename=\"{name}.{extension}\"");
    let download = [(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, &disposition)];
    Ok((head, download, made.await?).into_response())
}

/// A route that gives a report's rows as JSON, or its sheet as a file.
macro_rules! report {
    ($(#[doc = $doc:literal])+ $handler:ident, $path:literal, $name:literal, $row:ident,
     |$named:ident, $query:pat_param| $rows:expr, $sheet:expr) => {
        $(#[doc = $doc])+
        #[utoipa::path(get, path = $path, tag = "Reports", params(("id" = TournamentId, Path), ReportQuery), responses(
            (status = 200, description = "The whole report", headers(("ETag" = String)), content(
                (Report<$row> = "application/json"), (String = "text/csv"), (String = "text/plain"),
                ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"))),
            (status = 304, description = "Nothing has changed since the tag in `If-None-Match`")))]
        async fn $handler(app: State, asked: Asked) -> Result<Response> {
            report(app, asked, $name, |$named, $query| $rows, |$named, $query| vec![$sheet]).await
        }
    };
}

report! {
    /// Get the standings
    get_standings, "/tournaments/{id}/standings", "standings", StandingRow,
    |named, _| standings::rows(named), standings::sheet(named)
}

report! {
    /// Get the crosstable
    get_crosstable, "/tournaments/{id}/crosstable", "crosstable", CrosstableRow,
    |named, _| crosstable::rows(named), crosstable::sheet(named)
}

report! {
    /// Get the ranking by school
    get_school_ranking, "/tournaments/{id}/schools", "schools", SchoolStanding,
    |named, query| schools::rows(named, query.best), schools::sheet(named, query.best)
}

report! {
    /// Get the pairings
    get_pairings, "/tournaments/{id}/rounds", "pairings", RoundView,
    |named, query| rounds::rows(named, query.round), rounds::sheet(named, query.round)
}

report! {
    /// Get every game that has a result
    get_tournament_games, "/tournaments/{id}/games", "games", GameRow,
    |named, _| games::rows(named), games::sheet(named)
}

report! {
    /// Get the entrants
    get_entrants, "/tournaments/{id}/entrants", "entrants", EntrantRow,
    |named, _| entrants::rows(named), entrants::sheet(named)
}

/// Get every report in one xlsx file
#[utoipa::path(get, path = "/tournaments/{id}/workbook", tag = "Reports", params(("id" = TournamentId, Path)), responses(
    (status = 200, description = "One sheet for each report", headers(("ETag" = String)),
        content(("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"))),
    (status = 304, description = "Nothing has changed since the tag in `If-None-Match`")))]
async fn get_workbook(
    app: State,
    (viewer, address, id, headers): (LenientViewer, Address, Path<TournamentId>, HeaderMap),
) -> Result<Response> {
    let query = Query(ReportQuery { format: Some(Format::Xlsx), ..ReportQuery::default() });
    let sheets = |named: &Named, _| named.all_sheets();
    report(
        app,
        (viewer, address, id, query, headers),
        "tournament",
        |_, _| Vec::<()>::new(),
        sheets,
    )
    .await
}
