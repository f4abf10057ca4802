//! Pairing rounds, and changing their seating.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tournament::Pairing;
use utoipa::ToSchema;

use super::{Call, close, promotion, require_unsplit};
use crate::compute::Cost;
use crate::ids::PlayerId;
use crate::problem::{Code, Result};
use crate::tournaments::Family;
use crate::tournaments::change::Change;
use crate::tournaments::draft::Draft;
use crate::tournaments::ledger::Amendment;
use crate::tournaments::state::State;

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
    let round = draft.state.round() + 1;
    match number {
        Some(number) if (1..round).contains(&number) => return Ok(()),
        Some(number) if number != round => {
            let cause = format_args!("number: the next round is {round}, not {number}");
            return Err(Code::RoundOutOfOrder.because(cause));
        }
        _ => {}
    }
    if round == 1 {
        promotion::separate_group_mates(draft)?;
    }
    draft.record(next_round(&draft.state)?)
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
    draft.record(next_round(&draft.state).unwrap_or_else(|problem| Change::Stalled(problem.into())))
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
