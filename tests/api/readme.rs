//! The README's walk-through, run as written against a server with a private database.

use std::path::Path;
use std::process::Stdio;

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use crate::support::{Database, Node, PATIENCE};

const README: &str = include_str!("../../README.md");

fn walk_through() -> Vec<&'static str> {
    let section = README.split("\n## ").find(|section| section.starts_with("Play a match"));
    let blocks = section.unwrap().split("```sh\n").skip(1);
    blocks.map(|block| block.split_once("```").unwrap().0).collect()
}

async fn serve(data_dir: &Path) -> Node {
    let mut command = Node::command();
    command.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(data_dir);
    Node::spawn(command, Database { url: String::new() }).await
}

/// A shell that stops at the first command that fails.
struct Terminal {
    shell: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Terminal {
    fn open(directory: &Path, server: &Node) -> Self {
        let mut shell = Command::new("sh")
            .arg("-eu")
            .current_dir(directory)
            .envs([("EDGEWISE_URL", server.url.as_str()), ("no_proxy", "*")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let output = BufReader::new(shell.stdout.take().unwrap()).lines();
        Self { shell, output }
    }

    async fn enter(&mut self, commands: &str) {
        self.shell.stdin.as_mut().unwrap().write_all(commands.as_bytes()).await.unwrap();
    }

    async fn line(&mut self) -> String {
        let line = tokio::time::timeout(PATIENCE, self.output.next_line()).await;
        line.expect("nothing was printed").unwrap().expect("a command failed")
    }

    async fn json(&mut self) -> Value {
        let line = self.line().await;
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("not JSON: {line}"))
    }
}

/// A directory in which the binary is where `scripts/serve` leaves it.
fn checkout() -> TempDir {
    let checkout = TempDir::new().unwrap();
    let release = checkout.path().join("target/release");
    std::fs::create_dir_all(&release).unwrap();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_edgewise"), release.join("edgewise")).unwrap();
    checkout
}

#[tokio::test]
async fn the_walk_through_plays_a_match_that_survives_a_kill() {
    const PATH: [&str; 4] = ["d4", "c3", "b2", "a1"];
    let [seat_players, play, look_back] = walk_through()[..] else { panic!("not three blocks") };
    let (checkout, data) = (checkout(), TempDir::new().unwrap());
    let mut server = serve(data.path()).await;
    let [mut player, mut spectator] = [(); 2].map(|()| Terminal::open(checkout.path(), &server));

    player.enter(seat_players).await;
    let started = player.json().await;
    assert_eq!(started["status"], "playing", "{started}");
    spectator.enter(&format!("{}\necho ended\n", player.line().await)).await;
    assert_eq!(spectator.json().await["match"], started);

    player.enter(play).await;
    assert_eq!(player.json().await["items"].as_array().unwrap().len(), 8);
    let mut answer = String::new();
    for cell in PATH {
        answer = player.line().await;
        assert!(answer.contains(&format!(r#""token":"{cell}""#)), "{answer}");
        assert_eq!(spectator.json().await["event"]["move"]["to"], cell);
    }
    let promised = r#""result":{"winners":[0],"reason":"goal"}"#;
    assert!(README.contains(promised) && answer.contains(promised), "{answer}");
    assert_eq!(spectator.line().await, "ended");

    server.kill().await;
    let mut server = serve(data.path()).await;
    // Another test may have taken the old port meanwhile.
    player.enter(&format!("API={}/api/v1\n{look_back}", server.url)).await;
    assert_eq!(player.line().await, answer);
    let events = player.json().await;
    let moves = events["items"].as_array().unwrap().iter().filter(|event| event["type"] == "move");
    assert_eq!(moves.map(|event| &event["move"]["to"]).collect::<Vec<_>>(), PATH);
    let results = player.json().await;
    assert_eq!(results["items"][0]["match"], started["id"]);
    assert_eq!(results["items"][0]["result"], json!({"winners": [0], "reason": "goal"}));

    server.signal(Signal::SIGTERM);
    assert!(server.exited().await.success());
}
