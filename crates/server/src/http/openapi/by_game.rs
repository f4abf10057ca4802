//! Lets an object's game decide the type of its rules, state and moves: `Match` becomes the union
//! of `MatchSlimetrail` and `MatchGraphomic`.

use serde_json::{Value, json};

use super::names::name_variants;
use super::schemas::{
    Schemas, add, change_each, entries, list, pascal_case, reference, remove, target, visit,
};

/// The enums that name a game.
const GAME_NAMES: [&str; 2] = ["GameName", "AnyGame"];

pub fn split(schemas: &mut Schemas) {
    let general = schemas.clone();
    change_each(schemas, |schemas, name, object| {
        let Some((key, games)) = game_key(&general, object) else { return };
        let variants = games.iter().filter_map(Value::as_str).map(|game| {
            (game, Narrowing { general: &general, schemas, game: pascal_case(game) }.of(object))
        });
        let variants: Vec<_> = variants.collect();
        if variants.iter().all(|(_, variant)| variant == object) {
            return;
        }
        let tagged = variants.into_iter().map(|(game, mut variant)| {
            remove(&mut variant, "examples");
            variant["properties"][&key] = json!({"type": "string", "const": game});
            variant
        });
        let keywords = object.as_object_mut().expect("it has properties");
        keywords.retain(|keyword, _| ["description", "examples"].contains(&keyword.as_str()));
        object["oneOf"] = tagged.collect();
        name_variants(schemas, name, object);
    });
}

/// The required key that names an object's game, with the games that it allows.
fn game_key<'a>(schemas: &'a Schemas, object: &Value) -> Option<(String, &'a [Value])> {
    entries(&object["properties"]).find_map(|(key, property)| {
        let names = target(property).filter(|name| GAME_NAMES.contains(name))?;
        let is_required = list(object, "required").contains(&json!(key));
        is_required.then(|| (key.clone(), list(&schemas[names], "enum")))
    })
}

struct Narrowing<'a> {
    /// The schemas as they were before any was split.
    general: &'a Schemas,
    schemas: &'a mut Schemas,
    game: String,
}

impl Narrowing<'_> {
    fn of(&mut self, schema: &Value) -> Value {
        let mut narrowed = schema.clone();
        visit(&mut narrowed, &mut |part| {
            if let Some(name) = target(part).and_then(|name| self.name_for(name)) {
                part["$ref"] = reference(&name)["$ref"].take();
            }
        });
        narrowed
    }

    /// The game's own form of a schema: its choice of an `anyOf` such as `Rules`, or a copy of an
    /// object that holds one, such as `Preset`.
    fn name_for(&mut self, name: &str) -> Option<String> {
        let schema = &self.general[name];
        let mut choices = list(schema, "anyOf").iter().filter_map(target);
        if let Some(choice) = choices.find(|it| it.starts_with(&self.game)) {
            return Some(choice.into());
        }
        if schema["properties"].is_null() || game_key(self.general, schema).is_some() {
            return None;
        }
        let narrowed = Some(self.of(schema)).filter(|it| it != schema)?;
        let name = format!("{name}{}", self.game);
        if self.schemas.get(&name) != Some(&narrowed) {
            add(self.schemas, &name, narrowed);
        }
        Some(name)
    }
}
