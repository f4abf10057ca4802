//! Those who only look on: spectators, and a poller of the results.

use serde_json::Value;

use super::command::Line;
use super::venue::{Venue, pause};
use crate::support::eventually;

pub struct Seen {
    /// From version 2 on.
    pub events: Vec<Value>,
    /// The match as the diffs have left it.
    pub state: Value,
}

/// Follows a match to its end, resuming on any node when its own fails.
pub async fn spectate(venue: &Venue, home: usize, created: &Value) -> Seen {
    let id = created["id"].as_str().unwrap();
    let state = venue.read(home, &format!("/matches/{id}?version=1")).await;
    let mut seen = Seen { events: Vec::new(), state };
    while seen.state["status"] != "finished" {
        let query = format!("?match={id}&since={}", seen.state["version"]);
        let mut line =
            eventually("a socket", async || Line::open(&venue.node(home), &query).await).await;
        while seen.state["status"] != "finished"
            && let Some(diff) = line.next().await
        {
            // A snapshot would mean that the version already seen is not in the log.
            assert_eq!(diff["version"], seen.events.len() + 2, "{diff}");
            let patch: json_patch::Patch = serde_json::from_value(diff["patch"].clone()).unwrap();
            json_patch::patch(&mut seen.state, &patch).unwrap();
            seen.events.push(diff["event"].clone());
        }
        pause().await;
    }
    seen
}

/// Takes the nodes in turn, until every match is over and the feed is read to its end.
pub async fn poll_results(venue: &Venue) -> Vec<Value> {
    let (mut entries, mut cursor) = (Vec::new(), String::new());
    for turn in 0.. {
        let was_closed = venue.is_closed.get();
        let page = venue.read(turn, &format!("/results?limit=2&after={cursor}")).await;
        let items = page["items"].as_array().unwrap();
        if was_closed && items.is_empty() {
            break;
        }
        entries.extend(items.iter().cloned());
        cursor = page["next"].as_str().unwrap().into();
        pause().await;
    }
    entries
}
