//! `adventurer`: a piece that follows the heaviest edges and brings their weight home as points.

use crate::error::require;
use crate::graph::EntitySet;
use crate::position::Position;
use crate::{Adventurer, Effect, Move, MoveError, OptionalRule};

pub(crate) fn all(position: &Position) -> Option<Vec<Adventurer>> {
    position.rules.adventurer.then(|| position.seats.iter().map(|seat| seat.adventurer).collect())
}

/// The highest weight among the edges that leave an entity, and where those edges lead.
pub(crate) fn heaviest_exits(position: &Position, at: usize) -> Option<(i32, EntitySet)> {
    let edges = || position.graphs.edges_from(at).map(|(_, edge)| edge);
    let highest = edges().map(|edge| edge.weight).max()?;
    Some((highest, edges().filter(|edge| edge.weight == highest).map(|edge| edge.to).collect()))
}

pub(crate) fn legal_moves(position: &Position, seat: usize) -> Vec<Move> {
    let player = &position.seats[seat];
    if !position.rules.adventurer || player.this_phase.advanced || player.this_phase.moves_used > 0
    {
        return Vec::new();
    }
    let exits =
        heaviest_exits(position, player.adventurer.at).into_iter().flat_map(|(_, exits)| exits);
    exits.map(|to| Move::Advance { to }).collect()
}

pub(crate) fn advance(
    position: &mut Position,
    seat: usize,
    to: usize,
) -> Result<Vec<Effect>, MoveError> {
    if !position.rules.adventurer {
        return Err(MoveError::OptionalRuleOff { rule: OptionalRule::Adventurer });
    }
    let (done, at) = (position.seats[seat].this_phase, position.seats[seat].adventurer.at);
    require!(!done.advanced, MoveError::AdventurerAlreadyAdvanced);
    require!(done.moves_used == 0, MoveError::AdventurerTooLate);
    position.graphs.check_entity(to)?;
    let (weight, exits) =
        heaviest_exits(position, at).ok_or(MoveError::AdventurerHasNoExit { entity: at })?;
    require!(
        exits.contains(to),
        MoveError::AdventurerNeedsHeaviestEdge { entity: at, exits: Vec::from_iter(exits) }
    );

    let player = &mut position.seats[seat];
    player.this_phase.advanced = true;
    player.adventurer.at = to;
    player.adventurer.gold += i64::from(weight);
    let mut effects = vec![Effect::GoldGained { seat, gold: weight.into() }];
    if to == seat {
        let gold = std::mem::take(&mut player.adventurer.gold);
        player.points += gold;
        effects.push(Effect::GoldDeposited { seat, gold });
    }
    Ok(effects)
}
