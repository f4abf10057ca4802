use serde_json::{Value, json};
use slimetrail::{Geometry, Vertex};

use crate::support::{game, grid, on_graph, on_ring};

fn geometry(rules: Value) -> Geometry {
    game(rules).geometry()
}

fn point(geometry: &Geometry, name: &str) -> (f64, f64) {
    let vertex = geometry.vertices.iter().find(|vertex| vertex.name == name).unwrap();
    (vertex.x, vertex.y)
}

fn pairs(geometry: &Geometry) -> impl Iterator<Item = (&Vertex, &Vertex)> {
    let vertices = &geometry.vertices;
    (0..vertices.len()).flat_map(move |i| vertices[i + 1..].iter().map(move |b| (&vertices[i], b)))
}

fn distance(a: &Vertex, b: &Vertex) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

#[test]
fn files_run_right_and_ranks_up() {
    let expected = json!({
        "vertices": [
            {"name": "a1", "x": 0.0, "y": 0.0},
            {"name": "a2", "x": 0.0, "y": 1.0},
            {"name": "b1", "x": 1.0, "y": 0.0},
            {"name": "b2", "x": 1.0, "y": 1.0},
        ],
        "edges": [["a1", "a2"], ["a1", "b1"], ["a2", "b2"], ["b1", "b2"]],
    });
    assert_eq!(
        json!(geometry(json!({"board": grid("orthogonal", 2, 2), "start": "a2"}))),
        expected
    );
}

#[test]
fn edges_join_exactly_the_cells_that_touch() {
    for (kind, longest) in [("square", 2f64.sqrt()), ("orthogonal", 1.0), ("hex", 1.0)] {
        let geometry = geometry(json!({"board": grid(kind, 5, 4)}));
        assert_eq!(geometry.vertices.len(), 20);
        for (a, b) in pairs(&geometry) {
            let is_edge = geometry.edges.contains(&[a.name.clone(), b.name.clone()]);
            assert_eq!(is_edge, distance(a, b) < longest + 1e-9, "{kind}: {a:?} {b:?}");
            assert!(distance(a, b) > 1.0 - 1e-9);
        }
    }
}

#[test]
fn laid_out_vertices_keep_their_distance() {
    let leaves = (0..1021).map(|leaf| leaf.to_string()).chain(["b".into(), "r".into()]);
    let star = on_graph(leaves.map(|leaf| json!(["s", leaf])).collect());
    for rules in [on_ring(5, 2), on_ring(100, 40), on_ring(1024, 1), on_ring(1024, 8), star] {
        assert!(pairs(&geometry(rules)).all(|(a, b)| distance(a, b) > 1.0 - 1e-9));
    }
}

#[test]
fn the_layout_does_not_depend_on_the_order_of_edges() {
    let mut reversed = on_ring(30, 3);
    reversed["board"]["edges"].as_array_mut().unwrap().reverse();
    assert_eq!(geometry(reversed), geometry(on_ring(30, 3)));
}

#[test]
fn given_positions_are_kept_and_the_rest_stand_beside_them() {
    let mut rules = on_ring(5, 1);
    rules["board"]["positions"] = json!({"s": [0.1, -2], "b": [300, 40]});
    let geometry = geometry(rules);
    assert_eq!(point(&geometry, "s"), (0.1, -2.0));
    assert_eq!(point(&geometry, "b"), (300.0, 40.0));
    assert!(["r", "v1", "v4"].iter().all(|name| point(&geometry, name).0 > 300.0));
}

#[test]
fn extreme_positions_give_finite_places() {
    for far in [[f64::MIN, f64::MIN], [0.0, 0.0], [f64::MAX, f64::MAX]] {
        let mut rules = on_ring(9, 2);
        rules["board"]["positions"] = json!({"s": [f64::MAX, f64::MAX], "b": far});
        let vertices = geometry(rules).vertices;
        assert!(vertices.iter().all(|vertex| vertex.x.is_finite() && vertex.y.is_finite()));
    }
}

/// How near the vertex comes to the edge between two others.
fn clearance(vertex: &Vertex, (a, b): (&Vertex, &Vertex)) -> f64 {
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let share =
        (((vertex.x - a.x) * dx + (vertex.y - a.y) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    (a.x + share * dx - vertex.x).hypot(a.y + share * dy - vertex.y)
}

fn drawn(size: usize, is_edge: impl Fn(usize, usize) -> bool) -> Geometry {
    let pairs = (0..size).flat_map(|a| (a + 1..size).map(move |b| (a, b)));
    let edges = pairs.filter(|&(a, b)| is_edge(a, b)).map(|(a, b)| [a.to_string(), b.to_string()]);
    let board = json!({"type": "graph", "edges": Vec::from_iter(edges)});
    Geometry::of_board(&serde_json::from_value(board).unwrap()).unwrap()
}

#[test]
fn small_graphs_are_compact_and_no_edge_runs_through_a_vertex() {
    for (name, geometry) in [
        ("ring", drawn(12, |a, b| b - a == 1 || b - a == 11)),
        ("complete", drawn(6, |_, _| true)),
        ("wheel", drawn(9, |a, b| a == 0 || b - a == 1 || b - a == 7)),
        ("cube", drawn(8, |a, b| (a ^ b).is_power_of_two())),
        ("tree", drawn(15, |a, b| (b - 1) / 2 == a)),
        ("lattice", drawn(25, |a, b| b - a == 5 || (b - a == 1 && b % 5 > 0))),
        ("chords", drawn(14, |a, b| b - a == 1 || (a * 7 + b * 3) % 11 == 0)),
    ] {
        let widest = pairs(&geometry).map(|(a, b)| distance(a, b)).fold(0.0, f64::max);
        assert!(widest < 2.5 * (geometry.vertices.len() as f64).sqrt(), "{name}: {widest}");
        let is_edge = |(a, b): &(&Vertex, &Vertex)| {
            geometry.edges.contains(&[a.name.clone(), b.name.clone()])
        };
        for edge in pairs(&geometry).filter(is_edge) {
            for vertex in geometry.vertices.iter().filter(|&it| it != edge.0 && it != edge.1) {
                assert!(clearance(vertex, edge) > 0.2, "{name}: {vertex:?} {edge:?}");
            }
        }
    }
}

#[test]
fn a_board_alone_is_drawn_as_its_games_are() {
    let game = game(on_ring(9, 2));
    assert_eq!(Geometry::of_board(&game.rules().board).unwrap(), game.geometry());
}
