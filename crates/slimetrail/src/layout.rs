//! Places for the graph vertices that were given none.
//!
//! They stand in columns by their distance from Blue's goals, so edges join only the same or
//! neighbouring columns. The cost is linear, and plain arithmetic gives the same result everywhere.

use crate::Board;
use crate::setup::Setup;
use crate::vertex::{VertexId, VertexSet};

type Point = [f64; 2];

/// In units of the distance between rows.
const MIN_COLUMN_GAP: f64 = 1.5;
/// How far a column's ends bend, as a share of the gap. In a straight column, an edge between two
/// of its vertices would run through those in between.
const BEND: f64 = 1.0 / 3.0;

/// One point for each vertex, in order.
pub(crate) fn place_graph(setup: &Setup) -> Vec<Point> {
    let topology = &setup.topology;
    let given = |vertex| match &setup.rules.board {
        Board::Graph { positions, .. } => positions.get(&topology.name(vertex)).copied(),
        _ => None,
    };
    let mut points: Vec<Option<Point>> = topology.vertices().map(given).collect();

    let mut columns = columns_by_distance(setup);
    for column in &mut columns {
        column.retain(|&vertex| points[usize::from(vertex)].is_none());
    }
    columns.retain(|column| !column.is_empty());

    let tallest = columns.iter().map(Vec::len).max().unwrap_or(0) as f64;
    let gap = MIN_COLUMN_GAP.max(tallest / columns.len().max(1) as f64);
    let frame = Frame::beside(&points);
    for (index, column) in columns.iter().enumerate() {
        let middle = (column.len() - 1) as f64 / 2.0;
        for (row, &vertex) in column.iter().enumerate() {
            let y = middle - row as f64;
            let outwardness = y / middle.max(1.0);
            let x = gap * (index as f64 + BEND * outwardness * outwardness);
            points[usize::from(vertex)] = Some(frame.place([x, y]));
        }
    }
    points.into_iter().flatten().collect()
}

/// Breadth-first order keeps vertices with a common neighbour together, which avoids crossings.
fn columns_by_distance(setup: &Setup) -> Vec<Vec<VertexId>> {
    let mut column = setup.goals[0].clone();
    let mut seen: VertexSet = column.iter().copied().collect();
    let mut columns = Vec::new();
    while !column.is_empty() {
        let neighbours = column.iter().flat_map(|&vertex| setup.topology.neighbours(vertex));
        let next = neighbours.filter(|&vertex| seen.insert(vertex)).collect();
        columns.push(std::mem::replace(&mut column, next));
    }
    columns
}

/// Maps the columns to the right of the given positions, at about their scale.
struct Frame {
    origin: Point,
    unit: f64,
}

impl Frame {
    fn beside(points: &[Option<Point>]) -> Self {
        let given = || points.iter().flatten();
        let range = |axis: usize| {
            let values = || given().map(|point| point[axis]);
            values().reduce(f64::min).zip(values().reduce(f64::max))
        };
        let Some(((left, right), (bottom, top))) = range(0).zip(range(1)) else {
            return Self { origin: [0.0, 0.0], unit: 1.0 };
        };
        let spacing = (right - left).max(top - bottom) / (given().count() as f64).sqrt();
        let unit = if spacing.is_normal() { spacing } else { 1.0 };
        Self { origin: [right + MIN_COLUMN_GAP * unit, bottom.midpoint(top)], unit }
    }

    fn place(&self, point: Point) -> Point {
        // Given positions may lie near the end of the range, and JSON has no infinity.
        [0, 1]
            .map(|axis| point[axis].mul_add(self.unit, self.origin[axis]).clamp(f64::MIN, f64::MAX))
    }
}
