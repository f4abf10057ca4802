//! Records out and in.

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use chrono::{NaiveDate, NaiveTime};
use model::games::Kind;
use model::json;
use model::matches::{Document, Status};
use model::records::size::{LARGEST_RECORD, ORDINARY_RECORD};
use model::records::{Record, move_list, size};
use store::listing::Filter;
use tokio::sync::Mutex;

use super::prelude::*;
use crate::compute;
use crate::http::body;
use crate::http::body::{Text, Upload};
use crate::payer::Payer;

/// Held from where a record outgrows the ordinary size, so that memory holds one such at a time.
static LARGE_IMPORT: Mutex<()> = Mutex::const_new(());

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_record))
        .routes(routes!(get_move_list))
        .routes(routes!(export_records, import_record))
        .routes(routes!(import_move_list))
}

/// Download a match's record
#[utoipa::path(get, path = "/matches/{id}/record", tag = "Results", params(("id" = MatchId, Path)),
    responses((status = 200, description = "Everything needed to replay the match", body = Record)))]
async fn get_record(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<MatchId>,
) -> Result<impl IntoResponse> {
    let record = Body::from_stream(app.records.clone().record(viewer, id).await?);
    let file = format!("attachment; filename=\"{id}.json\"");
    Ok(([(CONTENT_TYPE, "application/json".into()), (CONTENT_DISPOSITION, file)], record))
}

/// Get a Slimetrail game as a move list
#[utoipa::path(get, path = "/matches/{id}/move-list", tag = "Results", params(("id" = MatchId, Path)),
    responses((status = 200, description = "The moves", body = str, example = "1. d4 c3 2. b2 a1")))]
async fn get_move_list(
    app: State,
    LenientViewer(viewer): LenientViewer,
    Path(id): Path<MatchId>,
) -> Result<String> {
    Ok(app.records.move_list(viewer, id).await?)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ExportQuery {
    game: Option<Kind>,
    /// This player's matches. Your own include those that are not public.
    player: Option<PlayerId>,
    /// The games of this tournament, and of its groups and final, for whoever may see it.
    tournament: Option<TournamentId>,
    /// Matches created on this day (UTC) or later.
    from: Option<NaiveDate>,
    /// Matches created on this day (UTC) or earlier.
    to: Option<NaiveDate>,
}

/// Export finished matches in bulk
///
/// One record a line, newest first. If the export fails midway the response is cut off, not ended.
#[utoipa::path(get, path = "/records", tag = "Results", security((), ("token" = [])), params(ExportQuery),
    responses((status = 200, description = "A stream of `Record`s", body = String, content_type = "application/x-ndjson")))]
async fn export_records(
    app: State,
    StrictViewer(viewer): StrictViewer,
    Address(address): Address,
    Query(query): Query<ExportQuery>,
) -> Result<impl IntoResponse> {
    app.limits.charge(Quota::ImportsAndExports, Payer::of(viewer.player, address))?;
    let midnight = |day: NaiveDate| {
        Time::try_from(day.and_time(NaiveTime::MIN).and_utc()).map_err(|_| Refusal::DayOutOfRange)
    };
    let last_day = query.to.map(midnight).transpose()?;
    let filter = Filter {
        status: Some(Status::Finished),
        game: query.game,
        player: query.player,
        tournament: query.tournament,
        created_from: query.from.map(midnight).transpose()?,
        before: last_day.map(|day| MatchId::boundary(day + DAY)),
    };
    // Once the stream has begun, a refusal could only cut it off.
    app.matches.check_filter(viewer, filter).await?;
    let lines = app.records.clone().export(viewer, filter);
    Ok(([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)))
}

/// Import a record for replay
///
/// Every action is validated, and a bad one is refused by its number. The match is unlisted, or
/// private if it has a pupil in it, and reaches no rating or results feed.
#[utoipa::path(post, path = "/records", tag = "Results", security(("token" = [])), params(IdempotencyKey),
    request_body = Record, responses((status = 201, description = "The imported match", body = Document)))]
async fn import_record(
    app: State,
    caller: Caller,
    key: IdempotencyKey,
    request: Request,
) -> Created<Document> {
    app.limits.charge(Quota::ImportsAndExports, caller.player)?;
    let (mut upload, mut turn) =
        (Upload::begin(request, app.limits.read_timeout, LARGEST_RECORD)?, None);
    while upload.read_past(upload.bytes.len() + ORDINARY_RECORD).await? {
        if turn.is_none() {
            turn = Some(LARGE_IMPORT.lock().await);
            upload.reserve_rest();
        }
    }
    for _ in 0..upload.bytes.len() / ORDINARY_RECORD {
        app.limits.charge(Quota::ImportsAndExports, caller.player)?;
    }
    let cost = if turn.is_some() { Cost::Long } else { Cost::Medium };
    // The turn goes with the work, which does not stop when its caller leaves.
    let parse = move || (body::text(upload.bytes).and_then(|text| Ok(size::parse(&text)?)), turn);
    let (record, _turn) = compute::run(cost, parse).await;
    let state = app.records.import(caller.player, record?, "records", key.0).await?;
    Ok((StatusCode::CREATED, Json(app.matches.document(caller.player, &state).await?)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct MoveListQuery {
    /// The rules that the game was played under, by a preset's name; `classic` if left out.
    preset: Option<String>,
    /// The rules as JSON, in place of `preset`.
    rules: Option<String>,
}

/// Import a Slimetrail move list for replay
///
/// Letter case, numbering, spacing and line ends do not matter. A score at the end (`1-0`, `0-1`,
/// `1/2-1/2`) ends an unfinished game by resignation or agreement.
#[utoipa::path(post, path = "/records/move-list", tag = "Results", security(("token" = [])),
    params(MoveListQuery, IdempotencyKey),
    request_body(content = String, content_type = "text/plain", example = "1. d4 c3 2. b2 a1"),
    responses((status = 201, description = "The imported match", body = Document)))]
async fn import_move_list(
    app: State,
    caller: Caller,
    key: IdempotencyKey,
    Query(query): Query<MoveListQuery>,
    Text(text): Text,
) -> Created<Document> {
    app.limits.charge(Quota::ImportsAndExports, caller.player)?;
    let rules = query.rules.map(|rules| json::parse(&rules)).transpose();
    let rules = rules.map_err(|problem| problem.at_key("rules").with_code(Code::InvalidQuery))?;
    let rules = Kind::Slimetrail.chosen_rules(rules, query.preset.as_deref())?;
    let record = compute::run(Cost::Medium, move || move_list::read(&text, rules)).await?;
    let state = app.records.import(caller.player, record, "records/move-list", key.0).await?;
    Ok((StatusCode::CREATED, Json(app.matches.document(caller.player, &state).await?)))
}
