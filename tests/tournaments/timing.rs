//! No-shows, and rounds that advance by themselves. The scenarios take turns on one clock.

use serde_json::{Value, json};

use crate::common::{apply, pass, version};
use crate::helpers::*;
use crate::support::{Node, eventually, server};

#[tokio::test]
async fn time_forfeits_the_absent_and_advances_rounds() {
    let node = server().await;
    no_shows_forfeit(&node).await;
    an_outage_is_not_held_against_anyone(&node).await;
    rounds_advance_after_the_break(&node).await;
}

/// Waits without asking the node, since reading would make it catch up.
async fn await_changes(node: &Node, event: &Event, kind: &str, count: i64) {
    let sql = format!(
        "SELECT count(*) FROM tournament_changes
         WHERE tournament_id = '{}' AND body::jsonb ->> 'type' = '{kind}'",
        event.id
    );
    eventually(kind, async || (node.db.count(&sql).await == count).then_some(())).await;
}

async fn assert_patches_give_every_version(node: &Node, id: &str) {
    let (mut socket, last) =
        (node.socket(&format!("?match={id}&since=0")).await, node.look(id).await);
    let mut document = Value::Null;
    while document["version"] != last["version"] {
        apply(&mut document, &socket.next().await);
        assert_eq!(document, version(node, id, &document["version"]).await);
    }
}

async fn no_shows_forfeit(node: &Node) {
    let clock = json!({"initial_ms": 60 * MINUTE});
    let pairs = Event::create(node, online(json!({"clock": clock})), 6).await;
    let (field, round) = (pairs.sign_in().await, pairs.pair().await);
    let [nobody, one, both] = tables(&round) else { panic!("{round}") };
    field.at(one, 0).go(game(one), "d4").await.ok();
    field.at(both, 0).go(game(both), "d4").await.ok();
    let begun = field.at(both, 1).go(game(both), "c3").await.ok();
    assert_eq!(begun["tournament"]["no_show_at"], Value::Null);

    let threes = Event::create(node, online(json!({"game": "graphomic"})), 9).await;
    let (others, trios) = (threes.sign_in().await, threes.pair().await);
    for (present, table) in tables(&trios).iter().enumerate() {
        for seat in 0..present {
            others.at(table, seat).play(game(table), pass()).await.ok();
        }
    }

    node.db.pass_time(5 * MINUTE).await;
    assert_eq!(pairs.get("").await.ok()["open_tables"], json!([1, 2, 3]));
    node.db.pass_time(6 * MINUTE).await;
    await_changes(node, &pairs, "result", 2).await;
    await_changes(node, &threes, "result", 2).await;

    let forfeit = |winners: Value| json!({"winners": winners, "forfeit": true});
    let results = async |event: &Event| column(tables(&event.round(1).await), "result");
    assert_eq!(results(&pairs).await, json!([forfeit(json!([])), forfeit(json!([0])), null]));
    assert_eq!(results(&threes).await, json!([forfeit(json!([])), forfeit(json!([0])), null]));
    let entry = json!({"match": null, "result": {"reason": "forfeit"}});
    assert_includes(&pairs.results().await.into(), &json!([entry, entry]));
    let events = node.all(&format!("/matches/{}/events", game(nobody))).await;
    assert_includes(events.last().unwrap(), &json!({"type": "aborted", "reason": "no_show"}));

    let goes_on = game(&trios["tables"][2]);
    assert_includes(&node.look(goes_on).await, &json!({"status": "playing", "to_move": [0, 1]}));
    for id in [game(one), game(both), goes_on] {
        assert_patches_give_every_version(node, id).await;
    }
}

async fn an_outage_is_not_held_against_anyone(node: &Node) {
    let event = Event::create(node, online(json!({})), 2).await;
    let table = event.pair().await["tables"][0].clone();
    let before = node.look(game(&table)).await;
    node.db.pass_time_in_outage(60 * MINUTE).await;
    let after = node.look(game(&table)).await;
    assert_eq!(after["status"], "playing");
    assert!(text(&after["tournament"]["no_show_at"]) > text(&before["tournament"]["no_show_at"]));

    node.db.pass_time(11 * MINUTE).await;
    await_changes(node, &event, "result", 1).await;
    assert_patches_give_every_version(node, game(&table)).await;
}

async fn rounds_advance_after_the_break(node: &Node) {
    let settings = json!({"rounds": 2, "auto_advance": true, "break_ms": 5 * MINUTE});
    let event = Event::create(node, online(settings.clone()), 4).await;
    let stuck = Event::create(node, board(settings), 2).await;
    stuck.settle(&stuck.pair().await).await;
    let field = event.sign_in().await;
    for table in tables(&event.pair().await) {
        field.win(table, 0).await;
    }
    let waiting = event.get("").await.ok();
    assert!(waiting["round"] == 1 && waiting["advances_at"].is_string(), "{waiting}");

    node.db.pass_time(5 * MINUTE).await;
    await_changes(node, &event, "paired", 2).await;
    for table in tables(&event.round(2).await) {
        field.win(table, 0).await;
    }
    await_changes(node, &event, "finished", 1).await;

    // These two could only meet again.
    await_changes(node, &stuck, "stalled", 1).await;
    let stalled = json!({"auto_advance": true, "round": 1, "stalled": {"code": "no_pairing"}});
    assert_includes(&stuck.get("").await.ok(), &stalled);
}
