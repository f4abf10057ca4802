//! Putting an upgraded cluster in the old one's place, so that a crash at any point loses neither.

use std::fs;
use std::path::{Path, PathBuf};

use crate::data_dir::DataDir;
use crate::error::IoContext;
use crate::{Error, copies, files, locks};

/// Makes the unfinished cluster the real one, and returns where the old one went. The first rename
/// decides: before it [`settle`] undoes the upgrade, and after it [`settle`] completes it.
pub(crate) fn commit(dir: &DataDir) -> Result<PathBuf, Error> {
    rename(dir, &dir.unfinished_cluster(), &dir.upgraded_cluster())?;
    let retired = retire(dir)?;
    settle(dir)?;
    Ok(retired)
}

/// Deals with whatever an interrupted run left. The caller holds the owner's lock.
pub(crate) fn settle(dir: &DataDir) -> Result<(), Error> {
    let (upgraded, unfinished) = (dir.upgraded_cluster(), dir.unfinished_cluster());
    if files::exists(&upgraded)? {
        if files::exists(&dir.cluster())? {
            retire(dir)?;
        }
        rename(dir, &upgraded, &dir.cluster())?;
    }
    if files::exists(&unfinished)? {
        let _lock = locks::wait_for_processes(dir)?;
        fs::remove_dir_all(&unfinished).context("remove", &unfinished)?;
    }
    Ok(())
}

fn retire(dir: &DataDir) -> Result<PathBuf, Error> {
    let retired = copies::retired_cluster(dir);
    rename(dir, &dir.cluster(), &retired)?;
    Ok(retired)
}

/// Returns once the new name is on disk.
pub(crate) fn rename(dir: &DataDir, from: &Path, to: &Path) -> Result<(), Error> {
    fs::rename(from, to).context("rename", from)?;
    files::open_dir(dir.path())?.sync_all().context("sync", dir.path())
}
