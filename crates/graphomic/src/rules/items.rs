//! The items that a game's rules list.

use serde::{Deserialize, Serialize};

use super::Layout;
use crate::limits::{MAX_AMOUNT, MAX_ITEMS};
use crate::{Rules, SetupError, SetupFault};

const MAX_NAME_LENGTH: usize = 32;

/// An item, as it is at the start of the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicItem))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Item {
    /// Unique in the game: 1 to 32 characters, none of them a control character.
    #[cfg_attr(
        feature = "openapi",
        schema(min_length = 1, max_length = 32, pattern = r"^[^\x00-\x1f\x7f-\x9f]+$")
    )]
    pub name: String,
    /// The points that the Shop charges for it.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 1000000000))]
    pub price: i64,
    /// The points that the Shop pays for it; by default, the price.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 1000000000))]
    pub value: Option<i64>,
    /// The entity that holds it first; by default the Shop, and required without one.
    #[cfg_attr(feature = "openapi", schema(maximum = 31))]
    pub holder: Option<usize>,
}

impl Item {
    /// An item that starts at the Shop and is worth its price.
    pub fn new(name: impl Into<String>, price: i64) -> Self {
        Self { name: name.into(), price, value: None, holder: None }
    }

    /// What the Shop pays for it.
    pub(crate) fn worth(&self) -> i64 {
        self.value.unwrap_or(self.price)
    }
}

pub(super) fn validate(rules: &Rules, layout: Layout) -> Result<(), SetupError> {
    let items = rules.listed_items();
    if items.len() > MAX_ITEMS {
        return Err(SetupFault::TooManyItems { most: MAX_ITEMS, count: items.len() }.at("items"));
    }
    for (index, item) in items.iter().enumerate() {
        let key = |field| format!("items[{index}].{field}");
        if let Some(fault) = name_fault(&item.name, &items[..index]) {
            return Err(fault.at(key("name")));
        }
        SetupError::unless_within(key("price"), item.price, 0..=MAX_AMOUNT)?;
        SetupError::unless_within(key("value"), item.worth(), 0..=MAX_AMOUNT)?;
        let holder = (item.holder.or(layout.shop(rules)))
            .ok_or_else(|| SetupFault::ItemHolderRequired.at(key("holder")))?;
        SetupError::unless_within(key("holder"), holder, 0..=layout.count() - 1)?;
    }
    Ok(())
}

fn name_fault(name: &str, earlier: &[Item]) -> Option<SetupFault> {
    if name.is_empty() || name.chars().nth(MAX_NAME_LENGTH).is_some() {
        Some(SetupFault::ItemNameLength { least: 1, most: MAX_NAME_LENGTH })
    } else if name.chars().any(char::is_control) {
        Some(SetupFault::ItemNameControlCharacter)
    } else if earlier.iter().any(|item| item.name == name) {
        Some(SetupFault::ItemNameTaken { item: name.into() })
    } else {
        None
    }
}

pub(crate) fn fill_defaults(rules: &mut Rules, layout: Layout) {
    let shop = layout.shop(rules);
    for item in rules.items.iter_mut().flatten() {
        item.value = Some(item.worth());
        item.holder = item.holder.or(shop);
    }
}
