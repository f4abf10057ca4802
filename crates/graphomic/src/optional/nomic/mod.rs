//! `nomic`: proposing changes to the rules, and voting on them.

mod closing;
mod menu;

use std::sync::Arc;

pub(crate) use closing::{close_due, enact, is_any_due};

use crate::error::require;
use crate::limits::{MAX_PROPOSALS, MAX_PROPOSED_ITEMS};
use crate::position::Position;
use crate::{Changes, Effect, Move, MoveError, OptionalRule, Proposal};

const RULE_OFF: MoveError = MoveError::OptionalRuleOff { rule: OptionalRule::Nomic };

pub(crate) fn open_proposals(position: &Position) -> Option<Vec<Proposal>> {
    position.rules.nomic.map(|_| position.agenda.open.clone())
}

pub(crate) fn votes_needed(position: &Position) -> Option<usize> {
    Some(position.rules.nomic?.votes_needed(position.contenders().count()))
}

pub(crate) fn awaiting_vote(position: &Position, seat: usize) -> impl Iterator<Item = &Proposal> {
    position.agenda.open.iter().filter(move |proposal| proposal.votes[seat].is_none())
}

/// The changes of one rule that the seat may propose now.
pub(crate) fn simple_proposals(position: &Position, seat: usize) -> Vec<Changes> {
    if check_may_propose(position, seat).is_err() {
        return Vec::new();
    }
    let mut menu = menu::simple_changes(&position.rules);
    menu.retain(|changes| check_changes(position, changes).is_ok());
    menu
}

pub(crate) fn legal_moves(position: &Position, seat: usize) -> impl Iterator<Item = Move> {
    let votes = awaiting_vote(position, seat).flat_map(|proposal| {
        [true, false].map(|in_favour| Move::Vote { proposal: proposal.number, in_favour })
    });
    let proposals = simple_proposals(position, seat).into_iter();
    votes.chain(proposals.map(|changes| Move::Propose { changes: Box::new(changes) }))
}

pub(crate) fn propose(
    position: &mut Position,
    seat: usize,
    changes: &Changes,
) -> Result<Vec<Effect>, MoveError> {
    check_may_propose(position, seat)?;
    check_changes(position, changes)?;

    position.seats[seat].this_phase.proposed = true;
    let votes = (0..position.seats.len()).map(|voter| (voter == seat).then_some(true)).collect();
    let agenda = Arc::make_mut(&mut position.agenda);
    agenda.made += 1;
    agenda.items_listed += changes.item_count();
    let (number, closes_after) = (agenda.made, position.phase + 1);
    agenda.open.push(Proposal { number, seat, changes: changes.clone(), closes_after, votes });
    Ok(vec![Effect::ProposalOpened { proposal: number, closes_after }])
}

fn check_may_propose(position: &Position, seat: usize) -> Result<(), MoveError> {
    require!(position.rules.nomic.is_some(), RULE_OFF);
    require!(!position.seats[seat].this_phase.proposed, MoveError::AlreadyProposed);
    check_room(position, 0)
}

fn check_changes(position: &Position, changes: &Changes) -> Result<(), MoveError> {
    let (changed, _) = (changes.applied_to(&position.rules, position.layout))
        .map_err(|fault| MoveError::InvalidProposal(Box::new(fault)))?;
    require!(changed != *position.rules, MoveError::ProposalChangesNothing);
    check_room(position, changes.item_count())
}

/// Whether the game has room for one more proposal, which lists so many items.
fn check_room(position: &Position, items: usize) -> Result<(), MoveError> {
    let agenda = &position.agenda;
    require!(
        agenda.made as usize + agenda.items_listed + items < MAX_PROPOSALS,
        MoveError::TooManyProposals { most: MAX_PROPOSALS }
    );
    let open_items: usize = agenda.open.iter().map(|open| open.changes.item_count()).sum();
    require!(
        open_items + items <= MAX_PROPOSED_ITEMS,
        MoveError::TooManyItemsProposed { most: MAX_PROPOSED_ITEMS }
    );
    Ok(())
}

pub(crate) fn vote(
    position: &mut Position,
    seat: usize,
    proposal: u32,
    in_favour: bool,
) -> Result<Vec<Effect>, MoveError> {
    require!(position.rules.nomic.is_some(), RULE_OFF);
    let open = &position.agenda.open;
    let index = (open.iter().position(|open| open.number == proposal))
        .ok_or(MoveError::NoSuchProposal { proposal })?;
    require!(open[index].votes[seat].is_none(), MoveError::AlreadyVoted { proposal });

    Arc::make_mut(&mut position.agenda).open[index].votes[seat] = Some(in_favour);
    Ok(Vec::new())
}
