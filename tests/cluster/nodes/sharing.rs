//! Any node takes any request, and sees what the others have confirmed.

use futures_util::future::join_all;
use nix::sys::signal::Signal;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Answer, Database, Node};

#[tokio::test]
async fn moves_alternate_between_nodes_and_spectators_on_both_get_every_diff() {
    let (a, b) = two_nodes().await;
    let (id, players) = a.started(slimetrail()).await;
    let mut spectators = [spectator(&a, &id).await, spectator(&b, &id).await];
    let end = play_out(&id, &[players[0].on(&b), players[1].on(&a)]).await;
    assert_eq!(end["result"], json!({"winners": [0], "reason": "goal"}));
    for spectator in &mut spectators {
        for (turn, to) in PATH_TO_GOAL.into_iter().enumerate() {
            expect_move(spectator, 3 + turn, to).await;
        }
        assert!(spectator.drain().await.is_empty());
    }
}

#[tokio::test]
async fn a_node_that_hears_no_hints_still_reads_what_another_just_confirmed() {
    let db = Database::create().await;
    let hints = Proxy::to(&db).await;
    let flags = ["--database-listen-url", &hints.db.url];
    let (writer, reader) = tokio::join!(Node::start(&db), Node::start_with(&db, &flags));
    hints.sever();

    // Each kind of read comes first once, since any of them brings the cached match up to date.
    for first in ["", "?version=3", "/legal-moves", "/events", "list", "subscribe", "move"] {
        let (id, players) = writer.started(slimetrail()).await;
        assert_eq!(reader.look(&id).await["version"], 2);
        let moved = players[0].go(&id, "d4").await.ok();
        let read = async || reader.get(&format!("/matches/{id}{first}")).await.ok();
        match first {
            "/legal-moves" => assert_eq!(read().await["version"], 3),
            "/events" => assert_eq!(read().await["items"][2]["move"]["to"], "d4"),
            "list" => {
                let listed = reader.all(&format!("/matches?player={}", players[0].id)).await;
                assert_eq!(listed[0]["version"], 3);
            }
            "subscribe" => {
                let mut socket = reader.socket(&format!("?match={id}")).await;
                assert_eq!(socket.next().await["match"], moved);
            }
            "move" => assert_eq!(players[1].on(&reader).go(&id, "c3").await.ok()["version"], 4),
            _ => assert_eq!(read().await, moved),
        }
    }

    let (id, players) = writer.started(slimetrail()).await;
    reader.look(&id).await;
    players[1].act(&id, "resign").await.ok();
    players[0].on(&reader).go(&id, "d4").await.refused(409, "match_over");
    assert_eq!(reader.all("/results").await[0]["match"], id);
}

#[tokio::test]
async fn of_moves_raced_on_two_nodes_exactly_one_is_stored() {
    let (a, b) = two_nodes().await;
    for _ in 0..10 {
        let (id, players) = a.started(slimetrail()).await;
        b.look(&id).await;
        let racers = [(&a, "d4"), (&b, "d5"), (&a, "e4"), (&b, "f4")];
        let answers =
            join_all(racers.map(async |(node, to)| players[0].on(node).go(&id, to).await)).await;
        let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
        assert_eq!(won.len(), 1);
        lost.iter().for_each(|answer| drop(answer.refused(409, "not_your_turn")));
        assert_eq!(logged_moves(&b, &id).await, [won[0].ok()["state"]["token"].as_str().unwrap()]);
    }
}

#[tokio::test]
async fn one_key_sent_to_two_nodes_at_once_applies_once() {
    let (a, b) = two_nodes().await;
    let player = a.player("Ana").await;
    let on_both = async |path: &str, key: &str, body: serde_json::Value| -> Answer {
        let (here, there) = (player.on(&a), player.on(&b));
        let (first, second) = tokio::join!(
            here.post_with_key(path, key, body.clone()),
            there.post_with_key(path, key, body)
        );
        assert_eq!((first.status, &first.text), (second.status, &second.text));
        first
    };
    for round in 0..10 {
        let key = format!("key-{round}");
        let request = json!({"game": "slimetrail", "seat": "all"});
        let created = on_both("/matches", &key, request).await.created();
        let id = created["id"].as_str().unwrap();
        on_both(&format!("/matches/{id}/moves"), &key, json!({"move": {"to": "d4"}})).await.ok();
        assert_eq!(logged_moves(&a, id).await, ["d4"]);
    }
    assert_eq!(b.all("/matches").await.len(), 10);
}

#[tokio::test]
async fn a_frozen_node_holds_nobody_up_and_catches_up_when_it_wakes() {
    let (a, b) = two_nodes().await;
    let (id, players) = b.started(slimetrail()).await;
    let mut spectator = spectator(&b, &id).await;
    b.signal(Signal::SIGSTOP);
    let end = play_out(&id, &[players[0].on(&a), players[1].on(&a)]).await;
    b.signal(Signal::SIGCONT);
    for (turn, to) in PATH_TO_GOAL.into_iter().enumerate() {
        expect_move(&mut spectator, 3 + turn, to).await;
    }
    assert_eq!(b.look(&id).await, end);
}
