//! The schemas of the optional rules that have settings, and so can also be `null` or `false`.

use utoipa::PartialSchema;
use utoipa::openapi::Schema;
use utoipa::openapi::schema::{ArrayBuilder, OneOfBuilder};

use super::{AntiCycle, Item, Nomic, Points};
use crate::limits::MAX_ITEMS;
use crate::schema::or_off;

pub(super) fn points() -> OneOfBuilder {
    or_off(Points::schema(), "Win on points instead of paths, and allow firing.")
}

pub(super) fn items() -> OneOfBuilder {
    let list = ArrayBuilder::new().items(Item::schema()).max_items(Some(MAX_ITEMS));
    or_off(Schema::from(list), "The items in play.")
}

pub(super) fn anti_cycle() -> OneOfBuilder {
    or_off(AntiCycle::schema(), "The law that wears cycles down.")
}

pub(super) fn nomic() -> OneOfBuilder {
    or_off(Nomic::schema(), "Let the players change the rules by vote.")
}

/// A proposal that leaves the key out keeps the number, so there is no default.
pub(super) fn changed_graph_count() -> OneOfBuilder {
    crate::schema::graph_count().default(None)
}
