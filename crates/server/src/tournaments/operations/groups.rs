//! Events in two stages: groups, and a final for the best of each.

use serde::{Deserialize, Serialize};
use tournament::{Format, Settings, Tiebreak, qualifiers, split_into_groups};
use utoipa::ToSchema;

use super::rounds::{NewRound, pair_round};
use super::{Call, close};
use crate::compute::Cost;
use crate::ids::PlayerId;
use crate::problem::{Code, Problem, Result};
use crate::tournaments::change::{Change, Charter, Entrant, Options};
use crate::tournaments::draft::Draft;
use crate::tournaments::ledger::Amendment;
use crate::tournaments::{Family, Shape, Status};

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

/// What is left out is as in the groups, or the default of a new `format`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewFinal {
    /// How many go on from each group.
    #[schema(minimum = 1, examples(1))]
    promote: usize,
    format: Option<Format>,
    rounds: Option<usize>,
    double: Option<bool>,
    tiebreaks: Option<Vec<Tiebreak>>,
    keep_schools_apart: Option<bool>,
    /// Goes ahead though some group has rounds left.
    early: Option<bool>,
}

pub async fn split(call: Call<'_>, request: NewGroups, key: Option<&str>) -> Result<Family> {
    let player = call.player;
    let split = call.once("groups", key, &request)?.make(call.app, move |draft| {
        let state = draft.state.clone();
        if state.status() != Status::Open || state.charter.parent.is_some() {
            return Err(Code::CannotSplit
                .because("only a whole event that has not started can be split into groups"));
        }
        let field: Vec<_> =
            (0..state.players.len()).filter(|&it| !state.event.is_withdrawn(it)).collect();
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

/// Finishes the groups, and seats their best in a final.
pub async fn promote(call: Call<'_>, request: NewFinal, key: Option<&str>) -> Result<Family> {
    let player = call.player;
    let promoted = call.once("final", key, &request)?.make(call.app, move |draft| {
        require_groups(draft)?;
        if draft.state.r#final.is_some() {
            return Err(Code::FinalExists.because("this event already has its final"));
        }
        let NewFinal { promote, format, rounds, double, tiebreaks, keep_schools_apart, early } =
            request.clone();
        finish_children(draft, early.unwrap_or(false))?;
        let groups: Vec<_> = draft.children.iter().map(|group| &group.state.event).collect();
        let entrants: Vec<_> = (qualifiers(&groups, promote).iter())
            .map(|it| draft.children[it.group].state.entrant(it.entrant))
            .collect();
        if entrants.len() < 2 {
            let cause = "promote: a final needs at least 2 entrants";
            return Err(Code::InvalidSettings.because(cause));
        }
        let shape = Shape { format, rounds, double, tiebreaks, keep_schools_apart };
        let settings = shape.applied_to(&draft.state.charter.settings);
        let child = child(draft, player, "Final".into(), settings, entrants)?;
        draft.record(Change::Promoted { r#final: child.state.id })?;
        draft.children.push(child);
        Ok(())
    });
    Ok(promoted.await?.0)
}

pub(super) fn finish_children(draft: &mut Draft, early: bool) -> Result<()> {
    let mut running = draft.children.iter_mut().filter(|child| !child.state.event.is_finished());
    running.try_for_each(|child| close(child, early).map_err(|problem| within(child, problem)))
}

fn child(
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

fn require_groups(draft: &Draft) -> Result<()> {
    match (draft.state.is_split(), draft.state.event.is_finished()) {
        (false, _) => Err(Code::NoGroups.because("this tournament has not been split into groups")),
        (true, true) => Err(tournament::Error::Finished.into()),
        (true, false) => Ok(()),
    }
}

fn within(child: &Draft, problem: Problem) -> Problem {
    problem.code.because(format_args!("{}: {problem}", child.state.options.name))
}
