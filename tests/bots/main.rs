//! Built-in opponents, analysis, and the commands that search.

#[path = "../support/mod.rs"]
mod support;

mod analysis;
mod coach;
mod commands;
mod fair_play;
mod first_turns;
mod hurried;
mod nomic;
mod opponents;
mod pie;

use serde_json::Value;
use support::{Client, Player, eventually};

async fn finished(node: &Client, id: &str) -> Value {
    eventually("the match to finish", async || {
        Some(node.look(id).await).filter(|game| game["status"] == "finished")
    })
    .await
}

/// Plays the first legal move whenever it is the seat's turn.
async fn play_on(player: &Player, id: &str, seat: usize) -> Value {
    eventually("the match to finish", async || {
        let moves = player.get(&format!("/matches/{id}/legal-moves?seat={seat}")).await.ok();
        if let Some(first) = moves["items"].get(0) {
            player.play(id, first.clone()).await.ok();
        }
        Some(player.look(id).await).filter(|game| game["status"] == "finished")
    })
    .await
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
