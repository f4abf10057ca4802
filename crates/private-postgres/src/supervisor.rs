//! A child process that cannot outlive this one.
//!
//! A small shell script stands between the two and watches a pipe, which closes however this
//! process ends. Linux's parent-death signal would not do: it fires when the spawning *thread*
//! ends, and macOS has none.

use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdin, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::account::{Account, SHELL};
use crate::data_dir::DataDir;
use crate::error::IoContext;
use crate::log::Log;
use crate::{Error, locks};

const SCRIPT: &str = include_str!("supervise.sh");

#[derive(Clone, Copy)]
pub(crate) enum Shutdown {
    /// Rolls back open transactions and writes a checkpoint.
    Fast,
    /// Every process exits at once, so the next start has to recover.
    Immediate,
}

/// Dropping it stops the program and waits.
#[derive(Debug)]
pub(crate) struct Supervisor {
    shell: Mutex<Child>,
    lifeline: Option<ChildStdin>,
    dir: DataDir,
    log: Log,
}

impl Supervisor {
    /// `lock` is the result of [`locks::wait_for_processes`].
    pub fn spawn(
        dir: &DataDir,
        lock: File,
        account: &Account,
        program: &Path,
        arguments: &[OsString],
    ) -> Result<Self, Error> {
        lock.set_len(0).context("write", &dir.processes_lock())?;
        let (log, log_file) = Log::open(dir)?;
        let mut shell = account
            .command(SHELL)
            // Passed by name, so that process listings show one line instead of the script.
            .env("SUPERVISE", SCRIPT)
            .args(["-c", r#"eval "$SUPERVISE""#, "supervisor"])
            .arg(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(lock)
            .stderr(log_file)
            // Ctrl-C goes to the terminal's group, and the owner still needs its database then.
            .process_group(0)
            .spawn()
            .context("run", program)?;
        let lifeline = shell.stdin.take();
        Ok(Self { shell: Mutex::new(shell), lifeline, dir: dir.clone(), log })
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// `None` while the program runs.
    pub fn exit_status(&self) -> Result<Option<ExitStatus>, Error> {
        self.shell().try_wait().context("wait for", SHELL.as_ref())
    }

    /// Waits for the program to end by itself.
    pub fn wait(&self) -> Result<ExitStatus, Error> {
        self.shell().wait().context("wait for", SHELL.as_ref())
    }

    /// Returns when the program and all its children are gone. Only the first call acts.
    pub fn shut_down(&mut self, mode: Shutdown) {
        let Some(mut lifeline) = self.lifeline.take() else {
            return;
        };
        let signal = match mode {
            Shutdown::Fast => "INT\n",
            Shutdown::Immediate => "QUIT\n",
        };
        // Writing fails if the program has ended, and the next start reports any process left over.
        let _ = lifeline.write_all(signal.as_bytes());
        let _ = self.wait();
        let _ = locks::wait_for_processes(&self.dir);
    }

    fn shell(&self) -> MutexGuard<'_, Child> {
        self.shell.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.shut_down(Shutdown::Fast);
    }
}
