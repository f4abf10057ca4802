//! Creating the cluster.

use std::path::Path;

use crate::account::Account;
use crate::data_dir::DataDir;
use crate::endpoint::SUPERUSER;
use crate::supervisor::Supervisor;
use crate::{Error, locks};

/// The caller gives the cluster its real name once it is complete, so an interrupted attempt is
/// never mistaken for data, and data is never removed.
pub(crate) fn create_unfinished_cluster(
    dir: &DataDir,
    account: &Account,
    bin_dir: &Path,
) -> Result<(), Error> {
    let lock = locks::wait_for_processes(dir)?;
    let unfinished = dir.unfinished_cluster();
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
    Ok(())
}
