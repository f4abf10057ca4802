//! Pairing rounds, changing their seating, and entering results.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tournament::{Pairing, TableResult};
use utoipa::ToSchema;

use super::{Call, close, require_unsplit, set_options};
use crate::compute::Cost;
use crate::ids::PlayerId;
use crate::problem::{Code, Result};
use crate::tournaments::change::Change;
use crate::tournaments::draft::Draft;
use crate::tournaments::ledger::Amendment;
use crate::tournaments::state::State;
use crate::tournaments::{Adjustments, Family};

#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// The round meant. If it exists it is returned, and not paired again.
    pub number: Option<usize>,
}

/// Returns whether the round is new.
pub async fn pair(call: Call<'_>, request: NewRound, key: Option<&str>) -> Result<(Family, bool)> {
    let amendment = Amendment { cost: Cost::Long, ..call.once("rounds", key, &request)? };
    amendment.make(call.app, move |draft| pair_round(draft, request.number)).await
}

pub(super) fn pair_round(draft: &mut Draft, number: Option<usize>) -> Result<()> {
    require_unsplit(draft)?;
    let (state, round) = (&draft.state, draft.state.round() + 1);
    match number {
        Some(number) if (1..round).contains(&number) => return Ok(()),
        Some(number) if number != round => {
            let cause = format_args!("number: the next round is {round}, not {number}");
            return Err(Code::RoundOutOfOrder.because(cause));
        }
        _ => {}
    }
    draft.record(next_round(state)?)
}

fn next_round(state: &State) -> Result<Change> {
    let Pairing { tables, byes } = state.event.pair_next()?;
    let sizes: BTreeSet<_> = tables.iter().map(Vec::len).collect();
    sizes.into_iter().try_for_each(|size| state.charter.table(size).map(drop))?;
    let tables = tables.iter().map(|table| state.ids(table)).collect();
    Ok(Change::Paired { round: state.round() + 1, tables, byes: state.ids(&byes) })
}

/// Pairs the next round of a tournament that is due, or finishes it after its last.
pub(in crate::tournaments) fn advance(draft: &mut Draft) -> Result<()> {
    if draft.state.due_at().is_none_or(|due| due > draft.now) {
        return Ok(());
    }
    if draft.state.event.rounds_left() == 0 {
        return close(draft, false);
    }
    match next_round(&draft.state) {
        Ok(round) => draft.record(round),
        // Pairing by hand then tells the organiser what is wrong.
        Err(_) => {
            set_options(draft, Adjustments { auto_advance: Some(false), ..Default::default() })
        }
    }
}

pub async fn swap(
    call: Call<'_>,
    round: usize,
    entrants: [PlayerId; 2],
    key: Option<&str>,
) -> Result<Family> {
    let swapped =
        call.once(&format!("rounds/{round}/swap"), key, &entrants)?.make(call.app, move |draft| {
            require_unsplit(draft)?;
            draft.state.event.round(round)?;
            if round != draft.state.round() {
                return Err(
                    Code::TablePlayed.because(format_args!("round {round} has been played"))
                );
            }
            draft.record(Change::Swapped { round, entrants })
        });
    Ok(swapped.await?.0)
}

/// A match that is still running at the table is called off.
pub async fn set_result(
    call: Call<'_>,
    (round, table): (usize, usize),
    mut result: TableResult,
) -> Result<Family> {
    result.winners.sort_unstable();
    let set = call.as_organiser().make(call.app, move |draft| {
        require_unsplit(draft)?;
        if draft.state.event.table(round, table)?.result.as_ref() == Some(&result) {
            return Ok(());
        }
        draft.record(Change::Result { round, table, result: result.clone(), r#match: None })
    });
    Ok(set.await?.0)
}
