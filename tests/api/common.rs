//! Requests and checks that several of these tests share.

use serde_json::{Value, json};

use crate::support::{Client, Player, Socket};

pub const OPENAPI: &str = include_str!("../../openapi.yaml");

/// A well-formed id that nothing has.
pub const UNKNOWN_ID: &str = "00000000-0000-7000-8000-000000000000";

pub fn slimetrail() -> Value {
    json!({"game": "slimetrail"})
}

pub fn graphomic(rules: Value) -> Value {
    json!({"game": "graphomic", "rules": rules})
}

pub fn adapt(from: usize, to: usize, delta: i32) -> Value {
    json!({"type": "adapt", "from": from, "to": to, "delta": delta})
}

pub fn pass() -> Value {
    json!({"type": "pass"})
}

/// A Slimetrail move, as a socket's message.
pub fn go(key: &str, id: &str, to: &str) -> Value {
    json!({"type": "move", "id": key, "match": id, "move": {"to": to}})
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not a string: {value}"))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("not a list: {value}"))
}

/// One key of each item.
pub fn column(items: &[Value], key: &str) -> Value {
    items.iter().map(|item| item[key].clone()).collect()
}

/// The `type` of each variant in the schema of a tagged union.
pub fn type_tags(schema: &Value) -> Vec<&str> {
    assert_eq!(schema["discriminator"]["propertyName"], "type");
    schema["discriminator"]["mapping"].as_object().unwrap().keys().map(String::as_str).collect()
}

/// A default game of Slimetrail at version 2, with Blue to move from e5.
pub async fn duel(server: &Client) -> (String, Player, Player) {
    let (id, players) = server.started(slimetrail()).await;
    (id, players[0].clone(), players[1].clone())
}

pub async fn version(server: &Client, id: &str, version: impl std::fmt::Display) -> Value {
    server.get(&format!("/matches/{id}?version={version}")).await.ok()
}

/// Checks that the diff is the next one for this document, and applies it.
#[track_caller]
pub fn apply(document: &mut Value, diff: &Value) {
    let next = document["version"].as_u64().unwrap_or(0) + 1;
    assert_eq!((&diff["type"], &diff["version"]), (&json!("diff"), &json!(next)), "{diff}");
    let patch: json_patch::Patch = serde_json::from_value(diff["patch"].clone()).unwrap();
    json_patch::patch(document, &patch).unwrap();
    assert_eq!((&document["id"], &document["version"]), (&diff["match"], &diff["version"]));
    assert_eq!(diff["event"]["version"], next);
}

/// Answers are open, so an object may have more keys than expected, at any depth.
#[track_caller]
pub fn assert_includes(actual: &Value, expected: &Value) {
    fn includes(actual: &Value, expected: &Value) -> bool {
        match (actual, expected) {
            (Value::Object(actual), Value::Object(expected)) => expected
                .iter()
                .all(|(key, value)| actual.get(key).is_some_and(|found| includes(found, value))),
            (Value::Array(actual), Value::Array(expected)) => {
                actual.len() == expected.len()
                    && actual.iter().zip(expected).all(|(found, value)| includes(found, value))
            }
            _ => actual == expected,
        }
    }
    assert!(includes(actual, expected), "\n  actual: {actual}\nexpected: {expected}");
}

#[track_caller]
pub fn assert_mentions(detail: &str, cause: &str) {
    assert!(detail.contains(cause), "`{detail}` does not mention `{cause}`");
}

/// Sends a message, and returns the next one that arrives.
pub async fn ask(socket: &mut Socket, message: Value) -> Value {
    socket.send(message).await;
    socket.next().await
}
