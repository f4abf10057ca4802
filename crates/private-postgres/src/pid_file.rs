//! The files in which a postmaster records its process id and its status.

use std::fs;
use std::path::Path;

use crate::Error;
use crate::data_dir::DataDir;
use crate::error::IoContext;
use crate::locks::Launch;

/// Whether the postmaster launched last accepts connections. `pg_ctl` reads the same status line.
pub(crate) fn says_ready(dir: &DataDir, path: &Path) -> bool {
    read_if_ours(dir, path)
        .is_some_and(|text| text.lines().last().is_some_and(|status| status.trim() == "ready"))
}

/// Removes a file left by the postmaster launched last, which the caller knows to be dead.
/// PostgreSQL would take a zombie, or a new process with the same id, for a live server. The file
/// of a server that somebody started by hand stays.
pub(crate) fn remove_stale(dir: &DataDir, path: &Path) -> Result<(), Error> {
    // A power cut can leave the file empty, which PostgreSQL also refuses.
    let is_empty = fs::metadata(path).is_ok_and(|file| file.len() == 0);
    if is_empty || read_if_ours(dir, path).is_some() {
        fs::remove_file(path).context("remove", path)?;
    }
    Ok(())
}

fn read_if_ours(dir: &DataDir, path: &Path) -> Option<String> {
    let launch = Launch::latest(dir)?;
    let text = String::from_utf8_lossy(&fs::read(path).ok()?).into_owned();
    (text.lines().next()?.parse() == Ok(launch.program.as_raw())).then_some(text)
}
