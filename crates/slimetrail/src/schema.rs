//! The schemas that `utoipa` cannot derive: it has no attributes for bounds inside nested lists,
//! and it leaves the variants of a tagged enum open to unknown keys.

use std::borrow::Cow;

use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{
    AdditionalProperties, ArrayBuilder, ObjectBuilder, OneOfBuilder, Schema, SchemaType, Type,
};
use utoipa::{PartialSchema, ToSchema};

use crate::limits::{MAX_EDGES, MAX_NAME_CHARS, MAX_VERTICES, SIDES};
use crate::{Board, Move};

impl ToSchema for Move {
    fn name() -> Cow<'static, str> {
        "SlimetrailMove".into()
    }
}

impl PartialSchema for Move {
    fn schema() -> RefOr<Schema> {
        let to = name()
            .description(Some("The destination. On a grid either letter case will do."))
            .examples(["d4"]);
        let swap = ObjectBuilder::new()
            .schema_type(Type::Boolean)
            .enum_values(Some([true]))
            .description(Some("Under the pie rule, takes over Blue after the first move."));
        ObjectBuilder::new()
            .description(Some(
                "A step of the token to an adjacent vertex, or a swap. It has one key.",
            ))
            .property("to", to)
            .property("swap", swap)
            .min_properties(Some(1))
            .max_properties(Some(1))
            .additional_properties(Some(AdditionalProperties::FreeForm(false)))
            .into()
    }
}

impl ToSchema for Board {
    fn name() -> Cow<'static, str> {
        "SlimetrailBoard".into()
    }
}

impl PartialSchema for Board {
    fn schema() -> RefOr<Schema> {
        let graph = board("graph", "Any connected graph of up to 1,024 vertices.")
            .property("edges", edges())
            .required("edges")
            .property("positions", positions());
        OneOfBuilder::new()
            .description(Some("A grid, with `a1` at bottom left, or a graph."))
            .item(grid("square", "Cells touch along sides and at corners: 8 neighbours."))
            .item(grid("orthogonal", "Cells touch along sides only: 4 neighbours."))
            .item(grid("hex", "A rhombus of hexagons, with `a1` in an obtuse corner."))
            .item(graph)
            .into()
    }
}

fn board(tag: &str, description: &str) -> ObjectBuilder {
    let only_tag = ObjectBuilder::new().schema_type(Type::String).enum_values(Some([tag]));
    ObjectBuilder::new()
        .description(Some(description))
        .property("type", only_tag)
        .required("type")
        .additional_properties(Some(AdditionalProperties::FreeForm(false)))
}

fn grid(tag: &str, description: &str) -> ObjectBuilder {
    let side = |description| {
        ObjectBuilder::new()
            .schema_type(Type::Integer)
            .minimum(Some(*SIDES.start()))
            .maximum(Some(*SIDES.end()))
            .description(Some(description))
    };
    board(tag, description)
        .property("width", side("The number of files."))
        .required("width")
        .property("height", side("The number of ranks."))
        .required("height")
}

fn name() -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .min_length(Some(1))
        .max_length(Some(MAX_NAME_CHARS))
}

fn list(min: usize, max: usize) -> ArrayBuilder {
    ArrayBuilder::new().min_items(Some(min)).max_items(Some(max))
}

fn distinct_names(min: usize, max: usize) -> ArrayBuilder {
    list(min, max).items(name()).unique_items(true)
}

pub(crate) fn start() -> ObjectBuilder {
    name().schema_type(SchemaType::from_iter([Type::String, Type::Null])).description(Some(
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
    distinct_names(0, MAX_VERTICES)
        .description(Some("The slimed vertices, oldest first, starting with the set-up's own."))
}

pub(crate) fn edges() -> ArrayBuilder {
    list(1, MAX_EDGES).items(distinct_names(2, 2)).unique_items(true).description(Some(
        "Each undirected edge once, as the names of its ends. Names hold no control character.",
    ))
}

fn positions() -> ObjectBuilder {
    let point = list(2, 2).items(ObjectBuilder::new().schema_type(Type::Number));
    ObjectBuilder::new()
        .property_names(Some(name()))
        .additional_properties(Some(point))
        .max_properties(Some(MAX_VERTICES))
        .description(Some("Where to draw some or all of the vertices, as `[x, y]` by name."))
}
