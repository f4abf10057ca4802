//! What these tests need beyond the common harness.

mod postgres;
mod proxy;
mod wire;

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

pub use postgres::Postgres;
pub use proxy::Proxy;
pub use wire::{Wire, post_text};

use crate::support::{Client, Database, Node, Player, Socket, eventually};

/// On the default board, these moves end the game at seat 0's goal.
pub const PATH_TO_GOAL: [&str; 4] = ["d4", "c3", "b2", "a1"];

pub fn slimetrail() -> Value {
    json!({"game": "slimetrail"})
}

/// Two nodes on one new database, each aware of the other.
pub async fn two_nodes() -> (Node, Node) {
    let db = Database::create().await;
    let (a, b) = tokio::join!(Node::start(&db), Node::start(&db));
    for node in [&a, &b] {
        await_metric(node, "edgewise_peers", 1.0).await;
    }
    (a, b)
}

pub async fn private_node(data_dir: &Path) -> Node {
    let mut command = Node::command();
    command.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(data_dir);
    let mut node = Node::spawn(command, Database { url: String::new() }).await;
    node.db.url = std::fs::read_to_string(data_dir.join("url")).unwrap().trim().into();
    node
}

/// A directory that PostgreSQL's account can enter when the tests run as root.
pub fn open_directory() -> TempDir {
    let directory = TempDir::new().unwrap();
    std::fs::set_permissions(&directory, Permissions::from_mode(0o755)).unwrap();
    directory
}

pub use crate::support::await_metric;

pub async fn await_readiness(node: &Client, status: u16) {
    let what = format!("/readyz to answer {status}");
    eventually(&what, async || (node.get("//readyz").await.status == status).then_some(())).await;
}

/// A socket that has had its snapshot of the match.
pub async fn spectator(node: &Client, id: &str) -> Socket {
    let mut socket = node.socket(&format!("?match={id}")).await;
    socket.next_of("snapshot").await;
    socket
}

/// Checks that the next diff is this version, and a move to this cell.
pub async fn expect_move(spectator: &mut Socket, version: usize, to: &str) {
    let diff = spectator.next_of("diff").await;
    assert_eq!((&diff["version"], &diff["event"]["move"]["to"]), (&json!(version), &json!(to)));
}

/// The cells moved to, as the log has them.
pub async fn logged_moves(node: &Client, id: &str) -> Vec<String> {
    let events = node.all(&format!("/matches/{id}/events")).await;
    events.iter().filter_map(|event| Some(event["move"]["to"].as_str()?.into())).collect()
}

/// Plays a match from its start to its end.
pub async fn play_out(id: &str, players: &[Player]) -> Value {
    let mut state = Value::Null;
    for (turn, to) in PATH_TO_GOAL.into_iter().enumerate() {
        state = players[turn % 2].go(id, to).await.ok();
    }
    state
}
