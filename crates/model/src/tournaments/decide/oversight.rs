//! An organiser's charge of a whole event: who sees it, who runs it, who is kept out, and what is erased.

use std::collections::{BTreeSet, HashSet};

use super::absences::withdraw_if_playing;
use crate::matches::Visibility;
use crate::prelude::*;
use crate::tournaments::change::Change;
use crate::tournaments::{Draft, State};

pub fn require_whole_event(state: &State) -> Result<()> {
    refuse_if(state.setup.parent.is_some(), Refusal::WholeEventOnly)
}

/// Records a change in the event, and in each of its groups and its final, wherever `change` gives one.
fn record_throughout(draft: &mut Draft, change: impl Fn(&State) -> Option<Change>) -> Result<()> {
    require_whole_event(&draft.state)?;
    let record = |draft: &mut Draft| change(&draft.state).map_or(Ok(()), |it| draft.record(it));
    draft.children.iter_mut().try_for_each(record)?;
    record(draft)
}

pub(super) fn set_visibility(
    draft: &mut Draft,
    visibility: Option<Visibility>,
    full_names: Option<bool>,
) -> Result<()> {
    let setup = &draft.state.setup;
    let (visibility, full_names) =
        (visibility.unwrap_or(setup.visibility), full_names.unwrap_or(setup.full_names));
    record_throughout(draft, |state| {
        let is_new = (visibility, full_names) != (state.setup.visibility, state.setup.full_names);
        is_new.then_some(Change::VisibilityChanged { visibility, full_names })
    })
}

pub fn hand_over(draft: &mut Draft, organiser: PlayerId) -> Result<()> {
    record_throughout(draft, |state| {
        (state.setup.organiser != organiser).then_some(Change::HandedOver { organiser })
    })
}

/// They need not have entered. If they are playing, they are withdrawn.
pub fn bar(draft: &mut Draft, player: PlayerId) -> Result<()> {
    require_whole_event(&draft.state)?;
    let runs = |stage: &Draft| stage.state.organisers().any(|it| it == player);
    let organises = runs(draft) || draft.children.iter().any(runs);
    refuse_if(organises, Refusal::OrganiserNotBarred)?;
    withdraw_if_playing(draft, player)?;
    if draft.state.is_invited(player) {
        draft.record(Change::Uninvited { player })?;
    }
    if draft.state.barred.contains(&player) {
        Ok(())
    } else {
        draft.record(Change::Barred { player })
    }
}

pub fn unbar(draft: &mut Draft, player: PlayerId) -> Result<()> {
    require_whole_event(&draft.state)?;
    if draft.state.barred.contains(&player) {
        draft.record(Change::Unbarred { player })
    } else {
        Ok(())
    }
}

/// Takes their schools out of the event and its audit trail.
pub fn erase_schools(draft: &mut Draft, players: &[PlayerId]) -> Result<()> {
    let players: HashSet<_> = players.iter().collect();
    record_throughout(draft, |state| {
        let mentions = state.log.iter().flat_map(|entry| entry.change.entrants());
        let theirs = mentions.filter(|it| it.school.is_some() && players.contains(&it.id));
        let entrants = Vec::from_iter(theirs.map(|it| it.id).collect::<BTreeSet<_>>());
        (!entrants.is_empty()).then_some(Change::SchoolsErased { entrants })
    })
}

/// Whether it is a championship's tournament that this player's roster made, with nobody left in it.
pub fn is_emptied_section_of(state: &State, player: PlayerId) -> bool {
    let is_theirs = state.log.first().is_some_and(|creation| creation.by == Some(player));
    is_theirs && state.setup.championship.is_some() && state.players.is_empty() && !state.is_split()
}

/// Games that are running are called off.
pub fn delete(draft: &mut Draft) -> Result<()> {
    record_throughout(draft, |_| Some(Change::Deleted))
}
