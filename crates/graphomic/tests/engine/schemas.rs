//! The OpenAPI schemas describe the JSON that is really read and written.

use graphomic::{
    Analysis, Effect, Game, Move, MoveError, Rules, SetupFault, State, Witness, presets,
};
use serde_json::{Value, json};
use utoipa::OpenApi;

#[derive(OpenApi)]
#[openapi(components(schemas(
    Rules, Move, State, Effect, Witness, Analysis, MoveError, SetupFault
)))]
struct Document;

fn schemas() -> Value {
    json!(Document::openapi())["components"]["schemas"].take()
}

fn keys(object: &Value) -> Vec<&String> {
    let mut keys = Vec::from_iter(object.as_object().unwrap().keys());
    keys.sort();
    keys
}

#[test]
fn every_schema_is_prefixed_and_every_reference_resolves() {
    let schemas = schemas();
    assert!(keys(&schemas).iter().all(|name| name.starts_with("Graphomic")));
    for reference in schemas.to_string().split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(schemas.get(name).is_some(), "{name}");
    }
}

#[test]
fn rules_are_closed_optional_and_show_their_defaults() {
    let (schema, defaults) = (&schemas()["GraphomicRules"], json!(Rules::default()));
    assert_eq!((&schema["additionalProperties"], schema.get("required")), (&json!(false), None));
    assert_eq!(keys(&schema["properties"]), keys(&defaults));
    for (key, default) in defaults.as_object().unwrap() {
        assert_eq!(&schema["properties"][key]["default"], default, "{key}");
    }
}

#[test]
fn every_move_is_closed() {
    for variant in schemas()["GraphomicMove"]["oneOf"].as_array().unwrap() {
        assert_eq!(variant["additionalProperties"], false, "{variant}");
    }
}

#[test]
fn the_state_requires_only_what_every_game_has() {
    let schema = &schemas()["GraphomicState"];
    let state = |rules| json!(Game::new(rules).unwrap().state());
    let mut everything = presets().into_iter().find(|it| it.name == "everything").unwrap().rules;
    everything.nomic = Some(Default::default());
    assert_eq!(keys(&schema["properties"]), keys(&state(everything)));
    let mut required: Vec<String> = serde_json::from_value(schema["required"].clone()).unwrap();
    required.sort();
    assert_eq!(Vec::from_iter(&required), keys(&state(Rules::default())));
}
