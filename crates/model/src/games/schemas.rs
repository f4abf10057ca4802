//! Describes the JSON that differs by game, for the OpenAPI document and for `GET /games`.

use serde_json::{Map, Value, json};
use utoipa::openapi::schema::{AnyOfBuilder, Schema};
use utoipa::openapi::{Ref, RefOr};
use utoipa::{PartialSchema, ToSchema};

use super::Kind;
use super::graphomic::GraphomicPosition;
use crate::json::{to_text, to_value};

/// `anyOf`, because the `oneOf` that an enum derives would refuse `{}`, which suits both games.
macro_rules! any_of {
    ($name:ident: $($game:ty),+) => {
        pub struct $name;

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let choices = AnyOfBuilder::new()$(.item(Ref::from_schema_name(<$game>::name())))+;
                Schema::AnyOf(choices.build()).into()
            }
        }

        impl ToSchema for $name {
            fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) {
                $(all.push((<$game>::name().into(), <$game>::schema()));
                <$game>::schemas(all);)+
            }
        }
    };
}

any_of!(Rules: slimetrail::Rules, graphomic::Rules);
any_of!(Move: slimetrail::Move, graphomic::Move);
any_of!(State: slimetrail::State, GraphomicPosition);
any_of!(Analysis: slimetrail::Analysis, graphomic::Analysis);
any_of!(Effect: graphomic::Effect);

/// A JSON Schema of a game's rules that stands by itself.
pub fn rules_schema(game: Kind) -> Value {
    match game {
        Kind::Slimetrail => standalone::<slimetrail::Rules>(),
        Kind::Graphomic => standalone::<graphomic::Rules>(),
    }
}

fn standalone<T: ToSchema>() -> Value {
    let mut parts = Vec::new();
    T::schemas(&mut parts);
    let parts: Map<_, _> = parts.into_iter().map(|(name, part)| (name, to_value(&part))).collect();
    let mut schema = to_value(&T::schema());
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["$defs"] = parts.into();
    let text = to_text(&schema).replace("#/components/schemas/", "#/$defs/");
    serde_json::from_str(&text).expect("only references were rewritten")
}
