//! `power_debuff`: once a phase, a powerful player must weaken an edge before anything else.

use crate::error::require;
use crate::position::Position;
use crate::{Edge, Effect, Move, MoveError, OptionalRule};

/// The number of positive outgoing edges that makes a player powerful.
const POWERFUL: usize = 5;

fn positive_edges(position: &Position, seat: usize) -> impl Iterator<Item = (usize, Edge)> {
    position.graphs.edges_from(seat).filter(|(_, edge)| edge.weight > 0)
}

pub(crate) fn is_owed(position: &Position, seat: usize) -> bool {
    position.rules.power_debuff
        && !position.seats[seat].this_phase.weakened
        && positive_edges(position, seat).count() >= POWERFUL
}

pub(crate) fn check_comes_first(
    position: &Position,
    seat: usize,
    action: &Move,
) -> Result<(), MoveError> {
    require!(
        matches!(action, Move::Weaken { .. }) || !is_owed(position, seat),
        MoveError::WeakeningOwed { least: POWERFUL }
    );
    Ok(())
}

/// The ways to pay a weakening that is owed.
pub(crate) fn legal_moves(position: &Position, seat: usize) -> impl Iterator<Item = Move> {
    positive_edges(position, seat).map(|(graph, edge)| Move::Weaken { to: edge.to, graph })
}

pub(crate) fn weaken(
    position: &mut Position,
    seat: usize,
    graph: usize,
    to: usize,
) -> Result<Vec<Effect>, MoveError> {
    if !position.rules.power_debuff {
        return Err(MoveError::OptionalRuleOff { rule: OptionalRule::PowerDebuff });
    }
    require!(!position.seats[seat].this_phase.weakened, MoveError::AlreadyWeakened);
    require!(is_owed(position, seat), MoveError::WeakeningNotOwed { least: POWERFUL });
    position.graphs.check_entity(to)?;
    let weight = position.graphs.get(graph)?.matrix().weight(seat, to);
    require!(weight > 0, MoveError::EdgeNotPositive { from: seat, to, graph });

    position.graphs.set_weight(graph, seat, to, weight - 1);
    position.seats[seat].this_phase.weakened = true;
    Ok(Vec::new())
}
