//! Schemas for nested lists, whose inner bounds `utoipa`'s attributes cannot state.

use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, SchemaType, Type};

use crate::topology::MAX_EDGES;
use crate::vertex::{MAX_NAME_CHARS, MAX_VERTICES};

fn name() -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .min_length(Some(1))
        .max_length(Some(MAX_NAME_CHARS))
}

fn list(min: usize, max: usize) -> ArrayBuilder {
    ArrayBuilder::new()
        .min_items(Some(min))
        .max_items(Some(max))
}

fn distinct_names(min: usize, max: usize) -> ArrayBuilder {
    list(min, max).items(name()).unique_items(true)
}

pub(crate) fn start() -> ObjectBuilder {
    name()
        .schema_type(SchemaType::from_iter([Type::String, Type::Null]))
        .description(Some(
            "The token's first vertex. A graph needs it. On a grid it defaults to the cell up and \
             right of the centre: `e5` on 7×7.",
        ))
}

pub(crate) fn goals() -> ArrayBuilder {
    list(2, 2)
        .schema_type(SchemaType::from_iter([Type::Array, Type::Null]))
        .items(distinct_names(1, MAX_VERTICES))
        .description(Some(
            "One list of vertices for each seat. A graph needs them. On a grid they default to \
             `a1` and the far corner.",
        ))
}

pub(crate) fn initial_slime() -> ArrayBuilder {
    distinct_names(0, MAX_VERTICES)
        .default(Some(Vec::<String>::new().into()))
        .description(Some("Vertices that are slimed before the first move."))
}

pub(crate) fn slime() -> ArrayBuilder {
    distinct_names(0, MAX_VERTICES).description(Some(
        "The slimed vertices, oldest first, starting with the set-up's own.",
    ))
}

pub(crate) fn edges() -> ArrayBuilder {
    list(1, MAX_EDGES)
        .items(distinct_names(2, 2))
        .unique_items(true)
        .description(Some(
            "Each undirected edge once, as the names of its ends. Names hold no control character.",
        ))
}

pub(crate) fn positions() -> ObjectBuilder {
    let point = list(2, 2).items(ObjectBuilder::new().schema_type(Type::Number));
    ObjectBuilder::new()
        .property_names(Some(name()))
        .additional_properties(Some(point))
        .max_properties(Some(MAX_VERTICES))
        .description(Some(
            "Where to draw some or all of the vertices, as `[x, y]` by name.",
        ))
}
