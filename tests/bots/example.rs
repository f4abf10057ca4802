//! The example bot, run as its guide says.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::sync::OnceCell;
use tokio::time::timeout;

use crate::support::{Node, PATIENCE, Player, eventually, reserve_port, server};
use crate::{finished, play_on, text};

fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(name)
}

async fn succeed(command: &mut Command) {
    let output = command.output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

async fn install_python() -> PathBuf {
    let venv = Path::new(env!("CARGO_TARGET_TMPDIR")).join("example-bot");
    if !venv.join("bin/pip").exists() {
        succeed(Command::new("python3").args(["-m", "venv"]).arg(&venv)).await;
    }
    let python = venv.join("bin/python");
    let install = ["-m", "pip", "install", "-r"];
    succeed(Command::new(&python).args(install).arg(example("requirements.txt"))).await;
    python
}

struct Bot {
    process: Child,
    printed: Lines<BufReader<ChildStdout>>,
}

impl Bot {
    async fn start(player: &Player, flags: &[&str]) -> Self {
        static PYTHON: OnceCell<PathBuf> = OnceCell::const_new();
        let mut process = Command::new(PYTHON.get_or_init(install_python).await)
            .arg(example("bot.py"))
            .args(["--url", &player.url])
            .args(flags)
            .env("EDGEWISE_TOKEN", &player.token)
            .env("no_proxy", "*")
            // The library would wait for seconds between its attempts to connect.
            .envs(
                ["INITIAL", "MIN", "MAX"]
                    .map(|delay| (format!("WEBSOCKETS_BACKOFF_{delay}_DELAY"), "0.1")),
            )
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let printed = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut bot = Self { process, printed };
        bot.prints("ready").await;
        bot
    }

    async fn prints(&mut self, start: &str) {
        let line = timeout(PATIENCE, self.printed.next_line()).await;
        let line = line.unwrap_or_else(|_| panic!("the bot did not print {start}")).unwrap();
        assert!(line.as_ref().is_some_and(|it| it.starts_with(start)), "{line:?} is not {start}");
    }

    async fn succeeds(mut self) {
        assert!(timeout(PATIENCE, self.process.wait()).await.unwrap().unwrap().success());
    }
}

#[tokio::test]
async fn the_python_bot_accepts_challenges_and_plays_both_games() {
    let node = server().await;
    let (ana, pybot) = (node.player("Ana").await, node.player("Pybot").await);
    let challenge = async |game, bots| {
        ana.create(json!({"game": game, "seat": "none", "invite": [pybot.id], "bots": bots})).await
    };
    let waiting = challenge("slimetrail", json!(["easy"])).await;
    let bot = Bot::start(&pybot, &["--games", "2"]).await;
    let later = challenge("graphomic", json!(["beginner", "beginner"])).await;

    for id in [waiting, later] {
        let game = finished(&node, &id).await;
        assert_eq!(game["seats"][0]["name"], "Pybot");
    }
    bot.succeeds().await;
}

/// Pairs the player with the bot, and plays until the bot has moved. Returns the player's seat too.
async fn meet_the_bot(player: &Player) -> (String, usize) {
    let seek = player.post("/seeks", json!({"game": "slimetrail"})).await.created();
    let path = format!("/seeks/{}", text(&seek["id"]));
    let id = eventually("the bot to seek", async || {
        player.get(&path).await.ok()["match"].as_str().map(String::from)
    })
    .await;
    let seat = usize::from(player.look(&id).await["seats"][1]["id"] == player.id);
    if seat == 0 {
        player.go(&id, "d4").await.ok();
    }
    let is_on_turn = |game: &Value| game["to_move"] == json!([seat]);
    eventually("the bot to move", async || Some(player.look(&id).await).filter(is_on_turn)).await;
    (id, seat)
}

#[tokio::test]
async fn the_python_bot_seeks_game_after_game_through_restarts_of_its_server() {
    let (port, elsewhere) = (reserve_port(), server().await);
    let address = port.local_addr().unwrap().to_string();
    let start_node = async || Node::start_with(&elsewhere.db, &["--listen", &address]).await;
    let mut node = start_node().await;
    let (ana, pybot) = (elsewhere.player("Ana").await, node.player("Pybot").await);
    let mut bot = Bot::start(&pybot, &["--seek", "slimetrail", "--games", "2"]).await;

    // Its turn comes while it is away.
    let (first, seat) = meet_the_bot(&ana).await;
    node.signal(Signal::SIGTERM);
    node.exited().await;
    let moves = ana.get(&format!("/matches/{first}/legal-moves")).await.ok();
    ana.play(&first, moves["items"][1].clone()).await.ok();
    node = start_node().await;
    bot.prints("ready").await;
    play_on(&ana, &first, seat).await;
    bot.prints(&format!("{first} finished")).await;

    // Its game ends while it is away, which the feed does not repeat.
    let (second, _) = meet_the_bot(&ana).await;
    node.kill().await;
    ana.act(&second, "resign").await.ok();
    let _node = start_node().await;
    bot.prints("ready").await;
    bot.prints(&format!("{second} finished")).await;
    bot.succeeds().await;
    assert_eq!(elsewhere.db.count("SELECT count(*) FROM seeks WHERE match_id IS NULL").await, 0);
}
