//! An operator's shell, with `edgewise` on its path.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use nix::sys::signal::Signal;
use tempfile::TempDir;
use tokio::process::Command;

use crate::helpers::open_directory;
use crate::support::{Node, PATIENCE};

pub const BACKUPS_GUIDE: &str = include_str!("../../../docs/backups.md");

/// The blocks of commands under a heading of the guide to backups.
pub fn recipe<const BLOCKS: usize>(heading: &str) -> [&'static str; BLOCKS] {
    let (_, section) = BACKUPS_GUIDE.split_once(&format!("\n## {heading}\n")).unwrap();
    let blocks = section.split("\n#").next().unwrap().split("```sh\n").skip(1);
    let blocks: Vec<_> = blocks.map(|block| block.split_once("```").unwrap().0).collect();
    blocks.try_into().unwrap()
}

/// It has a directory of its own, and `EDGEWISE_DATA_DIR` leads into that.
pub struct Shell {
    directory: TempDir,
}

impl Shell {
    pub fn new() -> Self {
        Self { directory: open_directory() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn data_dir(&self) -> PathBuf {
        self.path("my data")
    }

    pub fn command(&self, commands: &str) -> Command {
        let edgewise = Path::new(env!("CARGO_BIN_EXE_edgewise")).parent().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-euc", commands]).current_dir(&self.directory).kill_on_drop(true);
        for (name, _) in std::env::vars() {
            if name == "DATABASE_URL" || name.starts_with("EDGEWISE_") {
                shell.env_remove(name);
            }
        }
        shell.env("PATH", format!("{}:{}", edgewise.display(), std::env::var("PATH").unwrap()));
        shell.env("EDGEWISE_DATA_DIR", self.data_dir());
        shell
    }

    /// What the commands printed.
    pub async fn ok(&self, commands: &str) -> String {
        self.run(commands).await.unwrap_or_else(|said| panic!("{commands}: {said}"))
    }

    /// Checks that the commands fail and name the cause, and returns all that they said.
    pub async fn refused(&self, commands: &str, cause: &str) -> String {
        let said = self.run(commands).await.expect_err(commands);
        assert!(said.contains(cause), "{commands}: {said}");
        said
    }

    async fn run(&self, commands: &str) -> Result<String, String> {
        let output = tokio::time::timeout(PATIENCE, self.command(commands).output()).await;
        let output = output.expect("it kept running").unwrap();
        match output.status.success() {
            true => Ok(String::from_utf8(output.stdout).unwrap()),
            false => Err(String::from_utf8(output.stderr).unwrap()),
        }
    }

    /// Makes a directory of PostgreSQL's real programs that claim to be of another version. Each
    /// hook is a program's name, and commands to run first, where `$real` is the real one.
    pub fn install_postgres(&self, name: &str, version: u32, hooks: &[(&str, &str)]) {
        let (dir, real) = (self.path(name), private_postgres::bin_dir(None).unwrap());
        fs::create_dir(&dir).unwrap();
        fs::set_permissions(&dir, Permissions::from_mode(0o755)).unwrap();
        for program in ["postgres", "initdb", "pg_dump", "pg_restore", "psql"] {
            let hook = hooks.iter().find(|hook| hook.0 == program).map_or("", |hook| hook.1);
            let script = format!(
                "#!/bin/sh\nreal={:?}\n[ \"$1\" != --version ] || exec echo {version}.0\n\
                 {hook}\nexec \"$real\" \"$@\"\n",
                real.join(program)
            );
            // A file that this process wrote could still be open in another test's new child, and
            // could then not be run.
            let mut write = std::process::Command::new("sh");
            write.args(["-c", r#"printf %s "$0" >"$1" && chmod 755 "$1""#, &script]);
            assert!(write.arg(dir.join(program)).status().unwrap().success());
        }
    }
}

/// The names in a directory, in order.
pub fn names_in(dir: &Path) -> Vec<String> {
    let entries = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

pub fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

pub async fn stop(mut node: Node) {
    node.signal(Signal::SIGTERM);
    assert!(node.exited().await.success());
}
