//! Places for the graph vertices that were given none. They depend on the board alone, and plain
//! arithmetic gives the same result everywhere.

mod columns;
mod springs;

use std::collections::BTreeMap;

use crate::topology::Topology;

type Point = [f64; 2];

/// Springs cost the square of the vertices or more, and nobody reads a larger graph whole.
const MOST_VERTICES_ON_SPRINGS: usize = 100;
/// Between the given positions and the rest, in units of the distance between vertices.
const MARGIN: f64 = 1.5;

/// One point for each vertex, in order.
pub(crate) fn place_graph(topology: &Topology, positions: &BTreeMap<String, Point>) -> Vec<Point> {
    let given = |vertex| positions.get(&topology.name(vertex)).copied();
    let given: Vec<Option<Point>> = topology.vertices().map(given).collect();
    if given.iter().all(Option::is_some) {
        return given.into_iter().flatten().collect();
    }
    let drawing = match given.len() <= MOST_VERTICES_ON_SPRINGS {
        true => springs::draw(topology),
        false => columns::draw(topology, columns::furthest_from(topology, 0)),
    };
    let placed = given.iter().zip(&drawing).filter(|(given, _)| given.is_none());
    let left = placed.map(|(_, [x, _])| *x).fold(f64::INFINITY, f64::min);
    let frame = Frame::beside(&given);
    let place =
        |(given, [x, y]): (Option<Point>, Point)| given.unwrap_or(frame.place([x - left, y]));
    given.into_iter().zip(drawing).map(place).collect()
}

/// Maps a drawing to the right of the given positions, at about their scale.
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
        Self { origin: [right + MARGIN * unit, bottom.midpoint(top)], unit }
    }

    fn place(&self, point: Point) -> Point {
        // Given positions may lie near the end of the range, and JSON has no infinity.
        [0, 1]
            .map(|axis| point[axis].mul_add(self.unit, self.origin[axis]).clamp(f64::MIN, f64::MAX))
    }
}
