//! Nobody hears of a move before it is committed, and no confirmed move is lost.

use std::path::Path;

use futures_util::future::join_all;
use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{assert_includes, column, duel, go, graphomic, pass, version};
use crate::support::{Answer, Database, HeldCommits, Node, Player, eventually, server};

#[tokio::test]
async fn sigterm_finishes_moves_in_flight_then_closes_sockets_with_a_reason() {
    let mut server = server().await;
    let ((first, ana, _), (second, rui, _)) = (duel(&server).await, duel(&server).await);
    let mut spectator = server.socket(&format!("?match={first}&since=2")).await;
    let mut mover = rui.socket(&format!("?match={second}&since=2")).await;
    assert!(spectator.drain().await.is_empty());

    let held = HeldCommits::on(&server.db).await;
    let over_http = tokio::spawn({
        let first = first.clone();
        async move { ana.go(&first, "d4").await }
    });
    held.until_one_waits().await;
    mover.send(go("key", &second, "f6")).await;
    assert!(mover.drain().await.is_empty() && spectator.drain().await.is_empty());
    assert!(!over_http.is_finished());

    server.signal(Signal::SIGTERM);
    eventually("the shutdown", async || server.log().contains("shutting down").then_some(())).await;
    drop(held);
    let moved = over_http.await.unwrap().ok();
    for (mut socket, count) in [(spectator, 1), (mover, 2)] {
        let (heard, close) = socket.until_closed().await;
        assert_eq!(column(&heard, "version"), json!(vec![3; count]), "{heard:?}");
        let (code, reason) = close.unwrap();
        assert!(code == 1001 && reason.contains("shutting down"), "{code} {reason}");
    }
    assert!(server.exited().await.success());

    let server = Node::start(&server.db).await;
    assert_eq!(server.look(&first).await, moved);
    assert_eq!(server.look(&second).await["state"]["token"], "f6");
}

async fn with_private_database(data_dir: &Path) -> Node {
    let mut command = Node::command();
    command.args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limits", "--data-dir"]);
    command.arg(data_dir);
    Node::spawn(command, Database { url: String::new() }).await
}

fn pass_from(player: &Player, id: &str, version: &Value) -> reqwest::RequestBuilder {
    let request = player.request(Method::POST, &format!("/matches/{id}/moves"));
    request.header("Idempotency-Key", version.to_string()).json(&json!({"move": pass()}))
}

#[tokio::test]
async fn a_kill_during_play_loses_no_confirmed_move_in_the_private_database() {
    let data = TempDir::new().unwrap();
    let mut server = with_private_database(data.path()).await;
    let ana = server.player("Ana").await;
    let mut request = graphomic(json!({"order": "seats", "max_phases": 10_000}));
    request["seat"] = json!("all");
    let ids = join_all((0..8).map(|_| ana.create(request.clone()))).await;

    let playing = join_all(ids.iter().map(async |id| {
        let mut confirmed = json!({"version": 1});
        while let Ok(answer) = Answer::try_to(pass_from(&ana, id, &confirmed["version"])).await {
            confirmed = answer.ok();
        }
        confirmed
    }));
    let killing = async {
        let is_busy = async || (server.metric("edgewise_moves_total").await > 100.0).then_some(());
        eventually("a hundred moves", is_busy).await;
        server.kill().await;
    };
    let (confirmed, ()) = tokio::join!(playing, killing);

    let mut server = with_private_database(data.path()).await;
    let ana = ana.on(&server);
    for (id, confirmed) in ids.iter().zip(confirmed) {
        let number = &confirmed["version"];
        assert_includes(&version(&server, id, number).await, &confirmed);
        // The move that got no answer applies once, whether or not it had been stored.
        let retried = Answer::to(pass_from(&ana, id, number)).await.ok();
        assert_eq!(retried["version"], number.as_u64().unwrap() + 1);
        assert_eq!(server.look(id).await, retried);
    }
    server.signal(Signal::SIGTERM);
    assert!(server.exited().await.success());
}
