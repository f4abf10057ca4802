//! The schema of a [`Move`], closed to unknown keys.

use std::borrow::Cow;

use utoipa::openapi::schema::AdditionalProperties;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::Move;
use super::json::MoveFields;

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

    fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) {
        MoveFields::schemas(all);
    }
}
