//! The two locks on a data directory. The kernel releases both, so neither can go stale.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getpgid};

use crate::data_dir::DataDir;
use crate::error::IoContext;
use crate::{Error, files, wait};

/// An owner that was killed a moment ago may not have exited yet.
const OWNER_PATIENCE: Duration = Duration::from_secs(1);
/// A shutdown includes a checkpoint.
const PROCESSES_PATIENCE: Duration = Duration::from_secs(120);

/// Keeps a second owner from attaching to the first one's database.
#[derive(Debug)]
pub(crate) struct OwnerLock {
    _file: File,
}

impl OwnerLock {
    pub fn acquire(dir: &DataDir) -> Result<Self, Error> {
        let path = dir.owner_lock();
        let mut file = files::open_private(&path)?;
        if !wait::until(OWNER_PATIENCE, || try_lock(&file, &path))? {
            let holder = match read_pids(&path)[..] {
                [pid] => format!("another server (process {pid})"),
                _ => "another server".to_owned(),
            };
            return Err(Error::Locked { dir: dir.path().to_owned(), holder });
        }
        let pid = std::process::id();
        file.set_len(0).and_then(|()| writeln!(file, "{pid}")).context("write", &path)?;
        Ok(Self { _file: file })
    }
}

/// Looks by taking the lock for a moment, which a new owner's patience outlasts.
pub(crate) fn has_owner(dir: &DataDir) -> Result<bool, Error> {
    let path = dir.owner_lock();
    if !files::exists(&path)? {
        return Ok(false);
    }
    match File::open(&path).context("open", &path)?.try_lock_shared() {
        Ok(()) => Ok(false),
        Err(TryLockError::WouldBlock) => Ok(true),
        Err(TryLockError::Error(cause)) => Err(cause).context("lock", &path),
    }
}

/// Waits until nothing that was started in the directory is alive, and returns the lock that
/// proves it. Every process inherits that lock, so it also covers backends whose postmaster died.
pub(crate) fn wait_for_processes(dir: &DataDir) -> Result<File, Error> {
    let path = dir.processes_lock();
    let file = files::open_private(&path)?;
    let all_gone = wait::until(PROCESSES_PATIENCE, || {
        let is_free = try_lock(&file, &path)?;
        if !is_free && let Some(launch) = Launch::latest(dir) {
            launch.interrupt();
        }
        Ok(is_free)
    })?;
    if all_gone { Ok(file) } else { Err(Error::StillRunning { dir: dir.path().to_owned() }) }
}

/// What a supervisor writes into the processes' lock.
pub(crate) struct Launch {
    pub program: Pid,
    group: Pid,
}

impl Launch {
    pub fn latest(dir: &DataDir) -> Option<Self> {
        match read_pids(&dir.processes_lock())[..] {
            [program, group] => Some(Self { program, group }),
            _ => None,
        }
    }

    /// Does the work of a supervisor that was itself killed.
    fn interrupt(&self) {
        // The group tells the program from a later process with the same id.
        if getpgid(Some(self.program)) == Ok(self.group) {
            let _ = kill(self.program, Signal::SIGINT);
        }
    }
}

fn read_pids(path: &Path) -> Vec<Pid> {
    let text = fs::read_to_string(path).unwrap_or_default();
    let numbers = text.split_whitespace().filter_map(|word| word.parse().ok());
    numbers.filter(|&number| number > 0).map(Pid::from_raw).collect()
}

fn try_lock(file: &File, path: &Path) -> Result<bool, Error> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(cause)) => Err(cause).context("lock", path),
    }
}
