//! The largest and the costliest things that the server accepts.

use serde_json::{Value, json};

const VERTICES: usize = 1_024;
const EDGES_FROM_EACH: usize = 8;
const ENTITIES: usize = 12;

/// About 590 KB of Slimetrail rules. Each `variety` gives another graph.
pub fn largest_graph(variety: usize) -> Value {
    let name = |vertex: usize| format!("{variety:016}{:016}", vertex % VERTICES);
    let from = |vertex| (1..=EDGES_FROM_EACH).map(move |step| [name(vertex), name(vertex + step)]);
    let edges: Vec<_> = (0..VERTICES).flat_map(from).collect();
    json!({"board": {"type": "graph", "edges": edges}, "start": name(0), "goals": [[name(300)], [name(700)]]})
}

/// Graphomic rules under which each move has every cycle of a full graph searched.
pub fn costly_rules(moves: usize) -> Value {
    let row = |from| (0..ENTITIES).map(|to| if from == to { 0 } else { -10 }).collect::<Vec<_>>();
    let start: Vec<_> = (0..ENTITIES).map(row).collect();
    json!({"players": 2, "neutrals": ENTITIES - 2, "anti_cycle": "v2", "max_phases": moves.div_ceil(2), "start": [start]})
}

/// The two seats take turns at the same move.
pub fn costly_move(number: usize) -> Value {
    json!({"seat": number % 2, "move": {"type": "adapt", "from": 0, "to": 0, "delta": 1}})
}

pub fn costly_record(moves: usize) -> Value {
    json!({"game": "graphomic", "rules": costly_rules(moves), "actions": Vec::from_iter((0..moves).map(costly_move))})
}

pub fn roster(entrants: usize) -> Value {
    (0..entrants)
        .map(|it| json!({"name": format!("Entrant {it}"), "school": format!("School {}", it % 97)}))
        .collect()
}
