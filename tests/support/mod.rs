//! What the black-box tests share: a real PostgreSQL, real server processes, and clients for both
//! transports.

// Each test binary uses a different part.
#![allow(dead_code, unused_imports)]

mod client;
mod database;
mod held_commits;
mod node;
mod socket;

use std::time::Duration;

pub use client::{Answer, Client, Player};
pub use database::{Database, free_port};
pub use held_commits::HeldCommits;
pub use node::{Node, reserve_port};
pub use socket::Socket;

/// Only ends a test that would otherwise hang; nothing is expected to take this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks again until there is an answer.
pub async fn eventually<T>(what: &str, probe: impl AsyncFnMut() -> Option<T>) -> T {
    within(PATIENCE, what, probe).await
}

pub async fn within<T>(
    patience: Duration,
    what: &str,
    mut probe: impl AsyncFnMut() -> Option<T>,
) -> T {
    let polling = async {
        loop {
            match probe().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    };
    tokio::time::timeout(patience, polling)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// A server with a database of its own and no rate limits.
pub async fn server() -> Node {
    Node::start(&Database::create().await).await
}

/// The series need not exist yet, since a refusal's code appears with its first refusal.
pub async fn await_metric(node: &Node, series: &str, value: f64) {
    let line = format!("{series} {value}");
    let is_shown = async || node.metrics().await.lines().any(|shown| shown == line);
    eventually(&line, async || is_shown().await.then_some(())).await;
}
