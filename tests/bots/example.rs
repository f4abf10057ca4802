//! The example bot, run as its guide says.

use std::path::Path;
use std::process::Stdio;

use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use crate::finished;
use crate::support::{PATIENCE, server};

async fn succeed(command: &mut Command) {
    let output = command.output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[tokio::test]
async fn the_python_bot_accepts_challenges_and_plays_both_games() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let venv = Path::new(env!("CARGO_TARGET_TMPDIR")).join("example-bot");
    if !venv.join("bin/pip").exists() {
        succeed(Command::new("python3").args(["-m", "venv"]).arg(&venv)).await;
    }
    let requirements = examples.join("requirements.txt");
    succeed(Command::new(venv.join("bin/pip")).args(["install", "-r"]).arg(requirements)).await;

    let node = server().await;
    let (ana, bot) = (node.player("Ana").await, node.player("Pybot").await);
    let challenge = async |game, bots| {
        ana.create(json!({"game": game, "seat": "none", "invite": [bot.id], "bots": bots})).await
    };
    let waiting = challenge("slimetrail", json!(["easy"])).await;
    let mut process = Command::new(venv.join("bin/python"))
        .arg(examples.join("bot.py"))
        .args(["--url", &node.url, "--games", "2"])
        .env("EDGEWISE_TOKEN", &bot.token)
        .env("no_proxy", "*")
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    assert_eq!(lines.next_line().await.unwrap().as_deref(), Some("ready"));
    let later = challenge("graphomic", json!(["beginner", "beginner"])).await;

    for id in [waiting, later] {
        let game = finished(&node, &id).await;
        assert_eq!(game["seats"][0]["name"], "Pybot");
    }
    assert!(tokio::time::timeout(PATIENCE, process.wait()).await.unwrap().unwrap().success());
}
