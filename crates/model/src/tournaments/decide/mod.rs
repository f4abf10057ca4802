//! Judges what organisers, entrants and time do to a tournament, and records it in a [`Draft`].

pub mod absences;
pub mod entrants;
pub mod games;
pub mod groups;
pub mod invitations;
pub mod latecomers;
pub mod oversight;
pub mod promotion;
pub mod regrouping;
pub mod results;
pub mod rosters;
pub mod rounds;
pub mod undo;

use super::change::Change;
use super::draft::Draft;
use super::request::Adjustments;
use crate::problem::{Place, Problem, Refusal, Result, refuse_if};

/// An event's groups and final take on its changes of pace too. Only one who `is_in_charge` may say
/// who runs it.
pub fn adjust(draft: &mut Draft, request: &Adjustments, is_in_charge: bool) -> Result<()> {
    let names_organisers = request.co_organisers.is_some() || request.organiser.is_some();
    refuse_if(names_organisers && !is_in_charge, Refusal::OnlyFounderNamesOrganisers)?;
    if request.visibility.is_some() || request.full_names.is_some() {
        oversight::set_visibility(draft, request.visibility, request.full_names)?;
    }
    if let Some(organiser) = request.organiser {
        oversight::hand_over(draft, organiser)?;
    }
    if let Some(rounds) = request.rounds {
        rounds::change_number(draft, rounds)?;
    }
    let pace = Adjustments { name: None, co_organisers: None, sign_up: None, ..*request };
    draft.children.iter_mut().try_for_each(|child| set_options(child, pace.clone()))?;
    set_options(draft, request.clone())
}

fn set_options(draft: &mut Draft, request: Adjustments) -> Result<()> {
    let state = &draft.state;
    let options = request.applied_to(&state.options, state.setup.organiser)?;
    if options == state.options { Ok(()) } else { draft.record(Change::Adjusted { options }) }
}

/// Finishing an event finishes its groups and final.
pub fn finish(draft: &mut Draft, early: bool) -> Result<()> {
    groups::finish_children(draft, early)?;
    close(draft, early || draft.state.is_split())
}

fn close(draft: &mut Draft, early: bool) -> Result<()> {
    if !early {
        draft.state.event.clone().finish()?;
    }
    draft.record(Change::Finished)
}

/// Refuses what only a tournament with rounds of its own can do.
fn require_unsplit(draft: &Draft) -> Result<()> {
    match draft.state.is_split() {
        true => Err(Refusal::SplitIntoGroups.into()),
        false => Ok(()),
    }
}

/// Names the group, or the tournament of a championship, that a refusal is about.
pub fn within(child: &Draft, problem: Problem) -> Problem {
    problem.at(Place::Group { group: child.state.options.name.clone() })
}
