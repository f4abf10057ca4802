//! Who is online, and how many are watching.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Client, Socket, server};

async fn watch(client: &Client, id: &str) -> Socket {
    let mut socket = client.socket("").await;
    socket.send(json!({"type": "subscribe", "match": id, "presence": true})).await;
    socket.next_of("snapshot").await;
    socket
}

async fn next_count(socket: &mut Socket) -> Value {
    let presence = socket.next_of("presence").await;
    json!([presence["online"], presence["spectators"]])
}

async fn await_count(socket: &mut Socket, online: &[bool], spectators: usize) {
    while next_count(socket).await != json!([online, spectators]) {}
}

#[tokio::test]
async fn a_player_counts_once_and_is_told_afresh_after_a_reconnect() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let id = seat(&[&ana, &rui], slimetrail()).await;
    let mut plain = node.socket(&format!("?match={id}")).await;
    plain.next_of("snapshot").await;
    let _tabs = [watch(&eva, &id).await, watch(&eva, &id).await];
    let mut stale = watch(&ana, &id).await;
    await_count(&mut stale, &[true, false], 2).await;

    // The old connection is still open, as it is for a while after a network drops.
    let mut fresh = ana.socket("").await;
    fresh.send(json!({"type": "subscribe", "match": id, "since": 2, "presence": true})).await;
    assert_eq!(next_count(&mut fresh).await, json!([[true, false], 2]));
    drop(stale);
    let listening = feed(&rui).await;
    assert_eq!(next_count(&mut fresh).await, json!([[true, true], 2]));

    assert!(plain.drain().await.is_empty(), "presence is sent only to those who ask");
    drop((listening, plain));
    await_count(&mut fresh, &[true, false], 1).await;
    assert_eq!(node.look(&id).await["version"], 2);
}

#[tokio::test]
async fn counts_span_nodes_and_forget_one_that_dies() {
    let (one, mut two) = two_nodes().await;
    let [ana, rui, eva, ivo] = players(&one).await;
    let id = seat(&[&ana, &rui], graphomic()).await;
    let mut here = watch(&ana, &id).await;
    let _also_here = watch(&ivo, &id).await;
    let mut there = Vec::new();
    for client in [&*rui.on(&two), &eva.on(&two), &ivo.on(&two), &two] {
        there.push(watch(client, &id).await);
    }
    await_count(&mut here, &[true, true, false], 3).await;
    await_count(&mut there[3], &[true, true, false], 3).await;
    eva.act(&id, "join").await.ok();
    await_count(&mut here, &[true, true, true], 2).await;

    two.kill().await;
    let _moved_over = watch(&rui, &id).await;
    await_count(&mut here, &[true, true, false], 1).await;
}

#[tokio::test]
async fn a_board_in_a_list_is_no_spectator() {
    let node = server().await;
    let [ana, rui, eva] = players(&node).await;
    let id = seat(&[&ana, &rui], slimetrail()).await;
    let mut lists = vec![node.socket(&format!("?match={id}&spectator=false")).await];
    for player in [&eva, &rui] {
        let mut socket = player.socket("").await;
        socket.send(json!({"type": "subscribe", "match": id, "spectator": false})).await;
        lists.push(socket);
    }
    for list in &mut lists {
        list.next_of("snapshot").await;
    }
    let mut page = watch(&node, &id).await;
    assert_eq!(next_count(&mut page).await, json!([[false, true], 1]));

    lists[1].send(json!({"type": "subscribe", "match": id})).await;
    assert_eq!(next_count(&mut page).await, json!([[false, true], 2]));
}
