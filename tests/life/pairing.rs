//! Quick pairing.

use std::collections::HashMap;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{HeldCommits, Player, eventually, server};

async fn seek(player: &Player, request: Value) -> Value {
    player.post("/seeks", request).await.created()
}

fn path(seek: &Value) -> String {
    format!("/seeks/{}", text(&seek["id"]))
}

#[tokio::test]
async fn players_who_ask_for_the_same_are_paired_across_nodes() {
    let (one, two) = two_nodes().await;
    let [ana, rui, eva, ivo, lia] = players(&one).await;
    let mut told = feed(&ana).await;
    let clock = json!({"initial_ms": HOUR});
    let waiting = seek(&ana, json!({"game": "slimetrail", "clock": clock, "rated": true})).await;
    assert_eq!((&waiting["status"], &waiting["match"]), (&json!("waiting"), &json!(null)));

    let others = [
        (&eva, json!({"game": "slimetrail", "clock": clock})),
        (&ivo, json!({"game": "slimetrail", "rated": true})),
        (&lia, json!({"game": "slimetrail", "clock": clock, "rated": true, "preset": "hex"})),
    ];
    for (player, request) in others {
        assert_eq!(seek(player, request).await["status"], "waiting");
    }

    let spelt_out = json!({
        "game": "slimetrail", "preset": "classic", "rated": true,
        "clock": {"initial_ms": HOUR, "increment_ms": 0},
    });
    let paired = seek(&rui.on(&two), spelt_out).await;
    let id = text(&paired["match"]);
    assert_eq!(ana.get(&path(&waiting)).await.ok()["match"], id);
    let started = &notice(&mut told, "match_started", id).await["match"];
    assert!([json!([ana.id, rui.id]), json!([rui.id, ana.id])].contains(&seated(started)));
    assert_eq!((&started["rated"], &started["clock"]["running"]), (&json!(true), &json!(0)));
    refused(&one, ana.delete(&path(&waiting)), 409, "already_paired").await;
}

#[tokio::test]
async fn a_rush_on_two_nodes_seats_everyone_once_unless_they_withdrew() {
    let (one, two) = two_nodes().await;
    let crowd =
        join_all([&one, &two].repeat(20).into_iter().map(|node| node.player("Pupil"))).await;
    let seeks = join_all(crowd.iter().enumerate().map(async |(index, player)| {
        let path = path(&seek(player, graphomic()).await);
        let has_withdrawn = index % 5 == 0 && player.delete(&path).await.status == 204;
        (!has_withdrawn).then_some((player, path))
    }))
    .await;
    let seeks: Vec<_> = seeks.into_iter().flatten().collect();

    let matches = one.all("/matches").await;
    assert_eq!(matches.len(), seeks.len() / 3);
    let mut places = HashMap::new();
    for document in &matches {
        for player in list(&seated(document)) {
            assert!(places.insert(text(player).to_owned(), document["id"].clone()).is_none());
        }
    }
    for (player, path) in seeks {
        let place = places.remove(&player.id).unwrap_or_default();
        assert_eq!(player.get(&path).await.ok()["match"], place);
    }
    assert!(places.is_empty(), "seated after withdrawing: {places:?}");
}

#[tokio::test]
async fn a_player_has_one_seek_and_never_meets_themselves() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let first = seek(&ana, slimetrail()).await;
    let again = seek(&ana, slimetrail()).await;
    assert_eq!((&again["id"], &again["status"]), (&first["id"], &json!("waiting")));
    refused(&node, ana.post("/seeks", graphomic()), 409, "already_seeking").await;
    refused(&node, rui.delete(&path(&first)), 404, "unknown_seek").await;
    let unknown = json!({"game": "slimetrail", "preset": "chess"});
    refused(&node, rui.post("/seeks", unknown), 422, "invalid_rules").await;
    let unsuited = json!({"game": "graphomic", "clock": {"initial_ms": HOUR}});
    refused(&node, rui.post("/seeks", unsuited), 422, "invalid_clock").await;

    assert_eq!(ana.delete(&path(&first)).await.status, 204);
    assert_eq!(seek(&rui, slimetrail()).await["status"], "waiting");
    let paired = ana.post_with_key("/seeks", "once", slimetrail()).await.created();
    assert_eq!(paired["status"], "paired");
    assert_eq!(ana.post_with_key("/seeks", "once", slimetrail()).await.created(), paired);
}

