//! Writes the document with its keys in the order that a reader expects.

use serde::{Serialize, Serializer};
use serde_json::Value;

/// Other keys follow these, alphabetically.
const ORDER: &str = "openapi info paths components get put post delete patch tags name in $ref type \
    title summary description operationId parameters requestBody format required oneOf anyOf \
    propertyName items properties schemas responses";

pub fn to_yaml(document: &Value) -> String {
    yaml_serde::to_string(&InOrder { value: document, has_keywords: true })
        .expect("the document serialises")
}

struct InOrder<'a> {
    value: &'a Value,
    /// False where the keys are the API's own.
    has_keywords: bool,
}

impl Serialize for InOrder<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value {
            Value::Array(items) => {
                serializer.collect_seq(items.iter().map(|value| Self { value, ..*self }))
            }
            Value::Object(object) => {
                let mut entries: Vec<_> = object.iter().collect();
                if self.has_keywords {
                    let rank = |key: &str| ORDER.split(' ').position(|it| it == key);
                    entries.sort_by_cached_key(|(key, _)| rank(key).unwrap_or(usize::MAX));
                }
                serializer.collect_map(entries.into_iter().map(|(key, value)| {
                    let has_keywords = !["properties", "mapping"].contains(&key.as_str());
                    (key, Self { value, has_keywords })
                }))
            }
            scalar => scalar.serialize(serializer),
        }
    }
}
