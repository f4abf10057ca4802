//! `power_debuff`: once a phase, a powerful player must weaken an edge before anything else.

use crate::error::require;
use crate::{Edge, Effect, Game, Move, MoveError, OptionalRule};

/// The number of positive outgoing edges that makes a player powerful.
const POWERFUL: usize = 5;

fn positive_edges(game: &Game, seat: usize) -> impl Iterator<Item = (usize, Edge)> {
    game.graphs.edges_from(seat).filter(|(_, edge)| edge.weight > 0)
}

pub(crate) fn is_owed(game: &Game, seat: usize) -> bool {
    game.rules().power_debuff
        && !game.seats[seat].this_phase.weakened
        && positive_edges(game, seat).count() >= POWERFUL
}

pub(crate) fn check_comes_first(game: &Game, seat: usize, action: &Move) -> Result<(), MoveError> {
    require!(
        matches!(action, Move::Weaken { .. }) || !is_owed(game, seat),
        MoveError::WeakeningOwed { least: POWERFUL }
    );
    Ok(())
}

/// The ways to pay a weakening that is owed.
pub(crate) fn legal_moves(game: &Game, seat: usize) -> impl Iterator<Item = Move> {
    positive_edges(game, seat).map(|(graph, edge)| Move::Weaken { to: edge.to, graph })
}

pub(crate) fn weaken(
    game: &mut Game,
    seat: usize,
    graph: usize,
    to: usize,
) -> Result<Vec<Effect>, MoveError> {
    if !game.rules().power_debuff {
        return Err(MoveError::OptionalRuleOff { rule: OptionalRule::PowerDebuff });
    }
    require!(!game.seats[seat].this_phase.weakened, MoveError::AlreadyWeakened);
    require!(is_owed(game, seat), MoveError::WeakeningNotOwed { least: POWERFUL });
    game.graphs.check_entity(to)?;
    let weight = game.graphs.get(graph)?.matrix().weight(seat, to);
    require!(weight > 0, MoveError::EdgeNotPositive { from: seat, to, graph });

    game.graphs.set_weight(graph, seat, to, weight - 1);
    game.seats[seat].this_phase.weakened = true;
    Ok(Vec::new())
}
