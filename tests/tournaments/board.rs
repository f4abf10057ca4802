//! What organisers do in a hall: absences, swaps, results and corrections.

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;

fn seated(round: &Value) -> Vec<String> {
    tables(round).iter().flat_map(|table| ids(&table["entrants"])).collect()
}

#[tokio::test]
async fn entrants_come_late_sit_out_withdraw_and_return() {
    let node = node().await;
    let mut event = Event::create(&node, board(json!({})), 6).await;
    let bye = |entrant: usize, round| format!("/entrants/{}/byes/{round}", event.entrants[entrant]);
    let (kept, cancelled) = (bye(5, 1), bye(0, 1));
    let asked = event.send(Method::PUT, &kept, json!({"kind": "half"})).await.ok();
    assert_eq!(asked["byes"], json!([{"round": 1, "kind": "half"}]));
    event.send(Method::PUT, &cancelled, json!({"kind": "zero"})).await.ok();
    assert_eq!(event.organiser.delete(&event.path(&cancelled)).await.ok()["byes"], json!([]));
    event.organiser.delete(&event.path(&cancelled)).await.refused(404, "unknown_bye");

    let first = event.pair().await;
    assert_eq!(ids(&first["byes"]), event.entrants[4..]);
    assert_eq!(first["bye_kinds"], json!(["allocated", "half"]));
    event.send(Method::PUT, &kept, json!({"kind": "half"})).await.refused(409, "already_paired");
    event.settle(&first).await;

    event.enter(json!([{"name": "Late"}])).await;
    assert_eq!(event.points().await, [1.0, 1.0, 0.0, 0.0, 1.0, 0.5, 0.0]);
    assert_eq!(event.tell(1, "withdraw").await.ok()["withdrawn"], true);
    assert_eq!(event.tell(1, "withdraw").await.refused(409, "withdrawn"), "P1 has withdrawn");
    let second = event.pair().await;
    assert!(seated(&second).contains(&event.entrants[6]));
    assert!(!seated(&second).contains(&event.entrants[1]));
    event.settle(&second).await;

    assert_eq!(event.tell(1, "return").await.ok()["withdrawn"], false);
    assert!(seated(&event.pair().await).contains(&event.entrants[1]));
}

#[tokio::test]
async fn a_withdrawn_entrant_forfeits_the_rest_of_a_round_robin() {
    let node = node().await;
    let event = Event::create(&node, online(json!({"format": "round_robin"})), 4).await;
    event.settle(&event.pair().await).await;
    event.post("/entrants", json!([{"name": "Late"}])).await.refused(409, "entry_closed");
    event.tell(0, "withdraw").await.ok();
    let second = event.pair().await;
    let is_theirs = |table: &&Value| ids(&table["entrants"]).contains(&event.entrants[0]);
    let table = tables(&second).iter().find(is_theirs).unwrap();
    let result = json!({"winners": [1 - event.favourite(table)], "forfeit": true});
    assert_includes(table, &json!({"matches": [], "result": result}));
    let entry = json!({"match": null, "round": 2, "result": {"reason": "forfeit"}});
    assert_includes(event.results().await.last().unwrap(), &entry);
}

