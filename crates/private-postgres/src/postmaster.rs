//! Starting PostgreSQL on a cluster whose directory the caller has locked.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use crate::account::Account;
use crate::data_dir::DataDir;
use crate::endpoint::Endpoint;
use crate::supervisor::Supervisor;
use crate::{Error, locks, pid_file, wait};

/// Long enough for recovery after a crash on a slow disk.
const START_PATIENCE: Duration = Duration::from_secs(600);

/// Dropping it stops PostgreSQL and waits.
#[derive(Debug)]
pub(crate) struct Postmaster {
    pub process: Supervisor,
    pub endpoint: Endpoint,
}

impl Postmaster {
    /// Blocks until it accepts connections.
    pub fn start(
        dir: &DataDir,
        cluster: &Path,
        account: &Account,
        bin_dir: &Path,
        tcp_port: Option<u16>,
        settings: &[(String, String)],
    ) -> Result<Self, Error> {
        let lock = locks::wait_for_processes(dir)?;
        let endpoint = Endpoint::prepare(dir, account, tcp_port)?;
        let status_file = cluster.join("postmaster.pid");
        pid_file::remove_stale(dir, &status_file)?;
        pid_file::remove_stale(dir, &endpoint.socket_lock())?;
        let arguments = arguments(cluster, &endpoint, settings);
        let process = Supervisor::spawn(dir, lock, account, &bin_dir.join("postgres"), &arguments)?;
        let is_ready = wait::until(START_PATIENCE, || match process.exit_status()? {
            Some(status) => Err(process.log().exited("PostgreSQL", status)),
            None => Ok(pid_file::says_ready(dir, &status_file)),
        })?;
        if !is_ready {
            return Err(process.log().not_ready(START_PATIENCE.as_secs()));
        }
        Ok(Self { process, endpoint })
    }
}

fn arguments(cluster: &Path, endpoint: &Endpoint, settings: &[(String, String)]) -> Vec<OsString> {
    let chosen = settings.iter().map(|(name, value)| format!("{name}={value}"));
    // The last value of a setting wins.
    let fixed = endpoint.settings().into_iter().chain(["fsync=on".to_owned()]);
    let mut arguments = vec!["-D".into(), cluster.into()];
    arguments.extend(chosen.chain(fixed).flat_map(|setting| ["-c".into(), setting.into()]));
    arguments
}
