//! The server under test: one that is already running, or one that is started and restarted here.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::api::Api;

pub struct Server {
    url: String,
    own: Option<Own>,
}

struct Own {
    binary: PathBuf,
    process: Option<Child>,
    data: TempDir,
}

impl Server {
    pub fn start(binary: Option<&Path>, url: &str) -> Result<Self> {
        let own = |binary: &Path| {
            TempDir::new().map(|data| Own { binary: binary.into(), process: None, data })
        };
        let mut server = Self { url: url.into(), own: binary.map(own).transpose()? };
        server.restart()?;
        Ok(server)
    }

    pub fn can_restart(&self) -> bool {
        self.own.is_some()
    }

    /// Does nothing to a server that was already running.
    pub fn restart(&mut self) -> Result<()> {
        let Some(own) = &mut self.own else { return Ok(()) };
        own.stop();
        let mut command = Command::new(&own.binary);
        command
            .args(["serve", "--listen=127.0.0.1:0", "--log=error", "--data-dir"])
            .arg(own.data.path());
        let started = command.stdout(Stdio::piped()).spawn();
        let process = own
            .process
            .insert(started.with_context(|| format!("cannot run {}", own.binary.display()))?);
        let line = process.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        self.url = line.context("the server did not start")??.replace("listening on ", "");
        Ok(())
    }

    pub fn api(&self) -> Result<Api> {
        Api::new(&self.url)
    }

    /// Since the last restart, on Linux.
    pub fn peak_memory_mib(&self) -> Option<u64> {
        let pid = self.own.as_ref()?.process.as_ref()?.id();
        let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        kib.trim_end_matches("kB").trim().parse::<u64>().ok().map(|kib| kib >> 10)
    }
}

impl Own {
    /// Gently, so that its PostgreSQL has stopped too.
    fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _has_ended_anyway = kill_process(Pid::from_child(&process), Signal::TERM);
            let _ = process.wait();
        }
    }
}

impl Drop for Own {
    fn drop(&mut self) {
        self.stop();
    }
}
