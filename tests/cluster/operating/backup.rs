//! The guide's recipes, run as written.

use std::path::{Path, PathBuf};

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use tokio::process::Command;

use super::GUIDE;
use crate::helpers::*;
use crate::support::{Database, Node, Player};

/// The commands under a heading: those that back up, and those that restore.
fn recipe(heading: &str) -> [&'static str; 2] {
    let (_, section) = GUIDE.split_once(&format!("\n### {heading}\n")).unwrap();
    let blocks = section.split("\n#").next().unwrap().split("```sh\n").skip(1);
    let blocks: Vec<_> = blocks.map(|block| block.split_once("```").unwrap().0).collect();
    blocks.try_into().unwrap()
}

/// Runs commands in a shell, and returns what they said if one fails.
async fn run(commands: &str, directory: &Path, variable: (&str, &str)) -> Result<(), String> {
    let given = std::env::var_os("EDGEWISE_POSTGRES_BIN").map(PathBuf::from);
    let postgres = private_postgres::bin_dir(given.as_deref()).unwrap();
    let edgewise = Path::new(env!("CARGO_BIN_EXE_edgewise")).parent().unwrap();
    let path = std::env::var("PATH").unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-euc", commands]).current_dir(directory).env(variable.0, variable.1);
    shell.env("PATH", format!("{}:{}:{path}", edgewise.display(), postgres.display()));
    let output = shell.output().await.unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

/// A finished rated match, and one in play.
struct Contents {
    playing: String,
    players: Vec<Player>,
    first_answer: Value,
    reads: Vec<(String, Value)>,
}

impl Contents {
    async fn make(node: &Node) -> Self {
        let (finished, rated) = node.started(json!({"game": "slimetrail", "rated": true})).await;
        play_out(&finished, &rated).await;
        let (playing, players) = node.started(slimetrail()).await;
        let first_answer = Self::first_move(&playing, &players[0]).await;
        let mut reads = Vec::new();
        for path in [
            format!("/matches/{finished}/events"),
            format!("/players/{}", rated[0].id),
            "/matches".into(),
            "/results".into(),
        ] {
            let answer = node.get(&path).await.ok();
            reads.push((path, answer));
        }
        Self { playing, players, first_answer, reads }
    }

    async fn first_move(id: &str, player: &Player) -> Value {
        let body = json!({"move": {"to": "d4"}});
        player.post_with_key(&format!("/matches/{id}/moves"), "key", body).await.ok()
    }

    /// Everything reads as it did, and play goes on.
    async fn expect_on(&self, node: &Node) {
        for (path, answer) in &self.reads {
            assert_eq!(&node.get(path).await.ok(), answer, "{path}");
        }
        let (id, players) = (&self.playing, &self.players);
        assert_eq!(Self::first_move(id, &players[0].on(node)).await, self.first_answer);
        players[1].on(node).act(id, "resign").await.ok();
        assert_eq!(node.all("/results").await[1]["match"], *id);
    }
}

async fn stop(mut node: Node) {
    node.signal(Signal::SIGTERM);
    assert!(node.exited().await.success());
}

#[tokio::test]
async fn the_private_database_is_backed_up_while_serving_and_restored() {
    let [back_up, restore] = recipe("The private database");
    let directory = open_directory();
    let data_dir = directory.path().join("my data");
    let variable = ("EDGEWISE_DATA_DIR", data_dir.to_str().unwrap());
    let run = async |commands: &str| run(commands, directory.path(), variable).await;

    let node = private_node(&data_dir).await;
    let contents = Contents::make(&node).await;
    run(back_up).await.unwrap();
    contents.players[1].go(&contents.playing, "c3").await.ok();
    let over_it = "edgewise restore edgewise.dump";
    assert!(run(over_it).await.unwrap_err().contains("is in use"));
    stop(node).await;

    assert!(run(over_it).await.unwrap_err().contains("already holds a database"));
    let plain = "echo 'SELECT 1' > plain.sql; edgewise restore plain.sql";
    assert!(run(plain).await.unwrap_err().contains("--format=custom"));
    run(restore).await.unwrap();
    let node = private_node(&data_dir).await;
    contents.expect_on(&node).await;
    stop(node).await;
}

#[tokio::test]
async fn an_external_database_is_backed_up_while_serving_and_restored() {
    let [back_up, restore] = recipe("An external database");
    let (directory, old, new) =
        (open_directory(), Database::create().await, Database::create().await);
    let node = Node::start(&old).await;
    let contents = Contents::make(&node).await;
    run(back_up, directory.path(), ("DATABASE_URL", &old.url)).await.unwrap();
    stop(node).await;

    run(restore, directory.path(), ("DATABASE_URL", &new.url)).await.unwrap();
    contents.expect_on(&Node::start(&new).await).await;
}
