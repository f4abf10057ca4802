//! Puzzles, attempts at them, progress and worksheets.

use std::collections::HashSet;

use model::puzzles::{Attempt, OwnMoves, ProgressView, PuzzleView, Theme, WithSolution};
use puzzles::{LEVELS, Wish};

use super::prelude::*;
use crate::payer::Payer;
use crate::puzzles::Worksheet;

const MOST_EXCEPTED: usize = 200;
const MOST_ON_A_WORKSHEET: u8 = 24;
const USUAL_ON_A_WORKSHEET: u8 = 6;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(next_puzzle))
        .routes(routes!(get_puzzle))
        .routes(routes!(attempt_puzzle))
        .routes(routes!(give_up_puzzle))
        .routes(routes!(get_puzzle_worksheet))
        .routes(routes!(get_puzzle_progress))
}

fn from_one_to(most: u8, key: &str, given: Option<u64>) -> Result<Option<u8>> {
    let is_out = given.is_some_and(|number| !(1..=most.into()).contains(&number));
    refuse_if(is_out, Refusal::NumberOutOfRange { key: key.into(), least: 1, most: most.into() })?;
    Ok(given.map(|number| number as u8))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct NextQuery {
    /// By default your own, or 1 without a token.
    #[param(minimum = 1, maximum = 6)]
    level: Option<u64>,
    theme: Option<Theme>,
    /// Up to 200 ids, with commas between, to leave out for as long as there are others.
    except: Option<String>,
}

impl NextQuery {
    fn read(self) -> Result<Wish> {
        let ids = || self.except.iter().flat_map(|ids| ids.split(','));
        let most = MOST_EXCEPTED as i64;
        let too_many = Refusal::NumberOutOfRange { key: "except".into(), least: 0, most };
        refuse_if(ids().count() > MOST_EXCEPTED, too_many)?;
        let except: HashSet<_> = ids().map(String::from).collect();
        Ok(Wish { level: from_one_to(LEVELS, "level", self.level)?, theme: self.theme, except })
    }
}

/// Get a puzzle to solve
///
/// With a token, it follows your level, and new puzzles come first. Asking stores nothing.
#[utoipa::path(get, path = "/puzzles/next", tag = "Puzzles", security((), ("token" = [])), params(NextQuery),
    responses((status = 200, description = "The puzzle, without its answer", body = PuzzleView)))]
async fn next_puzzle(
    app: State,
    StrictViewer(viewer): StrictViewer,
    Query(query): Query<NextQuery>,
) -> Result<Json<PuzzleView>> {
    Ok(Json(app.puzzles.next(viewer, query.read()?).await?))
}

/// Read a puzzle
#[utoipa::path(get, path = "/puzzles/{id}", tag = "Puzzles", params(("id" = String, Path)),
    responses((status = 200, description = "The puzzle, without its answer", body = PuzzleView)))]
async fn get_puzzle(app: State, Path(id): Path<String>) -> Result<Json<PuzzleView>> {
    Ok(Json(app.puzzles.view(&id)?))
}

/// Play a puzzle
///
/// Send all your moves so far, each time. Only a puzzle's first ending counts towards your level,
/// so the request is safe to repeat.
#[utoipa::path(post, path = "/puzzles/{id}/moves", tag = "Puzzles", security((), ("token" = [])), params(("id" = String, Path)), request_body = OwnMoves,
    responses((status = 200, description = "The best defence, or why the last move loses", body = Attempt)))]
async fn attempt_puzzle(
    app: State,
    Address(address): Address,
    StrictViewer(viewer): StrictViewer,
    Path(id): Path<String>,
    JsonBody(moves): JsonBody<OwnMoves>,
) -> Result<Json<Attempt>> {
    let share = app.limits.shares.of(Payer::of(viewer.player, address));
    Ok(Json(share.read(app.puzzles.attempt(viewer, &id, &moves)).await??))
}

/// Ask for a puzzle's answer
///
/// It counts as a miss, unless you have tried the puzzle before.
#[utoipa::path(post, path = "/puzzles/{id}/give-up", tag = "Puzzles", security((), ("token" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The puzzle and its solution", body = WithSolution)))]
async fn give_up_puzzle(
    app: State,
    Address(address): Address,
    StrictViewer(viewer): StrictViewer,
    Path(id): Path<String>,
    _: JsonBody<NoKeys>,
) -> Result<Json<WithSolution>> {
    let share = app.limits.shares.of(Payer::of(viewer.player, address));
    Ok(Json(share.read(app.puzzles.give_up(viewer, &id)).await??))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct WorksheetQuery {
    #[param(minimum = 1, maximum = 6, default = 1)]
    level: Option<u64>,
    /// By default the themes take turns.
    theme: Option<Theme>,
    #[param(minimum = 1, maximum = 24, default = 6)]
    count: Option<u64>,
    /// The same seed gives the same puzzles.
    #[param(default = 0)]
    seed: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleWorksheet {
    /// The shortest first.
    items: Vec<WithSolution>,
}

/// Get puzzles with their answers
///
/// It changes nobody's progress.
#[utoipa::path(get, path = "/puzzles/worksheet", tag = "Puzzles", security((), ("token" = [])), params(WorksheetQuery),
    responses((status = 200, description = "The puzzles and their solutions", body = PuzzleWorksheet)))]
async fn get_puzzle_worksheet(
    app: State,
    StrictViewer(viewer): StrictViewer,
    Query(query): Query<WorksheetQuery>,
) -> Result<Json<PuzzleWorksheet>> {
    let count = from_one_to(MOST_ON_A_WORKSHEET, "count", query.count)?;
    let sheet = Worksheet {
        level: from_one_to(LEVELS, "level", query.level)?.unwrap_or(1),
        theme: query.theme,
        count: count.unwrap_or(USUAL_ON_A_WORKSHEET).into(),
        seed: query.seed.unwrap_or(0).into(),
    };
    Ok(Json(PuzzleWorksheet { items: app.puzzles.worksheet(viewer, sheet).await? }))
}

/// Read your progress in puzzles
///
/// Nobody else can.
#[utoipa::path(get, path = "/players/me/puzzles", tag = "Puzzles", security(("token" = [])),
    responses((status = 200, description = "Your level and your counts", body = ProgressView)))]
async fn get_puzzle_progress(app: State, caller: Caller) -> Result<Json<ProgressView>> {
    Ok(Json(app.puzzles.progress(caller.player).await?))
}
