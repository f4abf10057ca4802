//! `items`: things that are stored on entities and given along positive paths.

use std::collections::BTreeMap;

use crate::error::require;
use crate::position::{Holding, Position};
use crate::{Effect, Item, Move, MoveError, OptionalRule};

fn has_moved(position: &Position, holding: &Holding) -> bool {
    holding.last_moved_in == Some(position.phase)
}

/// Each item, with the entity that holds it.
pub(crate) fn held(position: &Position) -> impl Iterator<Item = (&Item, usize)> {
    inventory(position).map(|(item, holding)| (item, holding.holder))
}

fn inventory(position: &Position) -> impl Iterator<Item = (&Item, &Holding)> {
    position.rules.listed_items().iter().zip(&position.holdings)
}

pub(crate) fn holders(position: &Position) -> Option<BTreeMap<String, usize>> {
    let holders = inventory(position).map(|(item, holding)| (item.name.clone(), holding.holder));
    position.rules.items.is_some().then(|| holders.collect())
}

pub(crate) fn moved_this_phase(position: &Position) -> Option<Vec<String>> {
    let moved = inventory(position).filter(|(_, holding)| has_moved(position, holding));
    position.rules.items.is_some().then(|| moved.map(|(item, _)| item.name.clone()).collect())
}

/// The items that an entity holds and that may still change hands in this phase.
pub(super) fn movable(position: &Position, holder: usize) -> impl Iterator<Item = &Item> {
    inventory(position)
        .filter(move |(_, holding)| holding.holder == holder && !has_moved(position, holding))
        .map(|(item, _)| item)
}

/// The named item and its index, provided that the seat holds it and may part with it now.
pub(super) fn find_own<'a>(
    position: &'a Position,
    name: &str,
    seat: usize,
) -> Result<(usize, &'a Item), MoveError> {
    find_movable(position, name, seat, |item, holder| MoveError::ItemNotYours { item, holder })
}

/// The named item and its index, provided that `holder` may part with it now. `held_elsewhere`
/// makes the refusal from the item's name and the entity that does hold it.
pub(super) fn find_movable<'a>(
    position: &'a Position,
    name: &str,
    holder: usize,
    held_elsewhere: fn(String, usize) -> MoveError,
) -> Result<(usize, &'a Item), MoveError> {
    let (index, (item, holding)) = (inventory(position).enumerate())
        .find(|(_, (item, _))| item.name == name)
        .ok_or(MoveError::NoSuchItem)?;
    require!(holding.holder == holder, held_elsewhere(name.into(), holding.holder));
    require!(!has_moved(position, holding), MoveError::ItemAlreadyMoved { item: name.into() });
    Ok((index, item))
}

pub(super) fn hand_over(position: &mut Position, index: usize, to: usize) {
    position.holdings[index] = Holding { holder: to, last_moved_in: Some(position.phase) };
}

pub(crate) fn legal_moves(position: &Position, seat: usize) -> impl Iterator<Item = Move> {
    movable(position, seat).flat_map(move |item| {
        (0..position.graphs.entity_count())
            .filter(move |&to| to != seat && position.graphs.has_positive_path(seat, to))
            .map(|to| Move::Give { item: item.name.clone(), to })
    })
}

pub(crate) fn give(
    position: &mut Position,
    seat: usize,
    name: &str,
    to: usize,
) -> Result<Vec<Effect>, MoveError> {
    if position.rules.items.is_none() {
        return Err(MoveError::OptionalRuleOff { rule: OptionalRule::Items });
    }
    let (index, _) = find_own(position, name, seat)?;
    position.graphs.check_entity(to)?;
    require!(to != seat, MoveError::ItemGivenToSelf);
    require!(position.graphs.has_positive_path(seat, to), MoveError::NoPositivePath { to });

    hand_over(position, index, to);
    Ok(Vec::new())
}
