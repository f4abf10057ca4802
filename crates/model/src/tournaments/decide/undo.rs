//! Taking back a pairing, a final and a finish.

use super::groups::require_groups;
use super::{require_unsplit, within};
use crate::prelude::*;
use crate::tournaments::change::Change;
use crate::tournaments::draft::Draft;
use crate::tournaments::state::State;

/// Each time, the log gains a list of the whole field.
const MOST_UNDOS: usize = 50;

pub(super) fn require_undos_left(state: &State) -> Result<()> {
    let is_undo =
        |change: &Change| matches!(change, Change::Unpaired { .. } | Change::Split { .. });
    let undos = state.log.iter().filter(|entry| is_undo(&entry.change)).count();
    refuse_if(undos >= MOST_UNDOS, Refusal::TooManyUndos { most: MOST_UNDOS })
}

/// Its matches are called off, and it is refused if anyone has moved in one.
pub fn unpair(draft: &mut Draft, round: usize) -> Result<()> {
    require_unsplit(draft)?;
    require_undos_left(&draft.state)?;
    draft.record(Change::Unpaired { round })
}

/// In every group that has the round, or in none if one of them refuses.
pub fn unpair_groups(draft: &mut Draft, round: usize) -> Result<()> {
    require_groups(draft)?;
    let groups = draft.children[..draft.state.groups.len()].iter_mut();
    let paired: Vec<_> = groups.filter(|group| group.state.event.round(round).is_ok()).collect();
    if paired.is_empty() {
        return Err(tournament::Error::RoundNotPaired { round }.into());
    }
    for group in paired {
        unpair(group, round).map_err(|problem| within(group, problem))?;
    }
    draft.record(Change::GroupsUnpaired { round })
}

/// Deletes a final that has no round, and reopens the groups that it finished.
pub fn withdraw_final(draft: &mut Draft) -> Result<()> {
    require_groups(draft)?;
    let last = draft.children.get(draft.state.groups.len()).ok_or(Refusal::NoFinal)?;
    refuse_if(last.state.round() > 0, Refusal::FinalStarted)?;
    let last = last.state.clone();
    let dropped_revisions = draft.drop_children(draft.state.groups.len())?;
    // Someone who was entered in the final itself stays in the event, as if away for the split.
    for (index, &entrant) in last.players.iter().enumerate() {
        if !draft.stage_of(entrant).state.has_entered(entrant) {
            draft.record(Change::Entered { entrants: vec![last.entrant(index)], late: false })?;
            draft.record(Change::Withdrew { entrant })?;
        }
    }
    reopen_all(&mut draft.children)?;
    draft.record(Change::FinalWithdrawn { dropped_revisions })
}

/// An event's final reopens with it or, if it has none, its groups. `parent` is the event of a
/// group or a final.
pub fn reopen(draft: &mut Draft, parent: Option<&State>) -> Result<()> {
    if let Some(event) = parent {
        refuse_if(event.event.is_finished(), Refusal::ReopenWholeEvent)?;
        refuse_if(event.r#final.is_some_and(|it| it != draft.state.id), Refusal::GroupUnderFinal)?;
    }
    let last_stage = draft.state.r#final.map_or(0, |_| draft.state.groups.len());
    draft.record(Change::Reopened)?;
    reopen_all(&mut draft.children[last_stage..])
}

fn reopen_all(stages: &mut [Draft]) -> Result<()> {
    let mut finished = stages.iter_mut().filter(|stage| stage.state.event.is_finished());
    finished.try_for_each(|stage| stage.record(Change::Reopened))
}
