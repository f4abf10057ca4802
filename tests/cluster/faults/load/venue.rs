//! What clients share: the nodes that are up, and how the run is going.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use reqwest::{Method, RequestBuilder};
use serde_json::Value;

use crate::support::{Answer, Client, eventually};

/// Keeps the load modest, and a client that has failed from spinning.
const PAUSE: Duration = Duration::from_millis(20);
/// Confirmed commands between one fault and the next.
const PROGRESS: u64 = 20;

#[derive(Default)]
pub struct Venue {
    /// `None` while a node is dead, since another test may take its port.
    pub nodes: RefCell<[Option<Client>; 2]>,
    pub confirmed: Cell<u64>,
    pub failures: Cell<u64>,
    /// The next client to send a command hangs up on it.
    pub wants_dropped_client: Cell<bool>,
    /// No new match is begun.
    pub is_closing: Cell<bool>,
    /// Every match is over.
    pub is_closed: Cell<bool>,
}

impl Venue {
    /// The preferred node, or the other if that one is dead.
    pub fn node(&self, preferred: usize) -> Client {
        let nodes = self.nodes.borrow();
        nodes[preferred % 2].as_ref().or(nodes[1 - preferred % 2].as_ref()).unwrap().clone()
    }

    pub async fn await_progress(&self) {
        let goal = self.confirmed.get() + PROGRESS;
        eventually("play to go on", async || (self.confirmed.get() >= goal).then_some(())).await;
    }

    /// `None` for what a fault may cause: a broken connection, or a 503. Any other refusal fails.
    pub async fn attempt(&self, request: RequestBuilder) -> Option<Value> {
        match Answer::try_to(request).await {
            Ok(answer) if answer.status < 300 => return Some(answer.json()),
            Ok(answer) => drop(answer.refused(503, "unavailable")),
            Err(error) => assert!(!error.is_timeout(), "a request hung: {error}"),
        }
        self.failures.update(|failures| failures + 1);
        None
    }

    pub async fn read(&self, preferred: usize, path: &str) -> Value {
        eventually(path, async || {
            self.attempt(self.node(preferred).request(Method::GET, path)).await
        })
        .await
    }
}

pub async fn pause() {
    tokio::time::sleep(PAUSE).await;
}
