//! The schemas of single fields that a derive cannot express: nested bounds, and "off" values.

use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, OneOfBuilder, SchemaType};
use utoipa::openapi::{RefOr, Schema, Type};

use crate::graph::{MAX_ENTITIES, MAX_WEIGHT};
use crate::limits::{MAX_GRAPHS, MIN_PLAYERS};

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

/// A rule's settings, or else `null` or `false`.
pub(crate) fn or_off(settings: impl Into<RefOr<Schema>>, description: &str) -> OneOfBuilder {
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

pub(crate) fn threshold() -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .enum_values(Some(["majority", "unanimous"]))
        .default(Some("majority".into()))
        .description(Some(
            "Who must vote for a proposal: over half of those still playing, or all.",
        ))
}
