//! Recognises a position however it is mirrored, turned or renamed.

use serde::Serialize;

/// How many edges away a vertex still affects another's colour.
const REACH: usize = 8;

/// A digest of a coloured digraph that does not depend on how its vertices are numbered. Nodes
/// compare these through the database, so the arithmetic is fixed here.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Likeness(pub i64);

pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub colour: u64,
}

impl Likeness {
    /// Colour refinement: each vertex takes in the colours of its neighbours, again and again.
    pub fn of(mut colours: Vec<u64>, edges: &[Edge]) -> Self {
        for _ in 0..REACH {
            let mut next: Vec<_> = colours.iter().map(|&colour| mix(colour, 0)).collect();
            for &Edge { from, to, colour } in edges {
                next[from] = next[from].wrapping_add(mix(colours[to], 2 * colour + 1));
                next[to] = next[to].wrapping_add(mix(colours[from], 2 * colour + 2));
            }
            colours = next;
        }
        Self(colours.into_iter().map(|colour| mix(colour, 0)).fold(0, u64::wrapping_add) as i64)
    }
}

fn mix(value: u64, salt: u64) -> u64 {
    let product = u128::from(value ^ 0x243f_6a88_85a3_08d3)
        * u128::from(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(2 * salt + 1));
    (product >> 64) as u64 ^ product as u64
}