#[tokio::test]
async fn a_correction_reaches_the_standings_the_feed_and_the_audit_trail() {
    let node = node().await;
    let helper = node.player("Helper").await;
    let settings = json!({"rounds": 1, "co_organisers": [helper.id], "tiebreaks": ["WIN", "BH"]});
    let event = Event::create(&node, board(settings), 6).await;
    let round = event.pair().await;
    let favourite = |table: usize| event.favourite(&round["tables"][table - 1]);

    event.set(1, 1, json!({"winners": [2]})).await.refused(422, "invalid_result");
    event.set(1, 4, json!({"winners": [0]})).await.refused(404, "unknown_table");
    event.set(2, 1, json!({"winners": [0]})).await.refused(404, "unknown_round");
    event.set(1, 1, json!({"winners": []})).await.ok();
    event.set(1, 2, json!({"winners": [favourite(2)], "forfeit": true})).await.ok();
    for early in [false, true] {
        let refused = event.post("/finish", json!({"early": early})).await;
        assert_mentions(&refused.refused(409, "round_open"), "table 3");
    }
    event.set(1, 3, json!({"winners": [], "forfeit": true})).await.ok();
    assert_eq!(event.points().await, [0.5, 1.0, 0.0, 0.5, 0.0, 0.0]);
    let before = event.finish().await.ok()["revision"].as_u64().unwrap();
    event.tell(0, "withdraw").await.refused(409, "tournament_over");

    let corrected = json!({"winners": [favourite(1)], "forfeit": false});
    let seen = json!({"entrants": event.round(1).await["tables"][0]["entrants"],
        "result": {"winners": []}});
    for request in [with(corrected.clone(), json!({"expected": seen})), corrected.clone()] {
        assert_eq!(event.by(&helper).set(1, 1, request).await.ok()["result"], corrected);
    }
    assert_eq!(event.points().await, [1.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
    let standings = event.get("/standings").await;
    assert_eq!(standings.ok()["revision"], before + 1);
    assert_mentions(&standings.text, r#""tiebreaks":{"WIN":1.0,"BH":0.0}"#);

    let results = event.results().await;
    assert_eq!(column(&results, "supersedes"), json!([null, null, null, results[0]["entry"]]));
    assert_eq!(column(&results, "match"), json!([null, null, null, null]));
    let entry = json!({"tournament": event.id, "round": 1, "table": 1, "game": "slimetrail",
        "result": {"winners": [favourite(1)], "reason": "entered"}});
    assert_includes(&results[3], &entry);

    let trail = node.all(&event.path("/changes?limit=3")).await;
    let kinds = "created entered paired result result result finished result";
    assert_eq!(column(&trail, "type"), Value::from_iter(kinds.split(' ')));
    assert_includes(&trail[3], &json!({"by": event.organiser.id, "result": {"winners": []}}));
    assert_includes(&trail[7], &json!({"by": helper.id, "revision": 8, "result": corrected}));
}

#[tokio::test]
async fn a_pairing_can_be_swapped_until_it_has_a_result() {
    let node = node().await;
    let event = Event::create(&node, board(json!({})), 5).await;
    let round = event.pair().await;
    let (bye, seat) = (&round["byes"][0], &round["tables"][0]["entrants"][1]);
    let swapped = event.swap(1, [bye, seat]).await.ok();
    assert_eq!((&swapped["byes"][0], &swapped["tables"][0]["entrants"][1]), (seat, bye));
    event.swap(1, [bye, &json!(UNKNOWN_ID)]).await.refused(404, "unknown_entrant");
    event.settle(&swapped).await;
    event.swap(1, [bye, seat]).await.refused(409, "table_played");
    assert_mentions(&event.finish().await.refused(409, "rounds_left"), "1 of 3");
    assert_eq!(event.post("/finish", json!({"early": true})).await.ok()["status"], "finished");
}

#[tokio::test]
async fn a_mistaken_entry_is_removed_before_round_1() {
    let node = node().await;
    let mut event = Event::create(&node, board(json!({})), 5).await;
    event.tell(3, "withdraw").await.ok();
    let bye = format!("/entrants/{}/byes/1", event.entrants[4]);
    event.send(Method::PUT, &bye, json!({"kind": "half"})).await.ok();
    let remove = |entrants: &[&str]| json!({"entrants": entrants});

    let mistake = event.entrants.remove(1);
    let with_stranger = remove(&[&mistake, UNKNOWN_ID]);
    event.post("/remove-entrants", with_stranger).await.refused(404, "unknown_entrant");
    assert_eq!(event.post("/remove-entrants", remove(&[&mistake])).await.ok()["entrants"], 4);
    let left = json!([{"name": "P0"}, {"name": "P2"}, {"name": "P3", "withdrawn": true},
        {"name": "P4", "withdrawn": false, "byes": [{"round": 1}]}]);
    assert_includes(&event.items("/entrants").await.into(), &left);
    assert_eq!(event.organiser.get(&format!("/players/{mistake}")).await.ok()["name"], "(erased)");

    assert_eq!(seated(&event.pair().await).len(), 2);
    let late = event.post("/remove-entrants", remove(&[&event.entrants[0]])).await;
    assert_mentions(&late.refused(409, "tournament_started"), "withdrawn");
}

#[tokio::test]
async fn board_play_takes_any_game_for_two() {
    let node = node().await;
    let hex = json!({"name": "Hex night", "game": "other", "game_name": "Hex", "rounds": 1});
    let event = Event::create(&node, hex.clone(), 2).await;
    event.settle(&event.pair().await).await;
    assert_includes(
        &event.get("").await.ok(),
        &json!({"game_name": "Hex", "play": "board", "table_size": 2}),
    );
    assert_eq!(event.results().await[0]["game"], "other");
    for fault in [
        json!({"game_name": null}),
        json!({"play": "online"}),
        json!({"table_size": 3}),
        json!({"preset": "rastros"}),
        json!({"game": "slimetrail"}),
    ] {
        event
            .organiser
            .post("/tournaments", with(hex.clone(), fault))
            .await
            .refused(422, "invalid_settings");
    }
}
