//! A drawing in columns by distance from one vertex, so that edges join only the same or
//! neighbouring columns. Its cost is linear.

use super::Point;
use crate::topology::Topology;
use crate::vertex::{VertexId, VertexSet};

/// In units of the distance between rows.
const MIN_COLUMN_GAP: f64 = 1.5;
/// How far a column's ends bend, as a share of the gap. In a straight column, an edge between two
/// of its vertices would run through those in between.
const BEND: f64 = 1.0 / 3.0;

pub(super) fn draw(topology: &Topology, first: VertexId) -> Vec<Point> {
    let columns = by_distance(topology, first);
    let tallest = columns.iter().map(Vec::len).max().unwrap_or(0) as f64;
    let gap = MIN_COLUMN_GAP.max(tallest / columns.len() as f64);
    let mut points = vec![[0.0; 2]; topology.vertices().len()];
    for (index, column) in columns.iter().enumerate() {
        let middle = (column.len() - 1) as f64 / 2.0;
        for (row, &vertex) in column.iter().enumerate() {
            let y = middle - row as f64;
            let outwardness = y / middle.max(1.0);
            let x = gap * (index as f64 + BEND * outwardness * outwardness);
            points[usize::from(vertex)] = [x, y];
        }
    }
    points
}

pub(super) fn furthest_from(topology: &Topology, vertex: VertexId) -> VertexId {
    by_distance(topology, vertex).last().map_or(vertex, |column| column[0])
}

/// Breadth-first order keeps vertices with a common neighbour together, which avoids crossings.
pub(super) fn by_distance(topology: &Topology, first: VertexId) -> Vec<Vec<VertexId>> {
    let mut column = vec![first];
    let mut seen: VertexSet = column.iter().copied().collect();
    let mut columns = Vec::new();
    while !column.is_empty() {
        let neighbours = column.iter().flat_map(|&vertex| topology.neighbours(vertex));
        let next = neighbours.filter(|&vertex| seen.insert(vertex)).collect();
        columns.push(std::mem::replace(&mut column, next));
    }
    columns
}
