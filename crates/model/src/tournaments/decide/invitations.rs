//! Inviting players to enter. One accepts by joining.

use std::collections::BTreeSet;

use super::oversight::require_whole_event;
use crate::prelude::*;
use crate::tournaments::Draft;
use crate::tournaments::change::Change;
use crate::tournaments::invitations::InvitationStatus::{Accepted, Declined};

const MOST_WAITING: usize = 1_000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewInvitations {
    #[schema(min_items = 1, max_items = 1000)]
    players: Vec<PlayerId>,
}

impl NewInvitations {
    /// Each once.
    pub fn players(self) -> Result<Vec<PlayerId>> {
        if self.players.is_empty() {
            return Err(Problem::from(Refusal::NoneNamed).at_key("players"));
        }
        check_count(self.players.len())?;
        Ok(Vec::from_iter(BTreeSet::from_iter(self.players)))
    }
}

fn check_count(waiting: usize) -> Result<()> {
    refuse_if(waiting > MOST_WAITING, Refusal::TooManyInvitations { most: MOST_WAITING })
}

/// Those who have entered, or whose invitation is waiting, are passed over.
pub fn invite(draft: &mut Draft, players: &[PlayerId]) -> Result<()> {
    require_whole_event(&draft.state)?;
    let mut players = players.to_vec();
    if let Some(barred) = players.iter().find(|it| draft.state.barred.contains(it)) {
        return Err(Refusal::EntrantBarred { name: barred.to_string() }.into());
    }
    players.retain(|&it| !draft.state.is_invited(it) && !draft.stage_of(it).state.has_entered(it));
    let Some(first) = players.first() else { return Ok(()) };
    // Refuses an invitation that could not be accepted.
    draft.state.event.clone().add_entrant(tournament::Entrant::new(first.to_string()))?;
    check_count(draft.state.invited().count() + players.len())?;
    draft.record(Change::Invited { players })
}

/// Declining again changes nothing.
pub fn decline(draft: &mut Draft, player: PlayerId) -> Result<()> {
    match draft.state.invitations.get(&player) {
        Some(Declined) => Ok(()),
        None | Some(Accepted) => Err(Refusal::NotInvitedToTournament.into()),
        Some(_) => draft.record(Change::Declined { player }),
    }
}

/// One that was accepted stays, since its player is now an entrant.
pub fn take_back(draft: &mut Draft, player: PlayerId) -> Result<()> {
    require_whole_event(&draft.state)?;
    match draft.state.invitations.get(&player) {
        None | Some(Accepted) => Ok(()),
        Some(_) => draft.record(Change::Uninvited { player }),
    }
}
