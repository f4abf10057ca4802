//! Splitting an event into groups, and running them together.

use serde::{Deserialize, Serialize};
use tournament::{Settings, split_into_groups};
use utoipa::ToSchema;

use super::rounds::{NewRound, pair_round};
use super::{Call, close};
use crate::compute::Cost;
use crate::ids::PlayerId;
use crate::problem::{Code, Problem, Result};
use crate::tournaments::change::{Change, Charter, Entrant, Options};
use crate::tournaments::draft::Draft;
use crate::tournaments::ledger::Amendment;
use crate::tournaments::{Family, Status};

const MOST_GROUPS: usize = 1_000;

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

pub async fn split(call: Call<'_>, request: NewGroups, key: Option<&str>) -> Result<Family> {
    let player = call.player;
    let split = call.once("groups", key, &request)?.make(call.app, move |draft| {
        let state = draft.state.clone();
        if state.status() != Status::Open || state.charter.parent.is_some() {
            return Err(Code::CannotSplit
                .because("only a whole event that has not started can be split into groups"));
        }
        let field: Vec<_> = state.event.active().collect();
        let details: Vec<_> = field.iter().map(|&it| state.event.entrants()[it].clone()).collect();
        if field.len().div_ceil(request.size.max(2)) > MOST_GROUPS {
            let cause = format_args!("size: an event has at most {MOST_GROUPS} groups");
            return Err(Code::InvalidSettings.because(cause));
        }
        let apart = request.keep_schools_apart.unwrap_or(true);
        for (number, group) in (1..).zip(split_into_groups(&details, request.size, apart)?) {
            let entrants = group.iter().map(|&place| state.entrant(field[place])).collect();
            let settings = state.charter.settings.clone();
            let mut child = child(draft, player, format!("Group {number}"), settings, entrants)?;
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
    });
    Ok(split.await?.0)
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
        let over = || Code::EntryClosed.because("the groups have finished");
        smallest.ok_or_else(over)?.1.push(entrant);
    }
    running.retain(|(_, late, _)| !late.is_empty());
    running.into_iter().try_for_each(|(_, entrants, group)| {
        group.record(Change::Entered { entrants }).map_err(|problem| within(group, problem))
    })
}

/// Pairs every group that has the round still to come, or none if one of them refuses.
/// Returns the round's number, and whether it is new in any of them.
pub async fn pair_all(
    call: Call<'_>,
    request: NewRound,
    key: Option<&str>,
) -> Result<(Family, usize, bool)> {
    let amendment = Amendment { cost: Cost::Long, ..call.once("groups/rounds", key, &request)? };
    let paired = amendment.make(call.app, move |draft| {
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
    });
    let (family, is_new) = paired.await?;
    let latest = family.state.log.iter().rev().find_map(|entry| match entry.change {
        Change::GroupsPaired { round } => Some(round),
        _ => None,
    });
    Ok((family, request.number.or(latest).unwrap_or_default(), is_new))
}

pub(super) fn finish_children(draft: &mut Draft, early: bool) -> Result<()> {
    let mut running = draft.children.iter_mut().filter(|child| !child.state.event.is_finished());
    running.try_for_each(|child| close(child, early).map_err(|problem| within(child, problem)))
}

pub(super) fn child(
    parent: &Draft,
    by: PlayerId,
    name: String,
    settings: Settings,
    entrants: Vec<Entrant>,
) -> Result<Draft> {
    let state = &parent.state;
    let charter = Charter { parent: Some(state.id), settings, ..Charter::clone(&state.charter) };
    let options =
        Options { name, co_organisers: Vec::new(), sign_up: false, ..state.options.clone() };
    let mut child = Draft::create(charter, options, parent.now, by)?;
    child.record(Change::Entered { entrants })?;
    Ok(child)
}

pub(super) fn require_groups(draft: &Draft) -> Result<()> {
    match (draft.state.is_split(), draft.state.event.is_finished()) {
        (false, _) => Err(Code::NoGroups.because("this tournament has not been split into groups")),
        (true, true) => Err(tournament::Error::Finished.into()),
        (true, false) => Ok(()),
    }
}

fn within(child: &Draft, problem: Problem) -> Problem {
    problem.code.because(format_args!("{}: {problem}", child.state.options.name))
}
