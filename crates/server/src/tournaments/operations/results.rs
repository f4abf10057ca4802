//! Entering, correcting and clearing results, so that none is replaced unseen.

use serde::{Deserialize, Serialize};
use tournament::TableResult;
use utoipa::ToSchema;

use super::games::take_back_free_points;
use super::{Call, require_unsplit};
use crate::ids::PlayerId;
use crate::problem::{Code, Result};
use crate::tournaments::Family;
use crate::tournaments::attendance::Unseen;
use crate::tournaments::change::{Change, Play};
use crate::tournaments::draft::Draft;
use crate::tournaments::ledger::require_organiser;

/// The table as the organiser saw it. If it is different now, the request is refused.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ExpectedTable)]
pub struct Expected {
    /// In seat order.
    entrants: Vec<PlayerId>,
    /// Null for a table with no result.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    result: Option<TableResult>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"winners": [0]})))]
pub struct NewResult {
    /// The winning seats. None is a draw or, with `forfeit`, a forfeit by everyone.
    winners: Vec<usize>,
    /// Whether the game went unplayed, because everyone but the winners was absent.
    #[serde(default)]
    forfeit: bool,
    /// In a draw, the seats that take no share.
    #[serde(default)]
    out: Vec<usize>,
    /// Without it, another organiser's result is not replaced.
    expected: Option<Expected>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Clearing {
    /// Without it, another organiser's result is not cleared.
    expected: Option<Expected>,
}

/// A match that is still running at the table is called off.
pub async fn set(
    call: Call<'_>,
    at: (usize, usize),
    request: NewResult,
    key: Option<&str>,
) -> Result<Family> {
    let NewResult { winners, forfeit, out, expected } = request;
    replace(call, at, Some(TableResult { winners, forfeit, out }.sorted()), expected, key).await
}

/// Online, the table gets a new match.
pub async fn clear(
    call: Call<'_>,
    at: (usize, usize),
    request: Clearing,
    key: Option<&str>,
) -> Result<Family> {
    replace(call, at, None, request.expected, key).await
}

async fn replace(
    call: Call<'_>,
    (round, table): (usize, usize),
    new: Option<TableResult>,
    expected: Option<Expected>,
    key: Option<&str>,
) -> Result<Family> {
    let path = format!("rounds/{round}/tables/{table}/result");
    let unseen = match require_organiser(call.app, call.id, call.player).await?.charter.play {
        Play::Online => Some(Unseen::in_stages(call.app, vec![call.id]).await?),
        Play::Board => None,
    };
    let replaced = call.once(&path, key, &(&new, &expected))?.make(call.app, move |draft| {
        require_unsplit(draft)?;
        let was_open = draft.state.complete_since.is_none();
        let is_change = draft.state.event.table(round, table)?.result != new;
        match &expected {
            Some(expected) => require_as_expected(draft, (round, table), expected)?,
            None if is_change => require_own(draft, (round, table))?,
            None => {}
        }
        match new.clone() {
            _ if !is_change => {}
            Some(result) => draft.record(Change::Result { round, table, result, r#match: None })?,
            None => draft.record(Change::ResultCleared { round, table })?,
        }
        let ends_round = was_open && draft.state.complete_since.is_some();
        match &unseen {
            Some(unseen) if ends_round => take_back_free_points(draft, unseen),
            _ => Ok(()),
        }
    });
    Ok(replaced.await?.0)
}

fn require_as_expected(
    draft: &Draft,
    (round, table): (usize, usize),
    expected: &Expected,
) -> Result<()> {
    let found = draft.state.event.table(round, table)?;
    let difference = if draft.state.ids(&found.entrants) != expected.entrants {
        "seats other entrants"
    } else if found.result != expected.result.clone().map(TableResult::sorted) {
        "has another result"
    } else {
        return Ok(());
    };
    Err(Code::ResultConflict.because(format_args!(
        "table {table} of round {round} {difference} than `expected`; read it again"
    )))
}

fn require_own(draft: &Draft, (round, table): (usize, usize)) -> Result<()> {
    match draft.state.entered_by(round, table).filter(|&author| Some(author) != draft.by) {
        Some(colleague) => Err(Code::ResultConflict.because(format_args!(
            "{colleague} has entered a result at table {table} of round {round}; to replace it, \
             send the table as it stands in `expected`"
        ))),
        None => Ok(()),
    }
}
