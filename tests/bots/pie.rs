//! The pie rule, through everything that follows a match.

use serde_json::{Value, json};

use crate::support::{Database, Node};
use crate::{play_on, text};

fn with_pie(mut request: Value) -> Value {
    request["game"] = json!("slimetrail");
    request["rules"] = json!({"variant": "rastros", "pie": true});
    request
}

#[tokio::test]
async fn a_swap_reaches_watchers_clocks_ratings_and_records_and_outlasts_a_restart() {
    let db = Database::create().await;
    let mut node = Node::start(&db).await;
    let clock = json!({"initial_ms": 600_000, "increment_ms": 100_000});
    let (id, players) = node.started(with_pie(json!({"rated": true, "clock": clock}))).await;
    let swap = || json!({"swap": true});
    let refusal = players[0].play(&id, swap()).await.refused(422, "illegal_move");
    assert_eq!(refusal, "a swap can only answer the first move");
    let mut document = players[0].go(&id, "d4").await.ok();

    let mut socket = players[1].socket("").await;
    socket.send(json!({"type": "subscribe", "match": id, "since": document["version"]})).await;
    socket.send(json!({"type": "move", "id": "1", "match": id, "move": swap()})).await;
    // A stall of the machine would give time back first.
    let swapped_at = loop {
        let mut diff = socket.next_of("diff").await;
        let patch: json_patch::Patch = serde_json::from_value(diff["patch"].take()).unwrap();
        json_patch::patch(&mut document, &patch).unwrap();
        if diff["event"]["move"] == swap() {
            break diff["version"].take();
        }
    };
    assert_eq!(document["state"], json!({"token": "d4", "slime": ["e5"], "swapped": true}));
    assert_eq!(document["to_move"], json!([0]));
    assert!(document["clock"]["remaining_ms"][1].as_u64() > Some(600_000), "{document}");

    node.kill().await;
    let node = Node::start(&db).await;
    let players = Vec::from_iter(players.iter().map(|player| player.on(&node)));
    for (seat, to) in [(0, "c3"), (1, "b2"), (0, "a1")] {
        document = players[seat].go(&id, to).await.ok();
    }
    assert_eq!(document["result"], json!({"winners": [1], "reason": "goal"}));
    let rating = async |seat: usize| {
        let profile = node.get(&format!("/players/{}", players[seat].id)).await.ok();
        profile["ratings"][0]["rating"].as_f64().unwrap_or_else(|| panic!("{profile}"))
    };
    assert!(rating(1).await > rating(0).await);

    let review = node.get(&format!("/matches/{id}/review")).await.ok();
    let judged = |n: usize, key: &str| review["items"][n][key].clone();
    assert_eq!((judged(0, "before"), judged(1, "before")), (json!("loss"), json!("win")));
    assert_eq!((judged(1, "move"), judged(1, "after")), (swap(), json!("win")));
    assert_eq!(judged(2, "seat"), 0);

    let list = node.get(&format!("/matches/{id}/move-list")).await.text;
    assert_eq!(list, "1. d4 swap 2. c3 b2 3. a1\n");
    let path = r#"/records/move-list?rules={"pie":true}"#;
    let copy = players[0].post_bytes(path, "1. d4 Troca 2. c3 b2 3. a1 0-1").await.created();
    assert_eq!((&copy["state"], &copy["result"]), (&document["state"], &document["result"]));
    let refusal = players[0].post_bytes("/records/move-list", list).await;
    assert!(refusal.refused(422, "invalid_record").contains("a swap needs the pie rule"));
    let picture = node.get(&format!("/matches/{id}/image?version={swapped_at}")).await.text;
    assert!(picture.contains("After move 2 · To move: Red"), "{picture}");
}

#[tokio::test]
async fn the_best_bot_takes_whichever_side_wins() {
    let node = Node::start(&Database::create().await).await;
    let ana = node.player("Ana").await;
    for (first, swapped) in [("d4", json!(true)), ("f4", Value::Null)] {
        let position = with_pie(json!({"moves": [{"to": first}]}));
        let analysis = node.post("/analysis", position).await.ok();
        assert_eq!((&analysis["outcome"], &analysis["best"]["swap"]), (&json!("win"), &swapped));

        let created = ana.post("/matches", with_pie(json!({"bots": ["best"]}))).await.created();
        ana.go(text(&created["id"]), first).await.ok();
        let game = play_on(&ana, text(&created["id"]), 0).await;
        assert_eq!(
            (&game["state"]["swapped"], &game["result"]["winners"]),
            (&swapped, &json!([1]))
        );
    }
}
