//! Creating the cluster.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::account::Account;
use crate::data_dir::DataDir;
use crate::endpoint::SUPERUSER;
use crate::error::IoContext;
use crate::supervisor::Supervisor;
use crate::{Error, files, locks};

/// The cluster gets its real name only when complete, so an interrupted attempt is never mistaken
/// for data, and data is never removed.
pub(crate) fn create_cluster(
    dir: &DataDir,
    account: &Account,
    bin_dir: &Path,
) -> Result<(), Error> {
    let lock = locks::wait_for_processes(dir)?;
    let unfinished = dir.unfinished_cluster();
    files::tolerate(ErrorKind::NotFound, fs::remove_dir_all(&unfinished))
        .context("remove", &unfinished)?;
    account.claim_dir(&unfinished)?;

    let arguments = [
        "--pgdata".into(),
        unfinished.clone().into(),
        format!("--username={SUPERUSER}").into(),
        "--auth=trust".into(),
        "--encoding=UTF8".into(),
        // Indexes sorted by a system locale can break when the C library is upgraded.
        "--locale=C".into(),
    ];
    let initdb = Supervisor::spawn(dir, lock, account, &bin_dir.join("initdb"), &arguments)?;
    let status = initdb.wait()?;
    if !status.success() {
        return Err(initdb.log().exited("initdb", status));
    }

    fs::rename(&unfinished, dir.cluster()).context("rename", &unfinished)?;
    files::open_dir(dir.path())?.sync_all().context("sync", dir.path())
}
