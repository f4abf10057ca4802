//! Restates the derived document in the forms that client generators understand. It describes the
//! same JSON before and after. `.ci/generators` tries the result.

use serde_json::{Value, json};

use super::schemas::{
    Schemas, add_sentence, change_each, entries_mut, list, list_mut, reference, remove, target,
    visit,
};
use super::{bodies, by_game, names};

pub fn restate(document: &mut Value) {
    let schemas = document["components"]["schemas"].as_object_mut().expect("there are schemas");
    change_each(schemas, refer_to_items);
    for schema in schemas.values_mut() {
        visit(schema, &mut describe_defaults);
        visit(schema, &mut open_free_object);
    }
    // Before anything is copied, so that the copies share these names.
    change_each(schemas, names::name_parts);
    change_each(schemas, |schemas, _, schema| visit(schema, &mut |it| merge_all_of(schemas, it)));
    change_each(schemas, names::name_variants);
    change_each(schemas, names::name_parts);
    by_game::split(schemas);
    change_each(schemas, put_tagged_first);

    for (_, path) in entries_mut(document, "paths") {
        path.as_object_mut().into_iter().flatten().for_each(|(_, it)| bodies::restate(it));
    }
}

/// `Page_Match` is derived with a copy of `Match`, which would become a second type.
fn refer_to_items(schemas: &mut Schemas, name: &str, schema: &mut Value) {
    let Some((_, item)) = name.split_once('_') else { return };
    visit(schema, &mut |part| {
        if schemas.get(item) == Some(part) {
            *part = reference(item);
        }
    });
}

/// A generator makes a key with a `default` required, or sends the default unasked.
fn describe_defaults(schema: &mut Value) {
    if let Some(default) = remove(schema, "default") {
        add_sentence(schema, &format!("Default: `{default}`."));
    }
}

/// A generator takes a bare `object` for an empty one.
fn open_free_object(schema: &mut Value) {
    let is_object = schema["type"] == "object" || list(schema, "type").contains(&json!("object"));
    if is_object && schema["properties"].is_null() && schema["additionalProperties"].is_null() {
        schema["additionalProperties"] = true.into();
    }
}

/// Makes an `allOf` one object or, if a part is a union, a union of whole objects.
fn merge_all_of(schemas: &Schemas, schema: &mut Value) {
    if schema["allOf"].is_null() {
        return;
    }
    let mut merged = match <[Value; 1]>::try_from(shapes(schemas, schema)) {
        Ok([object]) => object,
        Err(variants) => json!({"oneOf": variants}),
    };
    remove(schema, "allOf");
    merged.as_object_mut().expect("an object").append(schema.as_object_mut().expect("an object"));
    *schema = merged;
}

/// The plain objects of which a schema allows one.
fn shapes(schemas: &Schemas, schema: &Value) -> Vec<Value> {
    if let Some(name) = target(schema) {
        return shapes(schemas, &schemas[name]);
    }
    if let Some(variants) = schema["oneOf"].as_array() {
        let described = |variant: &Value| {
            let mut shapes = shapes(schemas, variant);
            if let Some(description) = variant.get("description") {
                shapes.iter_mut().for_each(|it| it["description"] = description.clone());
            }
            shapes
        };
        return variants.iter().flat_map(described).collect();
    }
    let Some(parts) = schema["allOf"].as_array() else {
        assert!(schema["type"] == "object", "only objects can be flattened, not {schema}");
        let mut object = schema.clone();
        remove(&mut object, "description");
        remove(&mut object, "examples");
        return vec![object];
    };
    parts.iter().fold(vec![json!({})], |so_far, part| {
        let choices = shapes(schemas, part);
        so_far.iter().flat_map(|base| choices.iter().map(|it| merged(base, it))).collect()
    })
}

fn merged(base: &Value, addition: &Value) -> Value {
    let mut whole = base.clone();
    for (keyword, added) in addition.as_object().into_iter().flatten() {
        match (&mut whole[keyword], added.clone()) {
            (Value::Object(keys), Value::Object(more)) => keys.extend(more),
            (Value::Array(keys), Value::Array(more)) => {
                keys.retain(|it| !more.contains(it));
                keys.extend(more);
            }
            (value, added) => *value = added,
        }
    }
    whole
}

/// A client takes the first choice whose keys it finds, and a Graphomic move can have a `to` too.
fn put_tagged_first(schemas: &mut Schemas, _: &str, schema: &mut Value) {
    list_mut(schema, "anyOf")
        .sort_by_key(|it| target(it).is_none_or(|name| schemas[name]["discriminator"].is_null()));
}
