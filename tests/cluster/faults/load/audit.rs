//! Compares what clients were told with what is stored.

use futures_util::{StreamExt, stream};
use serde_json::Value;

use super::table::Played;
use super::venue::Venue;
use crate::support::{Answer, Client};

pub async fn check(venue: &Venue, played: &[Played], polled: &[Value]) {
    let node = venue.node(0);
    let mut ids: Vec<_> = played.iter().map(|played| played.id.as_str()).collect();
    ids.sort_unstable();
    assert_eq!(sorted(&node.all("/matches").await, "id"), ids, "each creation made one match");
    assert_eq!(sorted(polled, "match"), ids, "the poller saw each result once");
    assert_eq!(polled, node.all("/results").await, "the poller saw the feed as it now stands");

    stream::iter(played.iter().enumerate())
        .for_each_concurrent(4, async |(index, played)| {
            let entry = polled.iter().find(|entry| entry["match"] == played.id).unwrap();
            assert_eq!(entry["result"], played.end()["result"]);
            check_match(&venue.node(index), played).await;
        })
        .await;
}

async fn check_match(node: &Client, played: &Played) {
    let id = &played.id;
    let events = node.all(&format!("/matches/{id}/events")).await;
    let moves = events.iter().filter(|event| event["type"] == "move");
    assert_eq!(
        moves.map(|event| (&event["version"], &event["move"])).collect::<Vec<_>>(),
        played.moves().collect::<Vec<_>>(),
        "each confirmed move of {id} is stored once"
    );
    assert_eq!(&node.look(id).await, played.end());
    for seen in &played.seen {
        assert_eq!(seen.events, events[1..], "a spectator of {id} saw exactly the log");
        assert_eq!(&seen.state, played.end());
    }
    // Last, since a retry would store a move that had been lost.
    for (command, first) in &played.confirmed {
        let again = Answer::to(command.request(node)).await.json();
        assert_eq!(&again, first, "a retry of {} got its first answer", command.path);
    }
}

fn sorted<'a>(items: &'a [Value], key: &str) -> Vec<&'a str> {
    let mut values: Vec<_> = items.iter().map(|item| item[key].as_str().unwrap()).collect();
    values.sort_unstable();
    values
}
