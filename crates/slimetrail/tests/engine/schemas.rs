use serde_json::{Value, json};
use slimetrail::{Board, Geometry, Move, Rules, State};
use utoipa::{OpenApi, PartialSchema};

#[derive(OpenApi)]
#[openapi(components(schemas(Rules, Move, State, Geometry)))]
struct Api;

#[test]
fn every_schema_name_has_the_prefix() {
    let names: Vec<String> = Api::openapi().components.unwrap().schemas.into_keys().collect();
    let expected = ["Board", "Geometry", "Move", "Rules", "State", "Variant", "Vertex"];
    assert_eq!(names, expected.map(|name| format!("Slimetrail{name}")));
}

#[test]
fn input_is_closed_and_output_is_open() {
    let boards = json!(Board::schema())["oneOf"].as_array().unwrap().clone();
    for schema in boards.into_iter().chain([json!(Rules::schema()), json!(Move::schema())]) {
        assert_eq!(schema["additionalProperties"], false, "{schema}");
    }
    for schema in [State::schema(), Geometry::schema()] {
        assert_eq!(json!(schema)["additionalProperties"], Value::Null);
    }
}

#[test]
fn only_keys_without_a_default_are_required() {
    assert_eq!(json!(Rules::schema())["required"], Value::Null);
    assert_eq!(json!(Board::schema())["oneOf"][3]["required"], json!(["type", "edges"]));
    assert_eq!(json!(State::schema())["required"], json!(["token", "slime"]));
}
