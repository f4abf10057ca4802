//! A tournament's reports, each whole, as JSON, CSV or xlsx. All carry an ETag.

use std::num::NonZero;

use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use sheets::{Dialect, Sheet};
use tournament::SchoolStanding;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Routes, State};
use crate::compute::{self, Cost};
use crate::http::extract::{Address, Path, Query};
use crate::ids::TournamentId;
use crate::json::to_text;
use crate::problem::{Code, Problem, Result};
use crate::tournaments;
use crate::tournaments::reports::crosstable::{self, CrosstableRow};
use crate::tournaments::reports::entrants::{self, EntrantRow};
use crate::tournaments::reports::games::{self, GameRow};
use crate::tournaments::reports::rounds::{self, RoundView};
use crate::tournaments::reports::standings::{self, StandingRow};
use crate::tournaments::reports::{Named, schools, trf};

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

#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Format {
    #[default]
    Json,
    Csv,
    Xlsx,
    Trf,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Delimiter {
    Comma,
    Semicolon,
}

#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Wish {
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

type Asked = (Address, Path<TournamentId>, Query<Wish>, HeaderMap);

async fn report<T: Serialize + 'static>(
    app: State,
    (Address(address), Path(id), Query(wish), headers): Asked,
    name: &'static str,
    rows: fn(&Named, Wish) -> Vec<T>,
    sheets: fn(&Named, Wish) -> Vec<Sheet>,
) -> Result<Response> {
    if wish.round.is_some() && name != "pairings" || wish.best.is_some() && name != "schools" {
        let cause = "`round` is only for the pairings, and `best` for the ranking by school";
        return Err(Code::InvalidQuery.because(cause));
    }
    let named = Named::of(&app, tournaments::read(&app, id).await?).await?;
    let tag = format!("\"{}\"", named.tag());
    let known = headers.get_all(IF_NONE_MATCH).iter().filter_map(|value| value.to_str().ok());
    let is_known = (known.flat_map(|list| list.split(',')))
        .any(|it| [tag.as_str(), "*"].contains(&it.trim().trim_start_matches("W/")));
    let validators = [(ETAG, tag), (CACHE_CONTROL, "no-cache".into())];
    if is_known {
        return Ok((StatusCode::NOT_MODIFIED, validators).into_response());
    }

    let format = wish.format.unwrap_or_default();
    if format != Format::Json {
        app.limits.charge_heavy(None, address)?;
    }
    let cost = if format == Format::Json { Cost::Short } else { Cost::Long };
    let body = compute::run(cost, move || {
        let download = |extension: &str, media_type: &str, bytes: Vec<u8>| {
            let disposition = format!("attachment; filename=\"{name}.{extension}\"");
            ([(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, &disposition)], bytes)
                .into_response()
        };
        Ok::<_, Problem>(match format {
            Format::Json => {
                let report =
                    Report { revision: named.family.revision(), items: rows(&named, wish) };
                ([(CONTENT_TYPE, "application/json")], to_text(&report)).into_response()
            }
            Format::Csv => {
                let dialect = match wish.delimiter {
                    Some(Delimiter::Semicolon) => Dialect::Semicolon,
                    Some(Delimiter::Comma) | None => Dialect::Comma,
                };
                let csv = sheets::to_csv(&sheets(&named, wish)[0], dialect);
                download("csv", "text/csv; charset=utf-8", csv)
            }
            Format::Xlsx => {
                let workbook = sheets::to_xlsx(&sheets(&named, wish));
                download("xlsx", XLSX, workbook.map_err(|error| Code::TooLarge.because(error))?)
            }
            Format::Trf => download("trf", "text/plain; charset=utf-8", trf(&named)?.into_bytes()),
        })
    });
    Ok((validators, body.await?).into_response())
}

/// A route that gives a report's rows as JSON, or its sheet as a file.
macro_rules! report {
    ($(#[doc = $doc:literal])+ $handler:ident, $path:literal, $name:literal, $row:ident,
     |$named:ident, $wish:pat_param| $rows:expr, $sheet:expr) => {
        $(#[doc = $doc])+
        #[utoipa::path(get, path = $path, tag = "Reports", params(("id" = TournamentId, Path), Wish), responses(
            (status = 200, description = "The whole report", headers(("ETag" = String)), content(
                (Report<$row> = "application/json"), (String = "text/csv"), (String = "text/plain"),
                ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"))),
            (status = 304, description = "Nothing has changed since the tag in `If-None-Match`")))]
        async fn $handler(app: State, asked: Asked) -> Result<Response> {
            report(app, asked, $name, |$named, $wish| $rows, |$named, $wish| vec![$sheet]).await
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
    |named, wish| schools::rows(named, wish.best), schools::sheet(named, wish.best)
}

report! {
    /// Get the pairings
    get_pairings, "/tournaments/{id}/rounds", "pairings", RoundView,
    |named, wish| rounds::rows(named, wish.round), rounds::sheet(named, wish.round)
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
    (address, id, headers): (Address, Path<TournamentId>, HeaderMap),
) -> Result<Response> {
    let wish = Query(Wish { format: Some(Format::Xlsx), ..Wish::default() });
    let sheets = |named: &Named, _| named.all_sheets();
    report(app, (address, id, wish, headers), "tournament", |_, _| Vec::<()>::new(), sheets).await
}
