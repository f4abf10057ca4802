//! Who is in which group. Until a group is paired, that can be changed.

use tournament::{RequestedBye, split_into_groups};

use super::groups::{child, require_groups};
use super::undo::require_undos_left;
use super::within;
use crate::prelude::*;
use crate::tournaments::change::{Change, Entrant};
use crate::tournaments::draft::Draft;
use crate::tournaments::state::State;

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

/// Groups that the event already has are used again, so that their names, co-organisers and links last.
pub fn split(draft: &mut Draft, organiser: PlayerId, request: NewGroups) -> Result<()> {
    let state = &draft.state;
    let has_begun = state.round() > 0 || state.event.is_finished();
    refuse_if(has_begun || state.setup.parent.is_some(), Refusal::CannotSplit)?;
    gather(draft)?;
    let state = draft.state.clone();
    let field: Vec<_> = state.event.active().collect();
    let details: Vec<_> = field.iter().map(|&it| state.event.entrants()[it].clone()).collect();
    let most = MOST_GROUPS.min(MOST_BYTES_OF_RULES / state.setup.rules.text().len());
    let has_too_many = field.len().div_ceil(request.size.max(2)) > most;
    refuse_if(has_too_many, Refusal::TooManyGroups { most })?;
    let groups =
        split_into_groups(&details, request.size, request.keep_schools_apart.unwrap_or(true))?;
    let dropped = draft.drop_children(groups.len().min(draft.children.len()))?;

    for (at, group) in groups.into_iter().enumerate() {
        let entrants = group.iter().map(|&place| state.entrant(field[place])).collect();
        if let Some(reused) = draft.children.get_mut(at) {
            refill(reused, entrants, state.event.settings().rounds)?;
        } else {
            let (name, settings) = (format!("Group {}", at + 1), state.event.settings().clone());
            draft.children.push(child(draft, organiser, name, settings, entrants)?);
        }
        for place in group {
            copy_absences(&state, &mut draft.children[at], state.players[field[place]])?;
        }
    }
    let groups = draft.children.iter().map(|group| group.state.id).collect();
    draft.record(Change::Split { groups, dropped_revisions: (dropped > 0).then_some(dropped) })
}

/// Takes a split back.
pub fn join(draft: &mut Draft) -> Result<()> {
    require_groups(draft)?;
    gather(draft)?;
    let dropped_revisions = Some(draft.drop_children(0)?);
    draft.record(Change::Split { groups: Vec::new(), dropped_revisions })
}

pub fn move_entrant(draft: &mut Draft, entrant: PlayerId, group: TournamentId) -> Result<()> {
    require_groups(draft)?;
    let to = draft.state.groups.iter().position(|&it| it == group).ok_or(Refusal::NotAGroup)?;
    draft.stage_of(entrant).state.index(entrant)?;
    let from = draft.children.iter().position(|it| it.state.has_entered(entrant));
    let from = from.ok_or_else(|| Refusal::NotInAGroup { name: entrant.to_string() })?;
    if from == to {
        return Ok(());
    }
    require_unpaired(&draft.children[from])?;
    let before = draft.children[from].state.clone();
    draft.children[from].record(Change::Removed { entrants: vec![entrant] })?;
    let (target, entrants) =
        (&mut draft.children[to], vec![before.entrant(before.index(entrant)?)]);
    target.record(Change::Entered { entrants, late: false }).map_err(|it| within(target, it))?;
    copy_absences(&before, target, entrant)?;
    draft.record(Change::Moved { entrant, group })
}

/// Brings into the event what only its groups know of its entrants.
fn gather(draft: &mut Draft) -> Result<()> {
    if !draft.state.is_split() {
        return Ok(());
    }
    require_undos_left(&draft.state)?;
    draft.children.iter().try_for_each(require_unpaired)?;
    for group in Vec::from_iter(draft.children.iter().map(|group| group.state.clone())) {
        for (index, &player) in group.players.iter().enumerate() {
            let entrant = group.entrant(index);
            match draft.state.index(player).map(|index| draft.state.entrant(index)) {
                Err(_) => draft.record(Change::Entered { entrants: vec![entrant], late: false })?,
                Ok(known) if known != entrant => draft.record(Change::EntrantEdited { entrant })?,
                Ok(_) => {}
            }
            copy_absences(&group, draft, player)?;
        }
    }
    Ok(())
}

fn require_unpaired(group: &Draft) -> Result<()> {
    let round = group.state.round();
    refuse_if(round > 0, Refusal::GroupsHaveBegun { round })
        .and(refuse_if(group.state.event.is_finished(), Refusal::GroupsFinished))
        .map_err(|problem| within(group, problem))
}

/// A group that was shortened for its old field gets the event's rounds again.
fn refill(group: &mut Draft, entrants: Vec<Entrant>, rounds: Option<usize>) -> Result<()> {
    group.record(Change::Removed { entrants: group.state.players.clone() })?;
    group.record(Change::Entered { entrants, late: false })?;
    match rounds.filter(|_| rounds != group.state.event.settings().rounds) {
        Some(rounds) => group.record(Change::RoundsChanged { rounds }),
        None => Ok(()),
    }
}

/// Gives an entrant in one stage the byes that they asked for in another, and their withdrawal.
fn copy_absences(from: &State, to: &mut Draft, entrant: PlayerId) -> Result<()> {
    let byes_in = |stage: &State| -> Result<Vec<(usize, RequestedBye)>> {
        Ok(stage.event.requested_byes(stage.index(entrant)?))
    };
    let (wanted, had) = (byes_in(from)?, byes_in(&to.state)?);
    for &(round, _) in had.iter().filter(|bye| !wanted.contains(bye)) {
        to.record(Change::ByeCancelled { entrant, round })?;
    }
    let coming = to.state.round() + 1..=to.state.event.planned_rounds();
    for (round, kind) in wanted {
        if to.state.is_active(entrant) && coming.contains(&round) && !had.contains(&(round, kind)) {
            to.record(Change::ByeRequested { entrant, round, kind })?;
        }
    }
    let has_left = to.state.is_active(entrant) && !from.is_active(entrant);
    if has_left { to.record(Change::Withdrew { entrant }) } else { Ok(()) }
}
