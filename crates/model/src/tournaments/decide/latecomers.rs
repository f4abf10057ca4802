//! Finding a place for someone who comes after the split, or after the pairing.

use super::{require_unsplit, within};
use crate::prelude::*;
use crate::tournaments::change::{Change, Entrant};
use crate::tournaments::draft::Draft;

/// If the event is split, puts each latecomer in the group with the fewest who still play,
/// among those that take entries.
pub(super) fn give_groups(draft: &mut Draft, entrants: Vec<Entrant>) -> Result<()> {
    if !draft.state.is_split() {
        return Ok(());
    }
    let mut running: Vec<_> = (draft.children[..draft.state.groups.len()].iter_mut())
        .filter(|group| !group.state.event.is_finished())
        .map(|group| (group.state.event.active().count(), Vec::new(), group))
        .collect();
    for entrant in entrants {
        let smallest = running
            .iter_mut()
            .min_by_key(|(size, late, group)| (group.state.event.is_drawn(), size + late.len()));
        let over = || Problem::from(Refusal::GroupsFinished);
        smallest.ok_or_else(over)?.1.push(entrant);
    }
    running.retain(|(_, late, _)| !late.is_empty());
    running.into_iter().try_for_each(|(_, entrants, group)| {
        group
            .record(Change::Entered { entrants, late: false })
            .map_err(|problem| within(group, problem))
    })
}

/// Seats an entrant against the holder of the bye.
pub fn seat(draft: &mut Draft, round: usize, entrant: PlayerId) -> Result<()> {
    require_unsplit(draft)?;
    let state = &draft.state;
    state.event.round(round)?;
    refuse_if(round != state.round(), Refusal::RoundPlayed { round })?;
    let starts = state.event.should_latecomer_start(state.index(entrant)?)?;
    let opponent = state.players[state.event.opponent_for_latecomer()?];
    draft.record(Change::Seated { round, entrant, opponent, starts })
}

/// In a split event, it is in the smallest group that has a bye.
pub(super) fn enter_and_seat(draft: &mut Draft, entrant: Entrant) -> Result<()> {
    let (id, entrants) = (entrant.id, vec![entrant.clone()]);
    if !draft.state.is_split() {
        draft.record(Change::Entered { entrants, late: true })?;
        return seat(draft, draft.state.round(), id);
    }
    draft.record(Change::Entered { entrants, late: false })?;
    let groups = &mut draft.children[..draft.state.groups.len()];
    let round = groups.iter().map(|group| group.state.round()).max().unwrap_or(0).max(1);
    let with_bye = groups.iter_mut().filter(|it| it.state.event.opponent_for_latecomer().is_ok());
    let group = with_bye.min_by_key(|it| (it.state.round(), it.state.event.active().count()));
    enter_and_seat(group.ok_or(tournament::Error::NoByeForLatecomer { round })?, entrant)
}
