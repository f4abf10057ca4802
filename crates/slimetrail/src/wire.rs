//! Rules and moves as JSON, in their documented shape only.
//!
//! Derived code would also read a struct from an array, so that `[]` passed for the default rules,
//! and it buffers a tagged enum, which hides from the caller which key held a bad value.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Move, Rules, Variant};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveKeys {
    #[serde(default, deserialize_with = "not_null")]
    to: Option<String>,
    #[serde(default, deserialize_with = "not_null")]
    swap: Option<bool>,
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match object(deserializer)? {
            MoveKeys { to: Some(name), swap: None } => Ok(Self::To(name)),
            MoveKeys { to: None, swap: Some(true) } => Ok(Self::Swap),
            MoveKeys { to: None, .. } => Err(Error::missing_field("to")),
            MoveKeys { .. } => Err(Error::unknown_field("swap", &["to"])),
        }
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::To(name) => serializer.collect_map([("to", name)]),
            Self::Swap => serializer.collect_map([("swap", true)]),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RulesKeys {
    variant: Variant,
    board: Board,
    start: Option<String>,
    goals: Option<Vec<Vec<String>>>,
    slime: Vec<String>,
    pie: bool,
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let keys: RulesKeys = object(deserializer)?;
        Ok(Self {
            variant: keys.variant,
            board: keys.board,
            start: keys.start,
            goals: keys.goals,
            slime: keys.slime,
            pie: keys.pie,
        })
    }
}

#[derive(Deserialize)]
#[serde(variant_identifier, rename_all = "snake_case")]
enum BoardType {
    Square,
    Orthogonal,
    Hex,
    Graph,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardKeys {
    r#type: BoardType,
    #[serde(default, deserialize_with = "not_null")]
    width: Option<u32>,
    #[serde(default, deserialize_with = "not_null")]
    height: Option<u32>,
    #[serde(default, deserialize_with = "not_null")]
    edges: Option<Vec<[String; 2]>>,
    #[serde(default, deserialize_with = "not_null")]
    positions: Option<BTreeMap<String, [f64; 2]>>,
}

impl BoardKeys {
    fn grid<E: Error>(self, board: fn(u32, u32) -> Board) -> Result<Board, E> {
        const KEYS: &[&str] = &["width", "height"];
        absent(&self.edges, "edges", KEYS)?;
        absent(&self.positions, "positions", KEYS)?;
        let width = self.width.ok_or_else(|| E::missing_field("width"))?;
        let height = self.height.ok_or_else(|| E::missing_field("height"))?;
        Ok(board(width, height))
    }

    fn graph<E: Error>(self) -> Result<Board, E> {
        const KEYS: &[&str] = &["edges", "positions"];
        absent(&self.width, "width", KEYS)?;
        absent(&self.height, "height", KEYS)?;
        Ok(Board::Graph {
            edges: self.edges.ok_or_else(|| E::missing_field("edges"))?,
            positions: self.positions.unwrap_or_default(),
        })
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let keys: BoardKeys = object(deserializer)?;
        match keys.r#type {
            BoardType::Square => keys.grid(|width, height| Self::Square { width, height }),
            BoardType::Orthogonal => keys.grid(|width, height| Self::Orthogonal { width, height }),
            BoardType::Hex => keys.grid(|width, height| Self::Hex { width, height }),
            BoardType::Graph => keys.graph(),
        }
    }
}

fn absent<T, E: Error>(value: &Option<T>, key: &str, known: &'static [&str]) -> Result<(), E> {
    match value {
        Some(_) => Err(E::unknown_field(key, known)),
        None => Ok(()),
    }
}

fn not_null<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

fn object<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    struct Object<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Object<T> {
        type Value = T;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
            T::deserialize(MapAccessDeserializer::new(map))
        }
    }

    deserializer.deserialize_map(Object(PhantomData))
}
