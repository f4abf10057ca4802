//! Whatever one user stores, reads or leaves running costs the others little. `loadgen neighbours`
//! times that; these check the work that is done, and the limits.

mod large_rules;
mod long_logs;
mod piles;
mod reports;
mod shares;

use serde_json::{Value, json};

use crate::support::{Node, Player};

/// Slimetrail on a ring, in about `kib` KiB of rules. The token starts at `vertex(0)`.
fn large_rules(kib: usize) -> Value {
    let count = (kib * 1_024 / 72).min(8_192);
    let edge =
        |number: usize| [vertex(number % 1_024), vertex((number + 1 + number / 1_024) % 1_024)];
    let edges: Vec<_> = (0..count).map(edge).collect();
    json!({"board": {"type": "graph", "edges": edges}, "start": vertex(0), "goals": [[vertex(20)], [vertex(40)]]})
}

fn vertex(number: usize) -> String {
    format!("{number:032}")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not a string: {value}"))
}

/// Returns the tournament's path.
async fn tournament(organiser: &Player, mut settings: Value, entrants: usize) -> String {
    (settings["name"], settings["rounds"]) = ("Open".into(), 3.into());
    settings.as_object_mut().unwrap().entry("visibility").or_insert("unlisted".into());
    let created = organiser.post("/tournaments", settings).await.created();
    let path = format!("/tournaments/{}", text(&created["id"]));
    let roster = (0..entrants).map(|number| json!({"name": format!("Entrant {number}")})).collect();
    organiser.post(&format!("{path}/entrants"), roster).await.created();
    path
}

/// Another node on the same database, which holds nothing in memory.
async fn restart(mut node: Node) -> Node {
    node.kill().await;
    Node::start(&node.db).await
}