#[tokio::test]
async fn a_seek_made_on_a_socket_goes_with_it() {
    let node = server().await;
    let [ana] = players(&node).await;
    let mut socket = ana.socket("").await;
    let request = json!({"type": "seek", "game": "graphomic"});
    let first = ack(&mut socket, request.clone()).await;
    let withdrawal = json!({"type": "withdraw_seek", "seek": first["seek"]});
    ack(&mut socket, withdrawal.clone()).await;
    assert_eq!(error_code(&mut socket, withdrawal).await, "unknown_seek");

    let path = format!("/seeks/{}", text(&ack(&mut socket, request).await["seek"]));
    ana.get(&path).await.ok();
    drop(socket);
    eventually("the withdrawal", async || (ana.get(&path).await.status == 404).then_some(())).await;
}

#[tokio::test]
async fn a_retry_asks_anew_for_a_seek_that_went_with_its_socket() {
    let node = server().await;
    let [ana] = players(&node).await;
    for _ in 0..2 {
        let mut socket = ana.socket("").await;
        socket.send(json!({"type": "seek", "id": "same", "game": "slimetrail"})).await;
        let path = format!("/seeks/{}", text(&socket.next_of("ack").await["seek"]));
        assert_eq!(ana.get(&path).await.ok()["status"], "waiting");
        drop(socket);
        eventually("its end", async || (ana.get(&path).await.status == 404).then_some(())).await;
    }
}

#[tokio::test]
async fn a_seek_expires_unless_its_players_feed_is_on() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let _listening = feed(&rui).await;
    let forgotten = seek(&ana, graphomic()).await;
    let attended = seek(&rui, graphomic()).await;

    node.db.pass_time(3 * MINUTE).await;
    eventually("the renewal", async || {
        let now = rui.get(&path(&attended)).await.ok();
        (now["expires_at"] != attended["expires_at"]).then_some(())
    })
    .await;
    node.db.pass_time(3 * MINUTE).await;
    assert_eq!(ana.get(&path(&forgotten)).await.ok()["status"], "expired");
    assert_eq!(seek(&eva, graphomic()).await["status"], "waiting");
    assert_eq!(seek(&ana, graphomic()).await["status"], "paired");
}

#[tokio::test]
async fn a_seek_renewed_elsewhere_outlasts_its_first_socket() {
    let (one, two) = two_nodes().await;
    let [ana] = players(&one).await;
    let request = |key| json!({"type": "seek", "id": key, "game": "slimetrail"});
    let mut first = ana.socket("").await;
    first.send(request("one")).await;
    let path = format!("/seeks/{}", text(&first.next_of("ack").await["seek"]));
    let mut holder = first;
    // A new request, and then a retry of it.
    for key in ["two", "two"] {
        let mut next = ana.on(&two).socket("").await;
        next.send(request(key)).await;
        next.next_of("ack").await;
        let held = HeldCommits::to(&one.db, "seeks").await;
        drop(std::mem::replace(&mut holder, next));
        held.until_one_waits().await;
        drop(held);
        // This waits behind the old socket's withdrawal.
        one.db.execute("BEGIN; LOCK seeks IN SHARE MODE; COMMIT").await;
        assert_eq!(ana.get(&path).await.ok()["status"], "waiting");
    }
    drop(holder);
    eventually("the withdrawal", async || (ana.get(&path).await.status == 404).then_some(())).await;
}

#[tokio::test]
async fn a_stranger_who_walks_away_keeps_nobody_waiting() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let pair = async |request: Value| {
        seek(&ana, request.clone()).await;
        let document = node.look(text(&seek(&rui, request).await["match"])).await;
        let seats = if document["seats"][0]["id"] == ana.id { [&ana, &rui] } else { [&rui, &ana] };
        (text(&document["id"]).to_owned(), seats)
    };
    let (unplayed, _) = pair(slimetrail()).await;
    let (clocked, _) = pair(json!({"game": "slimetrail", "clock": {"initial_ms": HOUR}})).await;
    let (left, seats) = pair(slimetrail()).await;
    walk(&left, seats, &BLUE_WINS[..3]).await;
    assert_eq!(node.look(&left).await["move_limit"]["ms"], 5 * MINUTE);
    let friendly = seat(&[&ana, &rui], slimetrail()).await;

    node.db.pass_time(6 * MINUTE).await;
    assert_eq!(events_of(&node, &unplayed, "aborted").await[0]["reason"], "no_show");
    assert_eq!(node.look(&left).await["result"], json!({"winners": [0], "reason": "timeout"}));
    for id in [clocked, friendly] {
        assert_eq!(node.look(&id).await["status"], "playing");
    }
}
