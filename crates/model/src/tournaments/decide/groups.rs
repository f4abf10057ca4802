//! Running an event's groups together.

use tournament::Settings;

use super::rounds::{NewRound, pair_round};
use super::{close, within};
use crate::prelude::*;
use crate::tournaments::change::{Change, Entrant, Options, TournamentSetup};
use crate::tournaments::draft::Draft;
use crate::tournaments::{Absentees, State};

/// Pairs every group that has the round still to come, or none if one of them refuses.
pub fn pair_all(draft: &mut Draft, request: NewRound, absentees: Option<&Absentees>) -> Result<()> {
    require_groups(draft)?;
    let groups = &mut draft.children[..draft.state.groups.len()];
    let has_more = |group: &Draft| group.state.event.rounds_left() > 0;
    let earliest = groups.iter().filter(|it| has_more(it)).map(|it| it.state.round() + 1).min();
    let number = request.number.or(earliest).ok_or(tournament::Error::NoRoundsLeft)?;
    groups.iter_mut().filter(|group| has_more(group)).try_for_each(|group| {
        pair_round(group, Some(number), absentees).map_err(|problem| within(group, problem))
    })?;
    if groups.iter().all(|group| group.state.event.round(number).is_err()) {
        return Err(tournament::Error::NoRoundsLeft.into());
    }
    if groups.iter().any(|group| !group.unstored().is_empty()) {
        draft.record(Change::GroupsPaired { round: number })?;
    }
    Ok(())
}

/// The round that [`pair_all`] last paired.
pub fn last_paired(event: &State) -> Option<usize> {
    event.log.iter().rev().find_map(|entry| match entry.change {
        Change::GroupsPaired { round } => Some(round),
        _ => None,
    })
}

pub(super) fn finish_children(draft: &mut Draft, early: bool) -> Result<()> {
    let mut running = draft.children.iter_mut().filter(|child| !child.state.event.is_finished());
    running.try_for_each(|child| close(child, early).map_err(|problem| within(child, problem)))
}

/// A new group or final, on its event's terms.
pub(super) fn child(
    parent: &Draft,
    by: PlayerId,
    name: String,
    settings: Settings,
    entrants: Vec<Entrant>,
) -> Result<Draft> {
    let state = &parent.state;
    let setup = TournamentSetup {
        parent: Some(state.id),
        settings,
        ..TournamentSetup::clone(&state.setup)
    };
    let options =
        Options { name, co_organisers: Vec::new(), sign_up: false, ..state.options.clone() };
    let mut child = Draft::create(setup, options, parent.now, by, parent.new_id)?;
    child.record(Change::Entered { entrants, late: false })?;
    Ok(child)
}

pub(super) fn require_groups(draft: &Draft) -> Result<()> {
    match (draft.state.is_split(), draft.state.event.is_finished()) {
        (false, _) => Err(Refusal::NoGroups.into()),
        (true, true) => Err(tournament::Error::TournamentOver.into()),
        (true, false) => Ok(()),
    }
}
