//! Once a revocation is confirmed, no node accepts the token.

use nix::sys::signal::Signal;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Database, Node, Player, eventually};

/// A second token, and the path that revokes it.
async fn spare_token(player: &Player) -> (String, String) {
    let added = player.post("/players/me/tokens", json!({})).await.created();
    let path = format!("/players/me/tokens/{}", added["id"].as_str().unwrap());
    (added["token"].as_str().unwrap().into(), path)
}

#[tokio::test]
async fn a_revoked_token_fails_on_every_node_and_closes_its_sockets() {
    let (a, b) = two_nodes().await;
    let player = a.player("Ana").await;
    let mut unaffected = player.on(&b).socket("").await;
    for _ in 0..5 {
        let (token, path) = spare_token(&player).await;
        let holders = [b.with_token(&token), a.with_token(&token)];
        let sockets = [holders[0].socket("").await, holders[1].socket("").await];
        assert_eq!(player.delete(&path).await.status, 204);
        for holder in holders {
            holder.get("/players/me").await.refused(401, "invalid_token");
        }
        for mut socket in sockets {
            assert_eq!(socket.until_closed().await.1.unwrap().0, 4401);
        }
    }
    assert!(unaffected.drain().await.is_empty());
}

#[tokio::test]
async fn a_node_that_slept_through_a_revocation_refuses_the_token_on_waking() {
    let (a, b) = two_nodes().await;
    let (id, players) = a.started(slimetrail()).await;
    let (token, path) = spare_token(&players[0]).await;
    let mut socket = b.with_token(&token).socket("").await;

    b.signal(Signal::SIGSTOP);
    assert_eq!(players[0].delete(&path).await.status, 204);
    socket.send(json!({"type": "move", "id": "1", "match": id, "move": {"to": "d4"}})).await;
    b.signal(Signal::SIGCONT);

    b.with_token(&token).get("/players/me").await.refused(401, "invalid_token");
    let (answers, _) = socket.until_closed().await;
    assert!(answers.iter().all(|answer| answer["code"] == "invalid_token"), "{answers:?}");
    assert!(logged_moves(&a, &id).await.is_empty());
}

#[tokio::test]
async fn a_node_that_was_cut_off_learns_of_a_revocation_when_it_is_back() {
    let db = Database::create().await;
    let proxy = Proxy::to(&db).await;
    let (a, b) = tokio::join!(Node::start(&db), Node::start(&proxy.db));
    let player = a.player("Ana").await;
    let (token, path) = spare_token(&player).await;
    let mut socket = b.with_token(&token).socket("").await;

    proxy.sever();
    assert_eq!(player.delete(&path).await.status, 204);
    proxy.repair();
    assert_eq!(socket.until_closed().await.1.unwrap().0, 4401);
    await_readiness(&b, 200).await;
    b.with_token(&token).get("/players/me").await.refused(401, "invalid_token");
}

#[tokio::test]
async fn players_whose_tokens_are_known_start_a_match_without_being_looked_up_again() {
    let db = Database::create().await;
    let node = Node::start(&db).await;
    // A stall of the machine ends the node's trust in what it knows, so one try may fail.
    eventually("a start with no look-up", async || {
        let players = [node.player("Ana").await, node.player("Rui").await];
        for player in &players {
            player.get("/games").await.ok();
        }
        // Looking a player up reads this table.
        let mut lock = db.connect().await;
        sqlx::raw_sql("BEGIN; LOCK blocks").execute(&mut lock).await.unwrap();
        let made = Some(players[0].post("/matches", slimetrail()).await);
        let made = made.filter(|answer| answer.status != 503)?.created();
        let joined = Some(players[1].act(made["id"].as_str().unwrap(), "join").await);
        assert_eq!(joined.filter(|answer| answer.status != 503)?.ok()["status"], "playing");
        Some(())
    })
    .await;
}
