//! What a game is played under, as chosen by its creator.

mod anti_cycle;
mod changes;
mod entity;
pub(crate) mod items;
mod json;
mod nomic;
mod points;
mod presets;
#[cfg(feature = "openapi")]
mod schema;
mod validate;

use serde::{Deserialize, Serialize};

pub use anti_cycle::AntiCycle;
pub use changes::Changes;
pub use entity::Entity;
pub(crate) use entity::Layout;
pub use items::Item;
pub use nomic::{Nomic, Threshold};
pub use points::{Firing, Points};
pub use presets::{Preset, presets};

/// The rules of one game. Every key has a default, and every optional rule is off by default.
///
/// ```
/// use graphomic::{Game, Item, Points, Rules};
///
/// let mut rules = Rules::default();
/// rules.players = 4;
/// rules.points = Some(Points::default());
/// rules.shop = true;
/// rules.items = Some(vec![Item::new("key", 5)]);
///
/// let game = Game::new(rules)?;
/// let key = &game.rules().items.as_ref().unwrap()[0];
/// assert_eq!((key.value, key.holder), (Some(5), Some(4)));
/// # Ok::<(), graphomic::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicRules))]
#[cfg_attr(
    feature = "openapi",
    schema(description = "The rules of one game. Every key has a default.")
)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// The number of seats.
    #[cfg_attr(feature = "openapi", schema(minimum = 2, maximum = 16))]
    pub players: usize,
    /// Who may act when, within a phase.
    pub order: Order,
    /// Whether players may adapt entries in their own row and column.
    pub own_edges: bool,
    /// Extra entities that nobody owns, at the start. A game has at most 32 entities in all.
    #[cfg_attr(feature = "openapi", schema(maximum = 30))]
    pub neutrals: usize,
    /// One starting matrix per graph, as `start[graph][from][to]`. `None` is all 0.
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::start))]
    pub start: Option<Vec<Vec<Vec<i32>>>>,
    /// The game ends when this phase does.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 10000))]
    pub max_phases: u32,
    /// Add the Bonus entity, a positive path to which is worth an extra move.
    #[cfg_attr(feature = "openapi", schema(nullable))]
    pub bonus: bool,
    /// An extra move for reaching a cycle with a positive sum.
    #[cfg_attr(feature = "openapi", schema(nullable))]
    pub power_bonus: bool,
    /// An extra move for reaching a cycle with a negative sum.
    #[cfg_attr(feature = "openapi", schema(nullable))]
    pub sad_bonus: bool,
    /// Win on points instead of paths, and allow firing.
    #[cfg_attr(feature = "openapi", schema(schema_with = schema::points))]
    pub points: Option<Points>,
    /// The items in play: 64 at most.
    #[cfg_attr(feature = "openapi", schema(schema_with = schema::items))]
    pub items: Option<Vec<Item>>,
    /// Add the Shop entity, which buys and sells items.
    #[cfg_attr(feature = "openapi", schema(nullable))]
    pub shop: bool,
    /// The law that wears cycles down after every adaptation.
    #[cfg_attr(feature = "openapi", schema(schema_with = schema::anti_cycle))]
    pub anti_cycle: Option<AntiCycle>,
    /// Give each player an adventurer that gathers gold.
    #[cfg_attr(feature = "openapi", schema(nullable))]
    pub adventurer: bool,
    /// Make a player with 5 or more positive outgoing edges weaken one each phase.
    #[cfg_attr(feature = "openapi", schema(nullable))]
    pub power_debuff: bool,
    /// The number of separate matrices: 1 or 2.
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::graph_count))]
    pub graphs: usize,
    /// Let the players change the rules by vote.
    #[cfg_attr(feature = "openapi", schema(schema_with = schema::nomic))]
    pub nomic: Option<Nomic>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            players: 3,
            order: Order::Free,
            own_edges: true,
            neutrals: 0,
            start: None,
            max_phases: 100,
            bonus: false,
            power_bonus: false,
            sad_bonus: false,
            points: None,
            items: None,
            shop: false,
            anti_cycle: None,
            adventurer: false,
            power_debuff: false,
            graphs: 1,
            nomic: None,
        }
    }
}

impl Rules {
    /// The items in play: none if the rule is off.
    pub(crate) fn listed_items(&self) -> &[Item] {
        self.items.as_deref().unwrap_or_default()
    }

    /// How many entities a game under these rules starts with.
    pub(crate) fn opening_size(&self) -> usize {
        Layout::opening(self).count()
    }
}

/// Who may act when, within a phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicOrder))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    /// Anyone who can act may do so at any time.
    #[default]
    Free,
    /// Each seat in turn acts until it cannot.
    Seats,
}
