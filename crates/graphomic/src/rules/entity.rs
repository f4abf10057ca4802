//! The kinds of vertex in a game's graphs, and which vertex is of which kind.

use serde::{Deserialize, Serialize};

use crate::Rules;

/// What a row and column of the matrix stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicEntity))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entity {
    /// The player whose seat has the same number.
    Player,
    /// The Bonus entity.
    Bonus,
    /// The Shop.
    Shop,
    /// An entity with no owner and no rule of its own.
    Neutral,
}

/// How a game's entities are numbered. A vote can add entities, but never renumbers one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Layout {
    count: usize,
    /// These two keep their numbers while their rules are voted out.
    bonus: Option<usize>,
    shop: Option<usize>,
}

impl Layout {
    /// The players, Bonus, the Shop, and then the neutrals.
    pub fn opening(rules: &Rules) -> Self {
        let layout = Self { count: rules.players, bonus: None, shop: None }.extended_for(rules);
        Self { count: layout.count + rules.neutrals, ..layout }
    }

    /// With Bonus and the Shop added at the end, if the rules need them and they have no number yet.
    pub fn extended_for(mut self, rules: &Rules) -> Self {
        for (is_on, number) in [(rules.bonus, &mut self.bonus), (rules.shop, &mut self.shop)] {
            if is_on && number.is_none() {
                *number = Some(self.count);
                self.count += 1;
            }
        }
        self
    }

    pub fn count(self) -> usize {
        self.count
    }

    pub fn bonus(self, rules: &Rules) -> Option<usize> {
        self.bonus.filter(|_| rules.bonus)
    }

    pub fn shop(self, rules: &Rules) -> Option<usize> {
        self.shop.filter(|_| rules.shop)
    }

    pub fn kind_of(self, entity: usize, rules: &Rules) -> Entity {
        if entity < rules.players {
            Entity::Player
        } else if Some(entity) == self.bonus(rules) {
            Entity::Bonus
        } else if Some(entity) == self.shop(rules) {
            Entity::Shop
        } else {
            Entity::Neutral
        }
    }
}
