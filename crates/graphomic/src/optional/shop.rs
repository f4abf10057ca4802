//! `shop`: an entity that sells items for their price and buys them for their value.

use super::items;
use crate::error::require;
use crate::position::Position;
use crate::{Effect, Move, MoveError, OptionalRule};

fn find_shop(position: &Position) -> Result<usize, MoveError> {
    position.shop().ok_or(MoveError::OptionalRuleOff { rule: OptionalRule::Shop })
}

pub(crate) fn legal_moves(position: &Position, seat: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    let Some(shop) = position.shop() else {
        return moves;
    };
    if position.graphs.has_path(shop, seat) {
        let affordable =
            items::movable(position, shop).filter(|item| item.price <= position.seats[seat].points);
        moves.extend(affordable.map(|item| Move::Buy { item: item.name.clone() }));
    }
    if position.graphs.has_path(seat, shop) {
        moves.extend(
            items::movable(position, seat).map(|item| Move::Sell { item: item.name.clone() }),
        );
    }
    moves
}

pub(crate) fn buy(
    position: &mut Position,
    seat: usize,
    name: &str,
) -> Result<Vec<Effect>, MoveError> {
    let shop = find_shop(position)?;
    let (index, item) = items::find_movable(position, name, shop, |item, holder| {
        MoveError::ItemNotInShop { item, holder }
    })?;
    let (price, points) = (item.price, position.seats[seat].points);
    require!(position.graphs.has_path(shop, seat), MoveError::NoPathFromShop);
    require!(points >= price, MoveError::ItemUnaffordable { item: name.into(), price, points });

    items::hand_over(position, index, seat);
    Ok(pay(position, seat, name, -price))
}

pub(crate) fn sell(
    position: &mut Position,
    seat: usize,
    name: &str,
) -> Result<Vec<Effect>, MoveError> {
    let shop = find_shop(position)?;
    let (index, item) = items::find_own(position, name, seat)?;
    let value = item.worth();
    require!(position.graphs.has_path(seat, shop), MoveError::NoPathToShop);

    items::hand_over(position, index, shop);
    Ok(pay(position, seat, name, value))
}

fn pay(position: &mut Position, seat: usize, item: &str, points: i64) -> Vec<Effect> {
    position.seats[seat].points += points;
    vec![Effect::Traded { seat, item: item.to_owned(), points }]
}
