//! Withdrawing, returning and sitting a round out. In an event with groups, each reaches the
//! entrant's group or the final.

use tournament::RequestedBye;

use super::latecomers;
use crate::prelude::*;
use crate::tournaments::Status;
use crate::tournaments::change::Change;
use crate::tournaments::draft::Draft;

/// Whoever was away when the event was split gets a group now.
pub fn bring_back(draft: &mut Draft, entrant: PlayerId) -> Result<()> {
    let stage = draft.stage_of(entrant);
    stage.record(Change::Returned { entrant })?;
    let entrant = stage.state.entrant(stage.state.index(entrant)?);
    latecomers::give_groups(stage, vec![entrant])
}

pub fn withdraw(draft: &mut Draft, entrant: PlayerId) -> Result<()> {
    draft.stage_of(entrant).record(Change::Withdrew { entrant })
}

/// For a player who is being erased, and so must not be refused.
pub fn withdraw_if_playing(draft: &mut Draft, entrant: PlayerId) -> Result<()> {
    let stage = &draft.stage_of(entrant).state;
    let is_playing = stage.is_active(entrant) && stage.status() != Status::Finished;
    if is_playing { withdraw(draft, entrant) } else { Ok(()) }
}

/// With no `kind`, takes the request back.
pub fn request_bye(
    draft: &mut Draft,
    entrant: PlayerId,
    round: usize,
    kind: Option<RequestedBye>,
) -> Result<()> {
    draft.stage_of(entrant).record(match kind {
        Some(kind) => Change::ByeRequested { entrant, round, kind },
        None => Change::ByeCancelled { entrant, round },
    })
}
