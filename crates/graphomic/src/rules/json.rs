//! Reading [`Rules`]: an object with no unknown key, where `null` or `false` turns a rule off.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use crate::json::{Object, by_name, unless_off};
use crate::{AntiCycle, Item, Nomic, Order, Points, Rules};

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
    #[serde(deserialize_with = "settings")]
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
    #[serde(deserialize_with = "settings")]
    nomic: Option<Nomic>,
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

fn settings<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Ok(unless_off(deserializer)?.map(|Object(settings)| settings))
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

/// The same readers for the keys of a proposal, where one that is `null` differs from one left out.
pub(super) mod given {
    use serde::{Deserialize, Deserializer};

    use crate::{AntiCycle, Item};

    type Given<'de, D, T> = Result<Option<T>, <D as Deserializer<'de>>::Error>;

    pub fn value<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Given<'de, D, T> {
        T::deserialize(from).map(Some)
    }

    pub fn switch<'de, D: Deserializer<'de>>(from: D) -> Given<'de, D, bool> {
        super::switch(from).map(Some)
    }

    pub fn settings<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
        from: D,
    ) -> Given<'de, D, Option<T>> {
        super::settings(from).map(Some)
    }

    pub fn items<'de, D: Deserializer<'de>>(from: D) -> Given<'de, D, Option<Vec<Item>>> {
        super::items(from).map(Some)
    }

    pub fn law<'de, D: Deserializer<'de>>(from: D) -> Given<'de, D, Option<AntiCycle>> {
        super::law(from).map(Some)
    }

    pub fn graph_count<'de, D: Deserializer<'de>>(from: D) -> Given<'de, D, usize> {
        super::graph_count(from).map(Some)
    }
}
