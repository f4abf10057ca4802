//! The OpenAPI schemas that a derive cannot express: nested bounds, "off" values, closed moves.

use std::borrow::Cow;

use utoipa::openapi::schema::{
    AdditionalProperties, ArrayBuilder, ObjectBuilder, OneOfBuilder, SchemaType,
};
use utoipa::openapi::{RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::graph::{MAX_ENTITIES, MAX_WEIGHT};
use crate::moves::json::MoveFields;
use crate::optional::items::MAX_ITEMS;
use crate::optional::second_graph::MAX_GRAPHS;
use crate::rules::MIN_PLAYERS;
use crate::{AntiCycle, Item, Move, Points};

fn entity() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0)).maximum(Some(MAX_ENTITIES - 1))
}

fn matrices() -> ArrayBuilder {
    let side = || ArrayBuilder::new().min_items(Some(MIN_PLAYERS)).max_items(Some(MAX_ENTITIES));
    let weight = ObjectBuilder::new()
        .schema_type(Type::Integer)
        .minimum(Some(-MAX_WEIGHT))
        .maximum(Some(MAX_WEIGHT));
    ArrayBuilder::new()
        .items(side().items(side().items(weight)))
        .min_items(Some(1))
        .max_items(Some(MAX_GRAPHS))
}

fn or_off(settings: impl Into<RefOr<Schema>>, description: &str) -> OneOfBuilder {
    OneOfBuilder::new()
        .item(settings)
        .item(ObjectBuilder::new().schema_type(Type::Null))
        .item(ObjectBuilder::new().schema_type(Type::Boolean).enum_values(Some([false])))
        .description(Some(description))
}

pub(crate) fn weights() -> ArrayBuilder {
    matrices().description(Some("The weights, as `graphs[graph][from][to]`; 0 is no edge."))
}

pub(crate) fn start() -> ArrayBuilder {
    matrices().schema_type(SchemaType::from_iter([Type::Array, Type::Null])).description(Some(
        "One starting matrix per graph, a row and a column per entity. Null is all 0.",
    ))
}

pub(crate) fn traversal() -> ArrayBuilder {
    ArrayBuilder::new()
        .schema_type(SchemaType::from_iter([Type::Array, Type::Null]))
        .items(ArrayBuilder::new().items(entity()).min_items(Some(2)).max_items(Some(2)))
        .max_items(Some(MAX_ENTITIES - 1))
        .description(Some("Tree firing only: the traversal, as `[from, to]` pairs."))
}

pub(crate) fn points() -> OneOfBuilder {
    or_off(Points::schema(), "Win on points instead of paths, and allow firing. Off by default.")
}

pub(crate) fn items() -> OneOfBuilder {
    let list = ArrayBuilder::new().items(Item::schema()).max_items(Some(MAX_ITEMS));
    or_off(Schema::from(list), "The items in play. Off by default.")
}

pub(crate) fn anti_cycle() -> OneOfBuilder {
    or_off(AntiCycle::schema(), "The law that wears cycles down. Off by default.")
}

pub(crate) fn graph_count() -> OneOfBuilder {
    let count =
        ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1)).maximum(Some(MAX_GRAPHS));
    or_off(Schema::Object(count.build()), "The number of separate matrices.")
        .default(Some(1.into()))
}

pub(crate) fn delta() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::Integer).enum_values(Some([-1, 1]))
}

pub(crate) fn firing() -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .enum_values(Some(["flood", "tree"]))
        .default(Some("flood".into()))
        .description(Some("How a pulse travels: along every route, or into each entity once."))
}

impl PartialSchema for Move {
    /// The derive does not carry `deny_unknown_fields` over to an enum's variants.
    fn schema() -> RefOr<Schema> {
        let mut schema = MoveFields::schema();
        if let RefOr::T(Schema::OneOf(variants)) = &mut schema {
            for variant in &mut variants.items {
                if let RefOr::T(Schema::Object(fields)) = variant {
                    fields.additional_properties =
                        Some(Box::new(AdditionalProperties::FreeForm(false)));
                }
            }
        }
        schema
    }
}

impl ToSchema for Move {
    fn name() -> Cow<'static, str> {
        Cow::Borrowed("GraphomicMove")
    }
}
