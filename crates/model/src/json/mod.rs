//! Reading JSON with errors that name the key, and carrying JSON that only a game understands.

mod integers;
mod strict;

use std::sync::Arc;

pub use integers::with_plain_integers;
use json_patch::PatchOperation;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use strict::Strict;
use utoipa::ToSchema;

use crate::problem::{Code, Problem, Refusal, Result};

/// A JSON value kept as text, cheap to clone and to write out.
#[derive(Clone, Debug, Serialize)]
pub struct Raw(Arc<RawValue>);

impl Raw {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(value).expect(SERIALISABLE).into())
    }

    /// With the keys in order, as they are once stored and read back, so equal values have equal text.
    pub fn normalised(value: &impl Serialize) -> Self {
        Self::sorted(to_value(value))
    }

    fn sorted(mut value: Value) -> Self {
        value.sort_all_objects();
        Self::of(&value)
    }

    /// Text that [`Self::text`] once gave.
    pub fn stored(text: String) -> Result<Self> {
        RawValue::from_string(text).map(|raw| Self(raw.into())).map_err(Problem::internal)
    }

    pub fn text(&self) -> &str {
        self.0.get()
    }

    /// Reads the value as an object of type `T`, refusing it with `code` under the name `key`.
    pub fn read<T: DeserializeOwned>(&self, code: Code, key: &str) -> Result<T> {
        read_object(self.text()).map_err(|fault| fault.under(key).with_code(code))
    }
}

impl PartialEq for Raw {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.text() == other.text()
    }
}

impl<'de> Deserialize<'de> for Raw {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Strict::deserialize(deserializer).map(|Strict(value)| Self::sorted(value))
    }
}

const SERIALISABLE: &str = "the server's own types serialise to JSON";

pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect(SERIALISABLE)
}

pub fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect(SERIALISABLE)
}

/// The RFC 6902 operations that change the value under a document's `key`.
pub fn diff_under(key: &'static str, before: &Value, after: &Value) -> Vec<PatchOperation> {
    let mut operations = json_patch::diff(before, after).0;
    for operation in &mut operations {
        match operation {
            PatchOperation::Add(add) => add.path.push_front(key),
            PatchOperation::Remove(remove) => remove.path.push_front(key),
            PatchOperation::Replace(replace) => replace.path.push_front(key),
            _ => unreachable!("a diff only adds, removes and replaces"),
        }
    }
    operations
}

/// The body of a request that takes no keys.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoKeys {}

/// Reads a request from keys that are already parsed.
pub fn from_keys<T: DeserializeOwned>(keys: Map<String, Value>) -> Result<T> {
    serde_path_to_error::deserialize(Value::Object(keys)).map_err(|error| {
        let path = error.path().to_string();
        Fault { path, cause: Refusal::WrongShape { cause: error.into_inner().to_string() } }
            .under("")
    })
}

/// Reads a request, telling broken JSON from JSON of the wrong shape.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    read_object(&with_plain_integers(text)).map_err(|fault| {
        match serde_json::from_str::<Strict>(text) {
            Err(error) if !error.is_data() => unreadable(error),
            _ => fault.under(""),
        }
    })
}

pub fn unreadable(error: serde_json::Error) -> Problem {
    Refusal::UnreadableJson { cause: error.to_string() }.into()
}

/// Reads a request that is a list of objects.
pub fn parse_list<T: DeserializeOwned>(text: &str) -> Result<Vec<T>> {
    let items: Vec<&RawValue> =
        serde_json::from_str(text).map_err(|error| match error.is_data() {
            true => Refusal::NotAList.into(),
            false => unreadable(error),
        })?;
    let read = |(index, item): (usize, &RawValue)| {
        read_object(&with_plain_integers(item.get())).map_err(|it| it.under(&format!("[{index}]")))
    };
    items.into_iter().enumerate().map(read).collect()
}

/// Reads a request whose shape depends on one of its keys.
pub fn parse_keys(text: &str) -> Result<Map<String, Value>> {
    let Strict(Value::Object(keys)) = parse(text)? else { unreachable!("only objects are read") };
    Ok(keys)
}

/// What is wrong, and at which path in the JSON.
struct Fault {
    path: String,
    cause: Refusal,
}

impl Fault {
    fn under(self, key: &str) -> Problem {
        match [key, &self.path].join(".").trim_matches('.') {
            "" => self.cause.into(),
            path => Problem::from(self.cause).at_key(path),
        }
    }
}

fn read_object<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    // serde would also fill a struct from an array, by position.
    if !text.trim_start().starts_with('{') {
        return Err(Fault { path: String::new(), cause: Refusal::NotAnObject });
    }
    serde_json::from_str(text).map_err(|error| {
        // Tracking the path has a cost, so only a failure pays it.
        let mut json = serde_json::Deserializer::from_str(text);
        let path =
            serde_path_to_error::deserialize::<_, T>(&mut json).err().map(|e| e.path().to_string());
        let position = format!(" at line {} column {}", error.line(), error.column());
        let cause = error.to_string().replace(&position, "");
        Fault { path: path.unwrap_or_default(), cause: Refusal::WrongShape { cause } }
    })
}
