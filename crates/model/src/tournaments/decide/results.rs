//! Entering, correcting and clearing results, so that none is replaced unseen.

use tournament::TableResult;

use super::games::take_back_free_points;
use super::require_unsplit;
use crate::prelude::*;
use crate::tournaments::change::{Change, Play};
use crate::tournaments::draft::Draft;
use crate::tournaments::{Absentees, State};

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

/// A table's new result, or none, and the table as the organiser saw it.
#[derive(Serialize)]
pub struct Replacement(Option<TableResult>, Option<Expected>);

impl From<NewResult> for Replacement {
    fn from(NewResult { winners, forfeit, out, expected }: NewResult) -> Self {
        Self(Some(TableResult { winners, forfeit, out }.sorted()), expected)
    }
}

impl From<Clearing> for Replacement {
    fn from(Clearing { expected }: Clearing) -> Self {
        Self(None, expected)
    }
}

/// A match that is still running at the table is called off. Online, a cleared table gets a new
/// match, and `absentees` must be given.
pub fn replace(
    draft: &mut Draft,
    (round, table): (usize, usize),
    Replacement(new, expected): &Replacement,
    absentees: Option<&Absentees>,
) -> Result<()> {
    require_unsplit(draft)?;
    let was_open = draft.state.complete_since.is_none();
    let is_change = draft.state.event.table(round, table)?.result != *new;
    match expected {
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
    match absentees {
        Some(absentees) if ends_round => take_back_free_points(draft, absentees),
        _ => Ok(()),
    }
}

/// Gives an online table a new match with the same seats, in place of its result or its running match.
pub fn replay(draft: &mut Draft, (round, table): (usize, usize), request: &Clearing) -> Result<()> {
    require_unsplit(draft)?;
    refuse_if(draft.state.setup.play != Play::Online, Refusal::ReplayNeedsOnline)?;
    match &request.expected {
        Some(expected) => require_as_expected(draft, (round, table), expected)?,
        None => require_own(draft, (round, table))?,
    }
    draft.record(Change::TableReplayed { round, table })?;
    // A second game that was forfeited along with the first comes back with it.
    let (State { event, tables, .. }, second) = (&*draft.state, table + 1);
    let went_with_first = event.settings().game_at(second).game == 2
        && !event.is_open(round, second)
        && tables.games(round, second).is_empty()
        && tables.entered_by(round, second).is_none();
    if went_with_first {
        draft.record(Change::ResultCleared { round, table: second })
    } else {
        Ok(())
    }
}

fn require_as_expected(
    draft: &Draft,
    (round, table): (usize, usize),
    expected: &Expected,
) -> Result<()> {
    let found = draft.state.event.table(round, table)?;
    let is_reseated = draft.state.ids(&found.entrants) != expected.entrants;
    refuse_if(is_reseated, Refusal::TableReseated { round, table })?;
    let has_other_result = found.result != expected.result.clone().map(TableResult::sorted);
    refuse_if(has_other_result, Refusal::TableHasOtherResult { round, table })
}

fn require_own(draft: &Draft, (round, table): (usize, usize)) -> Result<()> {
    match draft.state.tables.entered_by(round, table).filter(|&author| Some(author) != draft.by) {
        Some(colleague) => {
            Err(Refusal::ResultByColleague { name: colleague.to_string(), round, table }.into())
        }
        None => Ok(()),
    }
}
