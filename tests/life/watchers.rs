//! What watchers are told between moves: of a rematch, and of a key that was withdrawn.

use serde_json::json;

use crate::helpers::*;
use crate::support::{Client, HeldCommits, Player, Socket, server};

async fn watch(client: &Client, id: &str, key: Option<&str>) -> Socket {
    let mut socket = client.socket("").await;
    socket.send(json!({"type": "subscribe", "match": id, "key": key})).await;
    socket.next_of("snapshot").await;
    socket
}

async fn offer(player: &Player, id: &str) -> String {
    text(&player.act(id, "rematch").await.created()["id"]).into()
}

#[tokio::test]
async fn watchers_on_any_node_are_led_to_the_rematch_once_it_starts() {
    let (one, two) = two_nodes().await;
    let [ana, rui] = players(&one).await;
    let id = seat(&[&ana, &rui], slimetrail()).await;
    let path = format!("/matches/{id}/rematch");
    let mut watchers = vec![watch(&one, &id, None).await, watch(&two, &id, None).await];
    ana.act(&id, "resign").await.ok();
    rui.act(&offer(&ana, &id).await, "decline").await.ok();
    let rematch = offer(&rui, &id).await;
    two.get(&path).await.refused(404, "no_rematch");

    ana.act(&id, "rematch").await.ok();
    let mut latecomer = watch(&two, &id, None).await;
    let told = |earlier| json!({"type": "rematch_started", "match": id, "rematch": rematch, "earlier": earlier});
    assert_eq!(latecomer.next().await, told(true));
    assert_eq!(two.get(&path).await.ok()["id"], rematch);
    for watcher in &mut watchers {
        assert_eq!(watcher.next().await["event"]["type"], "resigned");
        assert_eq!(watcher.next().await, told(false));
        assert!(watcher.drain().await.is_empty(), "it is said once");
    }
}

#[tokio::test]
async fn a_watch_key_does_not_lead_into_a_private_rematch() {
    let node = server().await;
    let [ana, rui] = players(&node).await;
    let id = seat(
        &[&ana, &rui],
        json!({"game": "slimetrail", "visibility": "private", "invite": [rui.id]}),
    )
    .await;
    let key = ana.act(&id, "watch-key").await.created();
    let (key, path) = (text(&key["key"]), format!("/matches/{id}/rematch"));
    let (mut guest, mut player) =
        (watch(&node, &id, Some(key)).await, watch(&rui, &id, None).await);
    ana.act(&id, "resign").await.ok();
    let rematch = offer(&ana, &id).await;
    rui.act(&rematch, "join").await.ok();

    assert_eq!(player.next_of("rematch_started").await["rematch"], rematch);
    assert_eq!(rui.get(&path).await.ok()["id"], rematch);
    node.get(&format!("{path}?key={key}")).await.refused(404, "no_rematch");
    node.get(&path).await.refused(404, "unknown_match");
    assert_eq!(each(&guest.drain().await, "type"), json!(["diff"]));
}

#[tokio::test]
async fn a_withdrawn_key_ends_a_watch_on_any_node_though_nobody_moves() {
    let (one, two) = two_nodes().await;
    let ana = one.player("Ana").await;
    let id = ana.create(json!({"game": "slimetrail", "visibility": "private"})).await;
    let key = ana.act(&id, "watch-key").await.created();
    let key = Some(text(&key["key"]));
    let mut guests = [watch(&one, &id, key).await, watch(&two, &id, key).await];
    ana.delete(&format!("/matches/{id}/watch-key")).await.done();
    for guest in &mut guests {
        assert_eq!(guest.next_of("error").await["code"], "unknown_match");
    }
}

#[tokio::test]
async fn a_key_withdrawn_while_a_move_is_being_stored_ends_the_watch_too() {
    let (one, two) = two_nodes().await;
    let ana = one.player("Ana").await;
    let id =
        ana.create(json!({"game": "slimetrail", "seat": "all", "visibility": "private"})).await;
    let key = ana.act(&id, "watch-key").await.created();
    let mut guest = watch(&one, &id, Some(text(&key["key"]))).await;

    let held = HeldCommits::on(&one.db).await;
    let withdraw = async {
        held.until_one_waits().await;
        ana.on(&two).delete(&format!("/matches/{id}/watch-key")).await.done();
        drop(held);
    };
    tokio::join!(ana.go(&id, "d4"), withdraw).0.ok();
    assert_eq!(guest.next_of("error").await["code"], "unknown_match");
}
