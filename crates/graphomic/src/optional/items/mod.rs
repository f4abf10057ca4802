//! `items`: things that are stored on entities and given along positive paths.

mod catalogue;

use std::collections::BTreeMap;

pub use catalogue::Item;
#[cfg(feature = "openapi")]
pub(crate) use catalogue::MAX_ITEMS;
pub(crate) use catalogue::{fill_defaults, validate};

use crate::error::require;
use crate::{Effect, Game, Move, MoveError, OptionalRule, Rules};

/// Where one item is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Holding {
    holder: usize,
    last_moved_in: Option<u32>,
}

impl Holding {
    fn has_moved(&self, game: &Game) -> bool {
        self.last_moved_in == Some(game.phase())
    }
}

pub(crate) fn starting_holdings(rules: &Rules) -> Vec<Holding> {
    let holders = catalogue::listed(rules).iter().filter_map(|item| item.holder);
    holders.map(|holder| Holding { holder, last_moved_in: None }).collect()
}

/// Each item, with the entity that holds it.
pub(crate) fn held(game: &Game) -> impl Iterator<Item = (&Item, usize)> {
    inventory(game).map(|(item, holding)| (item, holding.holder))
}

fn inventory(game: &Game) -> impl Iterator<Item = (&Item, &Holding)> {
    catalogue::listed(game.rules()).iter().zip(&game.holdings)
}

pub(crate) fn holders(game: &Game) -> Option<BTreeMap<String, usize>> {
    let holders = inventory(game).map(|(item, holding)| (item.name.clone(), holding.holder));
    game.rules().items.is_some().then(|| holders.collect())
}

pub(crate) fn moved_this_phase(game: &Game) -> Option<Vec<String>> {
    let moved = inventory(game).filter(|(_, holding)| holding.has_moved(game));
    game.rules().items.is_some().then(|| moved.map(|(item, _)| item.name.clone()).collect())
}

/// The items that an entity holds and that may still change hands in this phase.
pub(super) fn movable(game: &Game, holder: usize) -> impl Iterator<Item = &Item> {
    inventory(game)
        .filter(move |(_, holding)| holding.holder == holder && !holding.has_moved(game))
        .map(|(item, _)| item)
}

/// The named item and its index, provided that the seat holds it and may part with it now.
pub(super) fn find_own<'a>(
    game: &'a Game,
    name: &str,
    seat: usize,
) -> Result<(usize, &'a Item), MoveError> {
    find_movable(game, name, seat, |item, holder| MoveError::ItemNotYours { item, holder })
}

/// The named item and its index, provided that `holder` may part with it now. `held_elsewhere`
/// makes the refusal from the item's name and the entity that does hold it.
pub(super) fn find_movable<'a>(
    game: &'a Game,
    name: &str,
    holder: usize,
    held_elsewhere: fn(String, usize) -> MoveError,
) -> Result<(usize, &'a Item), MoveError> {
    let (index, (item, holding)) = (inventory(game).enumerate())
        .find(|(_, (item, _))| item.name == name)
        .ok_or(MoveError::NoSuchItem)?;
    require!(holding.holder == holder, held_elsewhere(name.into(), holding.holder));
    require!(!holding.has_moved(game), MoveError::ItemAlreadyMoved { item: name.into() });
    Ok((index, item))
}

pub(super) fn hand_over(game: &mut Game, index: usize, to: usize) {
    game.holdings[index] = Holding { holder: to, last_moved_in: Some(game.phase()) };
}

pub(crate) fn legal_moves(game: &Game, seat: usize) -> impl Iterator<Item = Move> {
    movable(game, seat).flat_map(move |item| {
        (0..game.graphs.entity_count())
            .filter(move |&to| to != seat && game.graphs.has_positive_path(seat, to))
            .map(|to| Move::Give { item: item.name.clone(), to })
    })
}

pub(crate) fn give(
    game: &mut Game,
    seat: usize,
    name: &str,
    to: usize,
) -> Result<Vec<Effect>, MoveError> {
    if game.rules().items.is_none() {
        return Err(MoveError::OptionalRuleOff { rule: OptionalRule::Items });
    }
    let (index, _) = find_own(game, name, seat)?;
    game.graphs.check_entity(to)?;
    require!(to != seat, MoveError::ItemGivenToSelf);
    require!(game.graphs.has_positive_path(seat, to), MoveError::NoPositivePath { to });

    hand_over(game, index, to);
    Ok(Vec::new())
}
