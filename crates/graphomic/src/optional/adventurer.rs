//! `adventurer`: a piece that follows the heaviest edges and brings their weight home as points.

use serde::Serialize;

use crate::error::require;
use crate::graph::EntitySet;
use crate::{Effect, Game, Move, MoveError, OptionalRule};

/// One player's adventurer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicAdventurer))]
#[non_exhaustive]
pub struct Adventurer {
    /// The entity it stands on.
    #[cfg_attr(feature = "openapi", schema(maximum = 31))]
    pub at: usize,
    /// What it has gathered since it was last at home, which may be negative.
    pub gold: i64,
}

pub(crate) fn all(game: &Game) -> Option<Vec<Adventurer>> {
    game.rules().adventurer.then(|| game.seats.iter().map(|seat| seat.adventurer).collect())
}

/// The highest weight among the edges that leave an entity, and where those edges lead.
pub(crate) fn heaviest_exits(game: &Game, at: usize) -> Option<(i32, EntitySet)> {
    let edges = || game.graphs.edges_from(at).map(|(_, edge)| edge);
    let highest = edges().map(|edge| edge.weight).max()?;
    Some((highest, edges().filter(|edge| edge.weight == highest).map(|edge| edge.to).collect()))
}

pub(crate) fn legal_moves(game: &Game, seat: usize) -> Vec<Move> {
    let player = &game.seats[seat];
    if !game.rules().adventurer || player.this_phase.advanced || player.this_phase.moves_used > 0 {
        return Vec::new();
    }
    let exits = heaviest_exits(game, player.adventurer.at).into_iter().flat_map(|(_, exits)| exits);
    exits.map(|to| Move::Advance { to }).collect()
}

pub(crate) fn advance(game: &mut Game, seat: usize, to: usize) -> Result<Vec<Effect>, MoveError> {
    if !game.rules().adventurer {
        return Err(MoveError::OptionalRuleOff { rule: OptionalRule::Adventurer });
    }
    let (done, at) = (game.seats[seat].this_phase, game.seats[seat].adventurer.at);
    require!(!done.advanced, MoveError::AdventurerAlreadyAdvanced);
    require!(done.moves_used == 0, MoveError::AdventurerTooLate);
    game.graphs.check_entity(to)?;
    let (weight, exits) =
        heaviest_exits(game, at).ok_or(MoveError::AdventurerHasNoExit { entity: at })?;
    require!(
        exits.contains(to),
        MoveError::AdventurerNeedsHeaviestEdge { entity: at, exits: Vec::from_iter(exits) }
    );

    let player = &mut game.seats[seat];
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
