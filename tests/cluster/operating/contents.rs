//! Data that a backup or an upgrade has to keep.

use serde_json::{Value, json};

use crate::helpers::{play_out, slimetrail};
use crate::support::{Node, Player};

/// A finished rated match, and one in play.
pub struct Contents {
    playing: String,
    players: Vec<Player>,
    first_answer: Value,
    reads: Vec<(String, Value)>,
}

impl Contents {
    pub async fn make(node: &Node) -> Self {
        let (finished, rated) = node.started(json!({"game": "slimetrail", "rated": true})).await;
        play_out(&finished, &rated).await;
        let (playing, players) = node.started(slimetrail()).await;
        let first_answer = Self::first_move(&playing, &players[0]).await;
        let mut reads = Vec::new();
        for path in [
            format!("/matches/{finished}/events"),
            format!("/players/{}", rated[0].id),
            "/matches".into(),
            "/results".into(),
        ] {
            let answer = node.get(&path).await.ok();
            reads.push((path, answer));
        }
        Self { playing, players, first_answer, reads }
    }

    async fn first_move(id: &str, player: &Player) -> Value {
        let body = json!({"move": {"to": "d4"}});
        player.post_with_key(&format!("/matches/{id}/moves"), "key", body).await.ok()
    }

    /// A change that a backup taken earlier lacks.
    pub async fn play_on(&self) {
        self.players[1].go(&self.playing, "c3").await.ok();
    }

    /// Everything reads as it did, and play goes on.
    pub async fn expect_on(&self, node: &Node) {
        for (path, answer) in &self.reads {
            assert_eq!(&node.get(path).await.ok(), answer, "{path}");
        }
        let (id, players) = (&self.playing, &self.players);
        assert_eq!(Self::first_move(id, &players[0].on(node)).await, self.first_answer);
        players[1].on(node).act(id, "resign").await.ok();
        assert_eq!(node.all("/results").await[1]["match"], *id);
    }
}
