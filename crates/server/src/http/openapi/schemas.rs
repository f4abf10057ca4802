//! Reading and walking the document's JSON Schemas.

use serde_json::{Map, Value, json};

/// The document's schemas, by name.
pub type Schemas = Map<String, Value>;

const PREFIX: &str = "#/components/schemas/";

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("{PREFIX}{name}")})
}

/// The name that a schema refers to, if it is a reference.
pub fn target(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix(PREFIX)
}

pub fn add(schemas: &mut Schemas, name: &str, schema: Value) {
    let earlier = schemas.insert(name.into(), schema);
    assert!(earlier.is_none(), "two schemas would be named {name}, so rename one");
}

/// Changes each schema that has a name now. `change` may read and add others.
pub fn change_each(schemas: &mut Schemas, change: impl Fn(&mut Schemas, &str, &mut Value)) {
    for name in schemas.keys().cloned().collect::<Vec<_>>() {
        let mut schema = schemas[&name].clone();
        change(schemas, &name, &mut schema);
        schemas[&name] = schema;
    }
}

/// Visits a schema and all those written inside it, the inner ones first.
pub fn visit(schema: &mut Value, visitor: &mut impl FnMut(&mut Value)) {
    let Some(keywords) = schema.as_object_mut() else { return };
    for (keyword, value) in keywords {
        match (keyword.as_str(), value) {
            ("properties", Value::Object(all)) => {
                all.values_mut().for_each(|it| visit(it, visitor))
            }
            ("allOf" | "anyOf" | "oneOf" | "prefixItems", Value::Array(all)) => {
                all.iter_mut().for_each(|it| visit(it, visitor))
            }
            ("items" | "additionalProperties", inner) => visit(inner, visitor),
            _ => {}
        }
    }
    visitor(schema);
}

pub fn list<'a>(schema: &'a Value, keyword: &str) -> &'a [Value] {
    schema[keyword].as_array().map_or(&[], Vec::as_slice)
}

pub fn list_mut<'a>(schema: &'a mut Value, keyword: &str) -> &'a mut [Value] {
    schema.get_mut(keyword).and_then(Value::as_array_mut).map_or(&mut [], Vec::as_mut_slice)
}

pub fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// What is in the object under `key`, if there is one.
pub fn entries_mut<'a>(
    parent: &'a mut Value,
    key: &str,
) -> impl Iterator<Item = (&'a String, &'a mut Value)> + use<'a> {
    parent.get_mut(key).and_then(Value::as_object_mut).into_iter().flatten()
}

pub fn remove(object: &mut Value, key: &str) -> Option<Value> {
    object.as_object_mut()?.remove(key)
}

pub fn add_sentence(described: &mut Value, sentence: &str) {
    let before = described["description"].as_str().map(|it| it.trim_end_matches('.'));
    described["description"] =
        before.map_or(sentence.into(), |before| format!("{before}. {sentence}")).into();
}

/// `your_turn` as `YourTurn`.
pub fn pascal_case(words: &str) -> String {
    let words = words.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
