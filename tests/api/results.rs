//! The feed of finished matches.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::common::{assert_includes, column, duel, list, slimetrail, text};
use crate::support::{eventually, server};

#[tokio::test]
async fn only_finished_matches_that_the_reader_may_see_are_entries() {
    let server = server().await;
    let empty = server.get("/results").await.ok();
    assert_eq!(empty["items"], json!([]));
    let (id, blue, red) = duel(&server).await;
    let cancelled = blue.create(slimetrail()).await;
    blue.act(&cancelled, "cancel").await.ok();
    let hidden = blue.create(json!({"game": "slimetrail", "visibility": "unlisted"})).await;
    red.act(&hidden, "join").await.ok();
    assert_eq!(server.get("/results").await.ok(), empty);

    blue.act(&hidden, "resign").await.ok();
    let finished = red.act(&id, "resign").await.ok();
    let page = server.get(&format!("/results?after={}", text(&empty["next"]))).await.ok();
    let entry = json!({
        "match": id, "game": "slimetrail", "seats": finished["seats"],
        "result": {"winners": [0], "reason": "resignation"},
    });
    assert_includes(&page["items"], &json!([entry]));
    let again = server.get(&format!("/results?after={}", text(&page["next"]))).await.ok();
    assert_eq!(again, json!({"items": [], "next": page["next"]}));
    assert_eq!(column(&red.all("/results").await, "match"), json!([hidden, id]));
    assert_eq!(column(&server.player("Eva").await.all("/results").await, "match"), json!([id]));
}

#[tokio::test]
async fn polling_while_matches_finish_sees_each_exactly_once() {
    let server = server().await;
    let (ana, rui) = (server.player("Ana").await, server.player("Rui").await);
    let mut ids = join_all((0..40).map(|_| ana.create(slimetrail()))).await;
    let finishing = join_all(ids.iter().map(async |id| {
        rui.act(id, "join").await.ok();
        rui.act(id, "resign").await.ok();
    }));
    let (mut seen, mut cursor) = (Vec::<Value>::new(), String::new());
    let polling = eventually("every result", async || {
        let page = server.get(&format!("/results?limit=7&after={cursor}")).await.ok();
        seen.extend_from_slice(list(&page["items"]));
        cursor = text(&page["next"]).into();
        (seen.len() >= ids.len()).then_some(())
    });
    tokio::join!(finishing, polling);

    assert!(seen.is_sorted_by(|a, b| a["entry"].as_u64() < b["entry"].as_u64()));
    let mut matches: Vec<_> = seen.iter().map(|entry| text(&entry["match"])).collect();
    matches.sort();
    ids.sort();
    assert_eq!(matches, ids);
}
