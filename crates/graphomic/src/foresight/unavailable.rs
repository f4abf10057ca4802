//! Why an action that the rules have is not among a seat's legal moves.

use serde::Serialize;

use crate::optional::{adventurer, items, nomic, points};
use crate::position::Position;
use crate::{Game, Move, MoveError};

/// An action that the seat cannot take now, in any form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unavailable {
    /// The type of move.
    pub action: Action,
    /// The item to give, buy or sell.
    pub item: Option<String>,
    /// What stands in the way.
    pub refusal: MoveError,
}

/// A type of move that an optional rule offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicAction))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is described in `Move`")]
#[non_exhaustive]
pub enum Action {
    Fire,
    Advance,
    Give,
    Buy,
    Sell,
    Propose,
}

impl Game {
    /// The actions that the rules offer but the seat cannot take, each with its reason. Of the
    /// items, it covers the seat's own and the Shop's. Empty if the seat may not act at all.
    ///
    /// ```
    /// use graphomic::{Action, Game, Item, MoveError, Rules};
    ///
    /// let mut rules = Rules::default();
    /// (rules.shop, rules.items) = (true, Some(vec![Item::new("key", 0)]));
    /// let buying = &Game::new(rules)?.unavailable(0)[0];
    /// assert_eq!((buying.action, &buying.refusal), (Action::Buy, &MoveError::NoPathFromShop));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn unavailable(&self, seat: usize) -> Vec<Unavailable> {
        if !self.may_act(seat) {
            return Vec::new();
        }
        let refused = |(action, attempt): (Action, Move)| {
            let refusal = match self.clone().act(seat, &attempt).err()? {
                MoveError::NoPositivePath { .. } => MoveError::NoPositivePathToAny,
                refusal => refusal,
            };
            let item = match attempt {
                Move::Give { item, .. } | Move::Buy { item } | Move::Sell { item } => Some(item),
                _ => None,
            };
            Some(Unavailable { action, item, refusal })
        };
        best_attempts(&self.position, seat).into_iter().filter_map(refused).collect()
    }
}

/// A move for each action, which is legal if any of its kind is.
fn best_attempts(position: &Position, seat: usize) -> Vec<(Action, Move)> {
    let (rules, mut attempts) = (&position.rules, Vec::new());
    if rules.points.is_some() {
        let firing = points::legal_moves(position, seat).pop();
        attempts.push((Action::Fire, firing.unwrap_or(Move::Fire { graph: 0, edges: None })));
    }
    if rules.adventurer {
        let advance = adventurer::legal_moves(position, seat).pop();
        attempts.push((Action::Advance, advance.unwrap_or(Move::Advance { to: seat })));
    }
    let others = (0..position.layout.count()).filter(|&entity| entity != seat);
    let receiver = others.max_by_key(|&to| position.graphs.has_positive_path(seat, to));
    for (item, holder) in items::held(position) {
        let item = || item.name.clone();
        if holder == seat {
            attempts.extend(receiver.map(|to| (Action::Give, Move::Give { item: item(), to })));
            attempts.extend(rules.shop.then(|| (Action::Sell, Move::Sell { item: item() })));
        } else if Some(holder) == position.shop() {
            attempts.push((Action::Buy, Move::Buy { item: item() }));
        }
    }
    if rules.nomic.is_some() {
        let changes = nomic::simple_proposals(position, seat).pop().unwrap_or_default();
        attempts.push((Action::Propose, Move::Propose { changes: Box::new(changes) }));
    }
    attempts
}
