//! Splitting an event into groups, and running them together.

use tournament::{Settings, split_into_groups};

use super::close;
use super::rounds::{NewRound, pair_round};
use crate::prelude::*;
use crate::tournaments::change::{Change, Entrant, Options, TournamentSetup};
use crate::tournaments::draft::Draft;
use crate::tournaments::{State, Status};

const MOST_GROUPS: usize = 1_000;
/// Each group has a copy of the event's rules.
const MOST_BYTES_OF_RULES: usize = 8 << 20;

#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGroups {
    /// The most entrants in a group. Sizes differ by at most one.
    #[schema(minimum = 2, examples(12))]
    size: usize,
    /// Spreads each school evenly over the groups. True if left out.
    keep_schools_apart: Option<bool>,
}

pub fn split(draft: &mut Draft, organiser: PlayerId, request: NewGroups) -> Result<()> {
    let state = draft.state.clone();
    let cannot_split = state.status() != Status::Open || state.setup.parent.is_some();
    refuse_if(cannot_split, Refusal::CannotSplit)?;
    let field: Vec<_> = state.event.active().collect();
    let details: Vec<_> = field.iter().map(|&it| state.event.entrants()[it].clone()).collect();
    let most = MOST_GROUPS.min(MOST_BYTES_OF_RULES / state.setup.rules.text().len());
    let has_too_many = field.len().div_ceil(request.size.max(2)) > most;
    refuse_if(has_too_many, Refusal::TooManyGroups { most })?;
    let apart = request.keep_schools_apart.unwrap_or(true);
    for (number, group) in (1..).zip(split_into_groups(&details, request.size, apart)?) {
        let entrants = group.iter().map(|&place| state.entrant(field[place])).collect();
        let settings = state.setup.settings.clone();
        let mut child = child(draft, organiser, format!("Group {number}"), settings, entrants)?;
        for entrant in group.iter().map(|&place| field[place]) {
            for (round, kind) in state.event.requested_byes(entrant) {
                let entrant = state.players[entrant];
                child.record(Change::ByeRequested { entrant, round, kind })?;
            }
        }
        draft.children.push(child);
    }
    let groups = draft.children.iter().map(|group| group.state.id).collect();
    draft.record(Change::Split { groups })
}

/// If the event is split, puts each latecomer in the group with the fewest who still play.
pub(super) fn seat_late(draft: &mut Draft, entrants: Vec<Entrant>) -> Result<()> {
    if !draft.state.is_split() {
        return Ok(());
    }
    let mut running: Vec<_> = (draft.children[..draft.state.groups.len()].iter_mut())
        .filter(|group| !group.state.event.is_finished())
        .map(|group| (group.state.event.active().count(), Vec::new(), group))
        .collect();
    for entrant in entrants {
        let smallest = running.iter_mut().min_by_key(|(size, late, _)| size + late.len());
        let over = || Problem::from(Refusal::GroupsFinished);
        smallest.ok_or_else(over)?.1.push(entrant);
    }
    running.retain(|(_, late, _)| !late.is_empty());
    running.into_iter().try_for_each(|(_, entrants, group)| {
        group.record(Change::Entered { entrants }).map_err(|problem| within(group, problem))
    })
}

/// Pairs every group that has the round still to come, or none if one of them refuses.
pub fn pair_all(draft: &mut Draft, request: NewRound) -> Result<()> {
    require_groups(draft)?;
    let groups = &mut draft.children[..draft.state.groups.len()];
    let has_more = |group: &Draft| group.state.event.rounds_left() > 0;
    let earliest = groups.iter().filter(|it| has_more(it)).map(|it| it.state.round() + 1).min();
    let number = request.number.or(earliest).ok_or(tournament::Error::NoRoundsLeft)?;
    groups.iter_mut().filter(|group| has_more(group)).try_for_each(|group| {
        pair_round(group, Some(number)).map_err(|problem| within(group, problem))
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
    child.record(Change::Entered { entrants })?;
    Ok(child)
}

pub(super) fn require_groups(draft: &Draft) -> Result<()> {
    match (draft.state.is_split(), draft.state.event.is_finished()) {
        (false, _) => Err(Refusal::NoGroups.into()),
        (true, true) => Err(tournament::Error::TournamentOver.into()),
        (true, false) => Ok(()),
    }
}

fn within(child: &Draft, problem: Problem) -> Problem {
    problem.at(Place::Group { group: child.state.options.name.clone() })
}
