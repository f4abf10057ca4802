//! Reading [`Rules`]: an object with no unknown key, where `null` or `false` turns a rule off.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use crate::json::{Object, by_name, unless_off};
use crate::{AntiCycle, Item, Order, Points, Rules};

#[derive(Deserialize)]
#[serde(remote = "Rules", default = "Rules::default", deny_unknown_fields)]
struct RulesFields {
    players: usize,
    #[serde(deserialize_with = "by_name")]
    order: Order,
    own_edges: bool,
    neutrals: usize,
    start: Option<Vec<Vec<Vec<i32>>>>,
    max_phases: u32,
    #[serde(deserialize_with = "switch")]
    bonus: bool,
    #[serde(deserialize_with = "switch")]
    power_bonus: bool,
    #[serde(deserialize_with = "switch")]
    sad_bonus: bool,
    #[serde(deserialize_with = "points")]
    points: Option<Points>,
    #[serde(deserialize_with = "items")]
    items: Option<Vec<Item>>,
    #[serde(deserialize_with = "switch")]
    shop: bool,
    #[serde(deserialize_with = "law")]
    anti_cycle: Option<AntiCycle>,
    #[serde(deserialize_with = "switch")]
    adventurer: bool,
    #[serde(deserialize_with = "switch")]
    power_debuff: bool,
    #[serde(deserialize_with = "graph_count")]
    graphs: usize,
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Read(#[serde(with = "RulesFields")] Rules);
        Object::deserialize(deserializer).map(|Object(Read(rules))| rules)
    }
}

fn switch<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or(false))
}

fn points<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Points>, D::Error> {
    Ok(unless_off(deserializer)?.map(|Object(points)| points))
}

fn items<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Item>>, D::Error> {
    let items: Option<Vec<Object<Item>>> = unless_off(deserializer)?;
    Ok(items.map(|items| items.into_iter().map(|Object(item)| item).collect()))
}

fn law<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<AntiCycle>, D::Error> {
    let name: Option<String> = unless_off(deserializer)?;
    name.map(|name| AntiCycle::deserialize(name.into_deserializer())).transpose()
}

fn graph_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    Ok(unless_off(deserializer)?.unwrap_or(1))
}
