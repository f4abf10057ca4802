//! `edgewise watch`.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;
use tokio::time::timeout;

use crate::common::{UNKNOWN_ID, apply, assert_mentions, duel};
use crate::support::{Node, PATIENCE, reserve_port, server};

fn watch(url: &str, id: &str) -> Command {
    let mut command = Node::command();
    command.args(["watch", id, "--url", url]);
    command
}

#[tokio::test]
async fn it_misses_nothing_across_a_restart_and_ends_with_the_match() {
    let (port, elsewhere) = (reserve_port(), server().await);
    let address = port.local_addr().unwrap().to_string();
    let flags = ["--listen", &address];
    let mut server = Node::start_with(&elsewhere.db, &flags).await;
    let (id, blue, red) = duel(&elsewhere).await;
    let mut watcher =
        watch(&server.url, &id).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(watcher.stdout.take().unwrap()).lines();
    let mut printed = async || {
        let line = timeout(PATIENCE, lines.next_line()).await.unwrap().unwrap();
        line.map(|line| serde_json::from_str::<Value>(&line).unwrap())
    };
    let mut seen = printed().await.unwrap()["match"].take();
    blue.on(&server).go(&id, "d4").await.ok();
    apply(&mut seen, &printed().await.unwrap());

    server.kill().await;
    red.go(&id, "c3").await.ok();
    let server = Node::start_with(&server.db, &flags).await;
    let finished = blue.on(&server).act(&id, "resign").await.ok();
    while let Some(diff) = printed().await {
        apply(&mut seen, &diff);
    }
    assert_eq!(seen, finished);
    assert!(watcher.wait().await.unwrap().success());

    let late = watch(&format!("{}/", server.url), &id).output().await.unwrap();
    let snapshot: Value = serde_json::from_slice(&late.stdout).unwrap();
    assert_eq!(snapshot, json!({"type": "snapshot", "match": finished}));
}

#[tokio::test]
async fn it_says_why_it_cannot_watch() {
    let (server, closed) = (server().await, reserve_port());
    let closed = format!("http://{}", closed.local_addr().unwrap());
    for (url, id, cause) in [
        (server.url.as_str(), UNKNOWN_ID, "there is no match"),
        (&server.url, "7", "MATCH"),
        (&closed, UNKNOWN_ID, "cannot reach"),
        (&server.url.replace("http", "https"), UNKNOWN_ID, "cannot reach"),
        (&server.url.replace("http://", ""), UNKNOWN_ID, "http://"),
    ] {
        let output = watch(url, id).output().await.unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert_mentions(&String::from_utf8_lossy(&output.stderr), cause);
    }
}
