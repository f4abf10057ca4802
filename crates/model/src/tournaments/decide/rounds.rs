//! Pairing rounds, and changing their seating.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use tournament::Pairing;
use utoipa::ToSchema;

use super::{close, require_unsplit};
use crate::ids::PlayerId;
use crate::problem::{Refusal, Result};
use crate::tournaments::change::Change;
use crate::tournaments::draft::Draft;
use crate::tournaments::state::State;

#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// The round meant. If it exists it is returned, and not paired again.
    pub number: Option<usize>,
}

/// Does nothing if the round with that `number` is already paired.
pub fn pair_round(draft: &mut Draft, number: Option<usize>) -> Result<()> {
    require_unsplit(draft)?;
    let round = draft.state.round() + 1;
    match number {
        Some(number) if (1..round).contains(&number) => return Ok(()),
        Some(number) if number != round => {
            return Err(Refusal::RoundOutOfOrder { next: round, given: number }.into());
        }
        _ => {}
    }
    if round == 1 {
        separate_group_mates(draft)?;
    }
    draft.record(next_round(&draft.state)?)
}

fn next_round(state: &State) -> Result<Change> {
    let Pairing { tables, byes } = state.event.pair_next()?;
    let sizes: BTreeSet<_> = tables.iter().map(Vec::len).collect();
    sizes.into_iter().try_for_each(|size| state.setup.table(size).map(drop))?;
    let tables = tables.iter().map(|table| state.ids(table)).collect();
    Ok(Change::Paired { round: state.round() + 1, tables, byes: state.ids(&byes) })
}

/// Pairs the next round of a tournament that is due, or finishes it after its last.
pub fn advance(draft: &mut Draft) -> Result<()> {
    if draft.state.due_at().is_none_or(|due| due > draft.now) {
        return Ok(());
    }
    if draft.state.event.rounds_left() == 0 {
        return close(draft, false);
    }
    draft.record(next_round(&draft.state).unwrap_or_else(|problem| Change::Stalled(problem.into())))
}

pub fn swap(draft: &mut Draft, round: usize, entrants: [PlayerId; 2]) -> Result<()> {
    require_unsplit(draft)?;
    draft.state.event.round(round)?;
    if round != draft.state.round() {
        return Err(Refusal::RoundPlayed { round }.into());
    }
    draft.record(Change::Swapped { round, entrants })
}

/// Reorders a final's seeds just before its draw, when it is known who plays.
fn separate_group_mates(draft: &mut Draft) -> Result<()> {
    let state = &draft.state;
    let origins: Option<HashMap<_, _>> =
        state.log.iter().rev().find_map(|entry| match &entry.change {
            Change::Seeded { entrants, origins, .. } => {
                Some(entrants.iter().zip(origins).collect())
            }
            _ => None,
        });
    let Some(origins) = origins else { return Ok(()) };
    let field = state.ids(&state.event.seeds());
    let origins: Vec<_> = field.iter().map_while(|it| origins.get(it).copied().copied()).collect();
    let order = tournament::separate_group_mates(state.event.settings(), field.len(), &origins);
    if order.is_sorted() {
        return Ok(());
    }
    let (entrants, origins) = order.into_iter().map(|seed| (field[seed], origins[seed])).unzip();
    draft.record(Change::Seeded { entrants, origins, rounds: None })
}
