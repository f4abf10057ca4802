//! Counting the votes at the end of a phase, and putting what has passed into effect.

use std::sync::Arc;

use super::votes_needed;
use crate::position::{Holding, Position};
use crate::{Adventurer, Changes, Effect, Item, Proposal, Verdict};

/// Whether a proposal closes when this phase ends.
pub(crate) fn is_any_due(position: &Position) -> bool {
    position.agenda.open.first().is_some_and(|oldest| oldest.closes_after <= position.phase)
}

/// Closes the proposals that are due, each under the rules that those before it have left. If
/// `nomic` itself is voted out, all the others lapse with it.
pub(crate) fn close_due(position: &mut Position) -> Vec<Effect> {
    let mut effects = Vec::new();
    while is_any_due(position)
        || (position.rules.nomic.is_none() && !position.agenda.open.is_empty())
    {
        let proposal = Arc::make_mut(&mut position.agenda).open.remove(0);
        let result = decide(position, &proposal);
        effects.push(Effect::ProposalClosed { proposal: Box::new(proposal), result });
    }
    effects
}

fn decide(position: &mut Position, proposal: &Proposal) -> Verdict {
    let in_favour =
        position.contenders().filter(|&seat| proposal.votes[seat] == Some(true)).count();
    match votes_needed(position) {
        None => Verdict::Lapsed,
        Some(needed) if in_favour < needed => Verdict::Rejected,
        Some(_) => enact(position, &proposal.changes),
    }
}

/// Changes the rules, unless they would be invalid or their last phase is past.
pub(crate) fn enact(position: &mut Position, changes: &Changes) -> Verdict {
    let changed = changes.applied_to(&position.rules, position.layout).ok();
    let Some((rules, layout)) = changed.filter(|(rules, _)| rules.max_phases >= position.phase)
    else {
        return Verdict::Lapsed;
    };
    position.graphs.resize(rules.graphs, layout.count());
    position.holdings =
        rules.listed_items().iter().filter_map(|item| holding_of(position, item)).collect();
    if !rules.adventurer {
        for (home, seat) in position.seats.iter_mut().enumerate() {
            seat.adventurer = Adventurer { at: home, gold: 0 };
        }
    }
    (position.rules, position.layout) = (Arc::new(rules), layout);
    Verdict::Passed
}

/// An item that was listed before stays where it is. A new one starts where the new rules put it.
fn holding_of(position: &Position, item: &Item) -> Option<Holding> {
    match position.rules.listed_items().iter().position(|old| old.name == item.name) {
        Some(index) => Some(position.holdings[index]),
        None => item.holder.map(|holder| Holding { holder, last_moved_in: None }),
    }
}
