//! `shop`: an entity that sells items for their price and buys them for their value.

use super::items;
use crate::error::require;
use crate::{Effect, Entity, Game, Move, MoveError, OptionalRule};

fn find_shop(game: &Game) -> Result<usize, MoveError> {
    game.rules()
        .find_entity(Entity::Shop)
        .ok_or(MoveError::OptionalRuleOff { rule: OptionalRule::Shop })
}

pub(crate) fn legal_moves(game: &Game, seat: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    let Some(shop) = game.rules().find_entity(Entity::Shop) else {
        return moves;
    };
    if game.graphs.has_path(shop, seat) {
        let affordable =
            items::movable(game, shop).filter(|item| item.price <= game.seats[seat].points);
        moves.extend(affordable.map(|item| Move::Buy { item: item.name.clone() }));
    }
    if game.graphs.has_path(seat, shop) {
        moves.extend(items::movable(game, seat).map(|item| Move::Sell { item: item.name.clone() }));
    }
    moves
}

pub(crate) fn buy(game: &mut Game, seat: usize, name: &str) -> Result<Vec<Effect>, MoveError> {
    let shop = find_shop(game)?;
    let (index, item) = items::find_movable(game, name, shop, |item, holder| {
        MoveError::ItemNotInShop { item, holder }
    })?;
    let (price, points) = (item.price, game.seats[seat].points);
    require!(game.graphs.has_path(shop, seat), MoveError::NoPathFromShop);
    require!(points >= price, MoveError::ItemUnaffordable { item: name.into(), price, points });

    items::hand_over(game, index, seat);
    Ok(pay(game, seat, name, -price))
}

pub(crate) fn sell(game: &mut Game, seat: usize, name: &str) -> Result<Vec<Effect>, MoveError> {
    let shop = find_shop(game)?;
    let (index, item) = items::find_own(game, name, seat)?;
    let value = item.worth();
    require!(game.graphs.has_path(seat, shop), MoveError::NoPathToShop);

    items::hand_over(game, index, shop);
    Ok(pay(game, seat, name, value))
}

fn pay(game: &mut Game, seat: usize, item: &str, points: i64) -> Vec<Effect> {
    game.seats[seat].points += points;
    vec![Effect::Traded { seat, item: item.to_owned(), points }]
}
