//! Gives a name to each schema that a generator would otherwise number.

use serde_json::{Map, Value, json};

use super::schemas::{
    Schemas, add, entries, entries_mut, list, list_mut, pascal_case, reference, remove,
};

/// Names a union's variants after their tags, as in `EventMove`, and adds the discriminator.
/// Variants with the same tag become a union of their own.
pub fn name_variants(schemas: &mut Schemas, name: &str, union: &mut Value) {
    let variants = list(union, "oneOf").to_vec();
    let Some(first) = variants.first() else { return };
    let is_tag = |key: &&String| variants.iter().all(|it| tag(it, key).is_some());
    let is_shared = |key: &&String| {
        variants.len() > 1 && variants.iter().all(|it| tag(it, key) == tag(first, key))
    };
    let keys = entries(&first["properties"]).map(|(key, _)| key);
    let (shared, telling): (Vec<_>, Vec<_>) = keys.filter(is_tag).partition(is_shared);

    // A discriminator that leads here must find its tag here.
    for key in shared {
        union["type"] = "object".into();
        union["required"] = [list(union, "required"), &[json!(key)]].concat().into();
        union["properties"][key] = json!({"type": "string", "const": tag(first, key)});
    }
    match telling.first() {
        Some(key) => name_by_tag(schemas, name, union, key),
        None => name_by_own_key(schemas, name, union),
    }
}

/// The one value that an object allows for a required key.
fn tag<'a>(object: &'a Value, key: &str) -> Option<&'a str> {
    let property = &object["properties"][key];
    let value = if let [only] = list(property, "enum") { only } else { &property["const"] };
    value.as_str().filter(|_| list(object, "required").contains(&json!(key)))
}

fn name_by_tag(schemas: &mut Schemas, name: &str, union: &mut Value, key: &str) {
    let mut groups: Vec<(String, Vec<Value>)> = Vec::new();
    for mut variant in list(union, "oneOf").iter().cloned() {
        let value = tag(&variant, key).expect("every variant has the tag").to_owned();
        remove(&mut variant["properties"][key], "enum");
        variant["properties"][key]["const"] = json!(value);
        match groups.iter_mut().find(|(other, _)| *other == value) {
            Some((_, group)) => group.push(variant),
            None => groups.push((value, vec![variant])),
        }
    }
    let (mut choices, mut mapping) = (Vec::new(), Map::new());
    for (value, group) in groups {
        let name = format!("{name}{}", pascal_case(&value));
        let mut variant = match <[Value; 1]>::try_from(group) {
            Ok([only]) => only,
            Err(several) => json!({"oneOf": several}),
        };
        name_variants(schemas, &name, &mut variant);
        add(schemas, &name, variant);
        mapping.insert(value, reference(&name)["$ref"].take());
        choices.push(reference(&name));
    }
    union["oneOf"] = choices.into();
    union["discriminator"] = json!({"propertyName": key, "mapping": mapping});
}

/// As in `ClientMessageJoinCode`, after a key that only this variant requires.
fn name_by_own_key(schemas: &mut Schemas, name: &str, union: &mut Value) {
    let all = list(union, "oneOf").to_vec();
    let is_own =
        |key: &&Value| all.iter().filter(|it| list(it, "required").contains(key)).count() == 1;
    for variant in list_mut(union, "oneOf").iter_mut().filter(|it| it["type"] == "object") {
        let key = list(variant, "required").iter().find(is_own).and_then(Value::as_str);
        let key = key.unwrap_or_else(|| panic!("a variant of {name} needs a type of its own"));
        move_out(schemas, &format!("{name}{}", pascal_case(key)), variant);
    }
}

/// Names the objects written inside an object after their keys, as in `GraphomicRulesPoints`.
pub fn name_parts(schemas: &mut Schemas, name: &str, object: &mut Value) {
    list_mut(object, "allOf").iter_mut().for_each(|part| name_parts(schemas, name, part));
    for (key, property) in entries_mut(object, "properties") {
        name_part(schemas, &format!("{name}{}", pascal_case(key)), property);
    }
}

fn name_part(schemas: &mut Schemas, name: &str, part: &mut Value) {
    if part["type"] == json!(["object", "null"]) {
        part["type"] = "object".into();
        let description = remove(part, "description");
        *part = json!({"oneOf": [part.take(), {"type": "null"}]});
        description.into_iter().for_each(|it| part["description"] = it);
    }
    if let Some(item) = part.get_mut("items") {
        name_part(schemas, &format!("{name}Item"), item);
    }
    for choice in list_mut(part, "oneOf") {
        match choice["type"] == "string" && choice["enum"].is_array() {
            true => move_out(schemas, name, choice),
            false => name_part(schemas, name, choice),
        }
    }
    if part["type"] == "object" {
        name_parts(schemas, name, part);
        move_out(schemas, name, part);
    }
}

/// Leaves a reference in the schema's place.
fn move_out(schemas: &mut Schemas, name: &str, schema: &mut Value) {
    let moved = std::mem::replace(schema, reference(name));
    if let Some(description) = moved.get("description") {
        schema["description"] = description.clone();
    }
    add(schemas, name, moved);
}
