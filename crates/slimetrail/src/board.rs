//! A board as a user writes it, before any check.

use std::collections::BTreeMap;

use serde::Serialize;

/// The vertices and edges. A grid's cells are named by file and rank, with `a1` at bottom left.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Board {
    /// A grid whose cells touch along sides and at corners: 8 neighbours.
    Square {
        /// The number of files, from 2 to 26.
        width: u32,
        /// The number of ranks, from 2 to 26.
        height: u32,
    },
    /// A grid whose cells touch along sides only: 4 neighbours.
    Orthogonal {
        /// The number of files, from 2 to 26.
        width: u32,
        /// The number of ranks, from 2 to 26.
        height: u32,
    },
    /// A rhombus of hexagons, with `a1` in an obtuse corner: 6 neighbours.
    Hex {
        /// The number of files, from 2 to 26.
        width: u32,
        /// The number of ranks, from 2 to 26.
        height: u32,
    },
    /// Any connected graph of up to 1,024 vertices and 8,192 edges.
    Graph {
        /// Pairs of case-sensitive names, with no self-loop and no repeat.
        edges: Vec<[String; 2]>,
        /// Where to draw some or all of the vertices, as `[x, y]`.
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        positions: BTreeMap<String, [f64; 2]>,
    },
}

impl Default for Board {
    fn default() -> Self {
        Self::Square { width: 7, height: 7 }
    }
}
