//! Listing and exporting a tournament's games.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::Client;

async fn listed(reader: &Client, query: &str) -> Vec<String> {
    ids(&column(&reader.all(&format!("/matches?limit=2&{query}")).await, "id"))
}

async fn exported(reader: &Client, query: &str) -> Vec<String> {
    let answer = reader.get(&format!("/records?{query}")).await;
    assert_eq!(answer.status, 200, "{}", answer.text);
    answer.text.lines().map(|line| text(&line.parse::<Value>().unwrap()["id"]).into()).collect()
}

#[tokio::test]
async fn an_events_games_come_with_those_of_its_groups_and_final_to_whoever_may_see_it() {
    let node = node().await;
    let settings = json!({"rounds": 1, "visibility": "private", "clock": {"move_ms": 60 * MINUTE}});
    let event = Event::create(&node, online(settings), 8).await;
    Event::create(&node, online(json!({})), 2).await.pair().await;
    let field = event.sign_in().await;
    event.post("/groups", json!({"size": 4})).await.created();
    let mut finished = Vec::new();
    for round in list(&event.post("/groups/rounds", json!({})).await.created()["items"]) {
        for table in tables(round) {
            field.win(table, 0).await;
            finished.push(game(table).to_owned());
        }
    }
    finished.sort_by_key(|id| Reverse(id.clone()));
    let promotion = json!({"promote": 1, "ties": "seed", "format": "knockout"});
    let last = event.stage(&event.post("/final", promotion).await.created()["id"]);
    let table = tables(&last.pair().await)[0].clone();
    let playing = vec![game(&table).to_owned()];
    assert_eq!(event.organiser.look(&playing[0]).await["clock"]["move_ms"], 60 * MINUTE);

    let key = event.post("/watch-key", json!({})).await.created();
    let (whole, finalist) = (format!("tournament={}", event.id), field.at(&table, 0));
    let keyed = format!("{whole}&key={}", text(&key["key"]));
    for (reader, query) in [(&*event.organiser, &whole), (finalist, &whole), (&node, &keyed)] {
        assert_eq!(listed(reader, query).await, [&playing[..], &finished].concat());
        assert_eq!(exported(reader, query).await, finished);
    }
    let organiser = &event.organiser;
    assert_eq!(listed(organiser, &format!("tournament={}", last.id)).await, playing);
    assert_eq!(listed(organiser, &format!("{whole}&status=playing")).await, playing);
    assert_eq!(listed(organiser, &format!("{whole}&player={}", finalist.id)).await.len(), 2);
    assert!(listed(organiser, &format!("{whole}&game=graphomic")).await.is_empty());
    for id in [&event.id, &last.id, UNKNOWN_ID] {
        for path in ["matches", "records"] {
            node.get(&format!("/{path}?tournament={id}")).await.refused(404, "unknown_tournament");
        }
    }
}
