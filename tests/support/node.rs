//! A real `edgewise serve` process.

use std::ops::Deref;
use std::process::{ExitStatus, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpSocket;
use tokio::process::{Child, Command};

use super::{Client, Database, PATIENCE};

const METRICS_TOKEN: &str = "scraper";

/// Binds a port without listening, so that it refuses connections but no other test gets it.
pub fn reserve_port() -> TcpSocket {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_reuseaddr(true).unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    socket
}

/// Derefs to a client with no token. The process is killed when this is dropped.
pub struct Node {
    pub db: Database,
    client: Client,
    process: Child,
    log: NamedTempFile,
}

impl Node {
    /// The binary, with none of the developer's own settings.
    pub fn command() -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_edgewise"));
        for (name, _) in std::env::vars().filter(|(name, _)| name != "EDGEWISE_POSTGRES_BIN") {
            if name == "DATABASE_URL" || name.starts_with("EDGEWISE_") {
                command.env_remove(name);
            }
        }
        command.env("EDGEWISE_METRICS_TOKEN", METRICS_TOKEN).kill_on_drop(true);
        command
    }

    pub async fn start(db: &Database) -> Self {
        Self::start_with(db, &["--no-rate-limits"]).await
    }

    /// Rate limits are on unless the flags lift them.
    pub async fn start_with(db: &Database, flags: &[&str]) -> Self {
        let mut command = Self::command();
        command
            .env("DATABASE_URL", &db.url)
            .env("EDGEWISE_LISTEN", "127.0.0.1:0")
            .arg("serve")
            .args(flags);
        Self::spawn(command, db.clone()).await
    }

    /// Runs a `serve` command, and waits until it listens.
    pub async fn spawn(mut command: Command, db: Database) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut process =
            command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let line =
            tokio::time::timeout(PATIENCE, lines.next_line()).await.ok().and_then(Result::unwrap);
        let Some(url) = line.as_deref().and_then(|line| line.strip_prefix("listening on ")) else {
            panic!("the server did not start:\n{}", std::fs::read_to_string(&log).unwrap());
        };
        Self { db, client: Client::new(url), process, log }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.process.id().expect("the process is running")
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.pid() as i32), signal).unwrap();
    }

    pub async fn exited(&mut self) -> ExitStatus {
        tokio::time::timeout(PATIENCE, self.process.wait())
            .await
            .expect("the server did not exit")
            .unwrap()
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.process.kill().await.unwrap();
    }

    pub async fn metrics(&self) -> String {
        self.with_token(METRICS_TOKEN).get("//metrics").await.text
    }

    /// The value of one series in `/metrics`, labels included.
    pub async fn metric(&self, series: &str) -> f64 {
        let text = self.metrics().await;
        let value = text.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("no {series} in\n{text}")).parse().unwrap()
    }
}

impl Deref for Node {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = self.log();
            let tail: Vec<_> = log.lines().rev().take(12).collect();
            tail.iter().rev().for_each(|line| eprintln!("server: {line}"));
        }
    }
}
