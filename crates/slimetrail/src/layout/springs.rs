//! A drawing in which vertices are about as far apart as they are along the edges, as if every
//! pair were joined by a spring of that length. The method is stress majorization.

use super::{Point, columns};
use crate::topology::Topology;

/// A drawing can settle with a twist in it, so the best of a few is taken.
const ATTEMPTS: usize = 6;
const SETTLING_ROUNDS: usize = 100;
const CLEARING_ROUNDS: usize = 40;
/// In edge lengths: how far a vertex is kept from other vertices' edges, and from those vertices.
const EDGE_CLEARANCE: f64 = 0.25;
const VERTEX_CLEARANCE: f64 = 0.6;

/// The nearest two vertices are 1 apart.
pub(super) fn draw(topology: &Topology) -> Vec<Point> {
    let steps = steps_between(topology);
    let firsts = topology.vertices().step_by(steps.len().div_ceil(ATTEMPTS));
    let attempts = firsts.map(|first| settled(columns::draw(topology, first), &steps));
    let best = attempts.min_by(|a, b| stress(a, &steps).total_cmp(&stress(b, &steps)));
    let mut points = best.expect("a graph has vertices");
    for _ in 0..CLEARING_ROUNDS {
        make_room(&mut points, topology);
    }
    let gaps = pairs(points.len()).map(|(a, b)| distance(points[a], points[b]));
    let nearest = gaps.fold(f64::INFINITY, f64::min);
    points.iter().map(|point| point.map(|coordinate| coordinate / nearest)).collect()
}

/// The fewest edges from each vertex to each other.
fn steps_between(topology: &Topology) -> Vec<Vec<f64>> {
    let from = |first| {
        let mut steps = vec![0.0; topology.vertices().len()];
        for (count, column) in columns::by_distance(topology, first).into_iter().enumerate() {
            column.into_iter().for_each(|vertex| steps[usize::from(vertex)] = count as f64);
        }
        steps
    };
    topology.vertices().map(from).collect()
}

/// Moves each vertex in turn to the mean of where the others would have it. Near ones count most.
fn settled(mut points: Vec<Point>, steps: &[Vec<f64>]) -> Vec<Point> {
    for vertex in (0..points.len()).cycle().take(SETTLING_ROUNDS * points.len()) {
        let (mut sum, mut weights) = ([0.0; 2], 0.0);
        for (&other, &length) in points.iter().zip(&steps[vertex]).filter(|(_, it)| **it > 0.0) {
            let (wanted, weight) =
                (at_distance(other, points[vertex], length), 1.0 / (length * length));
            sum = [0, 1].map(|axis| sum[axis] + weight * wanted[axis]);
            weights += weight;
        }
        points[vertex] = sum.map(|total| total / weights);
    }
    points
}

fn stress(points: &[Point], steps: &[Vec<f64>]) -> f64 {
    let strain = |(a, b): (usize, usize)| distance(points[a], points[b]) / steps[a][b] - 1.0;
    pairs(points.len()).map(strain).map(|strain| strain * strain).sum()
}

/// Springs can leave a vertex on an edge that passes it, which then reads as two edges.
fn make_room(points: &mut [Point], topology: &Topology) {
    for ends in topology.edges().map(|ends| ends.map(usize::from)) {
        for vertex in (0..points.len()).filter(|vertex| !ends.contains(vertex)) {
            let nearest = nearest_on_edge(ends.map(|end| points[end]), points[vertex]);
            keep_away(&mut points[vertex], nearest, EDGE_CLEARANCE);
        }
    }
    for (a, b) in pairs(points.len()) {
        let other = points[b];
        keep_away(&mut points[a], other, VERTEX_CLEARANCE);
    }
}

fn keep_away(point: &mut Point, obstacle: Point, clearance: f64) {
    if distance(*point, obstacle) < clearance {
        *point = at_distance(obstacle, *point, clearance);
    }
}

fn nearest_on_edge([from, to]: [Point; 2], point: Point) -> Point {
    let along = |end: Point| {
        (0..2).map(|axis| (end[axis] - from[axis]) * (to[axis] - from[axis])).sum::<f64>()
    };
    let share = (along(point) / along(to).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

/// The point so far from `origin`, in the direction of `toward`, or in some direction if they meet.
fn at_distance(origin: Point, toward: Point, length: f64) -> Point {
    let direction = match distance(origin, toward) {
        ..1e-9 => [0.6, 0.8],
        apart => [0, 1].map(|axis| (toward[axis] - origin[axis]) / apart),
    };
    [0, 1].map(|axis| origin[axis] + length * direction[axis])
}

fn distance(a: Point, b: Point) -> f64 {
    let [x, y] = [a[0] - b[0], a[1] - b[1]];
    (x * x + y * y).sqrt()
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
}
