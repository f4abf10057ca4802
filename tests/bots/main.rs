//! Built-in opponents, analysis, the commands that search, and the example bot.

#[path = "../support/mod.rs"]
mod support;

mod analysis;
mod commands;
mod example;
mod opponents;

use serde_json::Value;
use support::{Client, eventually};

async fn finished(node: &Client, id: &str) -> Value {
    eventually("the match to finish", async || {
        Some(node.look(id).await).filter(|game| game["status"] == "finished")
    })
    .await
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
